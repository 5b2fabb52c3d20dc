#include "core/monitoring/narration.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/model_settings.h"
#include "core/config/settings_table.h"

#include <QFileInfo>

namespace cw {
namespace {

struct Narrator
{
    const SessionState &state;

    std::optional<Narration> operator()(const RunStarted & /*event*/) const
    {
        return Narration{Tone::Notable, state.attempts.empty() ? Tr::tr("Started") : Tr::tr("Resumed"), {}};
    }

    std::optional<Narration> operator()(const StatusChanged &event) const
    {
        if (event.reason.isEmpty())
            return Narration{Tone::Notable, statusLabel(event.status), {}};
        const bool wasAskedFor =
            event.status == SessionStatus::Cancelled || event.cause == "scope" || event.cause == batchCause;
        return Narration{wasAskedFor ? Tone::Notable : Tone::Failure, event.reason, {}};
    }

    std::optional<Narration> operator()(const StepChanged &event) const
    {
        if (event.isByPerson)
            return std::nullopt;
        const Step &step = event.step;
        const QString label = stepLabel(*state.job, step.id);
        if (step.state == StepState::Failed)
            return Narration{Tone::Failure, Tr::tr("%1 failed: %2").arg(label, step.reason()), step.id};
        if (step.isAnswered() && step.origin == AnswerOrigin::Reused)
            return Narration{Tone::Routine, Tr::tr("%1 reused a stored answer").arg(label), step.id};
        if (step.state == StepState::Flagged)
            return Narration{Tone::Warning, Tr::tr("%1 needs a look: %2").arg(label, step.reason()), step.id};
        return std::nullopt;
    }

    std::optional<Narration> operator()(const AttemptChanged &event) const
    {
        const Attempt &attempt = event.attempt;
        const QString label = stepLabel(*state.job, attempt.step);
        if (attempt.outcome == Outcome::Accepted) {
            const QString time = formatDuration(attempt.latency);
            QString text = attempt.worker.isEmpty()
                               ? Tr::tr("%1 answered in %2").arg(label, time)
                               : Tr::tr("%1 answered by %2 in %3").arg(label, attempt.worker, time);
            if (attempt.batch)
                text = Tr::tr("%1 answered in a batch").arg(label);
            if (attempt.cost > Money())
                text += ", "_L1 + formatMoney(*attempt.cost);
            return Narration{Tone::Routine, text, attempt.step};
        }
        if (attempt.outcome == Outcome::Split)
            return Narration{Tone::Notable, Tr::tr("%1 is split in two: %2").arg(label, attempt.message),
                             attempt.step};
        if (attempt.outcome == Outcome::Continued)
            return Narration{Tone::Notable, Tr::tr("%1 is continued: %2").arg(label, attempt.message),
                             attempt.step};
        if (!attempt.retryDelay)
            return std::nullopt;
        const QString text = *attempt.retryDelay == Millis(0)
                                 ? Tr::tr("%1 is asked for again: %2").arg(label, attempt.message)
                                 : Tr::tr("%1 is tried again in %2: %3")
                                       .arg(label, formatDuration(*attempt.retryDelay), attempt.message);
        return Narration{Tone::Warning, text, attempt.step};
    }

    std::optional<Narration> operator()(const BreakerChanged &event) const
    {
        if (event.state == BreakerState::Closed)
            return Narration{Tone::Notable, Tr::tr("The provider is back"), {}};
        return Narration{
            Tone::Warning,
            Tr::tr("The provider keeps failing; pausing for %1").arg(formatDuration(event.pause)),
            {}};
    }

    std::optional<Narration> operator()(const QueueChanged &event) const
    {
        return Narration{
            event.state == QueueState::Flowing ? Tone::Notable : Tone::Warning, event.message, {}};
    }

    std::optional<Narration> operator()(const BatchSent &event) const
    {
        const QString taken = Tr::tr("%1 has taken a batch of %Ln request(s), and answers within a day. You "
                                     "can quit, and resume later.",
                                     nullptr, event.ticket.size)
                                  .arg(state.job->model.displayName());
        if (event.earlierRefusal.isEmpty())
            return Narration{Tone::Notable, taken, {}};
        return Narration{Tone::Warning,
                         Tr::tr("The last batch was not taken. %1").arg(event.earlierRefusal) + u' ' + taken,
                         {}};
    }

    std::optional<Narration> operator()(const WebhooksMissed &event) const
    {
        return Narration{Tone::Warning,
                         Tr::tr("%Ln webhook event(s) could not be delivered; check monitoring.webhooks.",
                                nullptr, event.deliveries),
                         {}};
    }

    template<typename Other>
    std::optional<Narration> operator()(const Other & /*event*/) const
    {
        return std::nullopt;
    }
};

} // namespace

std::optional<Narration> narrate(const RunEvent &event, const SessionState &state)
{
    return std::visit(Narrator{state}, event.what);
}

QString describeThrottle(const Throttle &throttle, TimePoint now)
{
    if (throttle.batched > 0) {
        const QString waiting = Tr::tr("waiting for a batch of %Ln request(s)", nullptr, throttle.batched);
        return throttle.batchedAndDone > 0
                   ? waiting + u" · "_s + Tr::tr("%1 done").arg(formatNumber(throttle.batchedAndDone))
                   : waiting;
    }

    const QString rate =
        throttle.requestLimit
            ? Tr::tr("%1 of %2 requests a minute")
                  .arg(formatNumber(throttle.requestsLastMinute), formatNumber(*throttle.requestLimit))
            : Tr::tr("%Ln request(s) in the last minute", nullptr, throttle.requestsLastMinute);
    const Millis wait = std::chrono::ceil<std::chrono::seconds>(throttle.waitingUntil.value_or(now) - now);
    QString health = Tr::tr("provider healthy");
    if (throttle.queue == QueueState::NoBroker)
        health = Tr::tr("waiting for the broker");
    else if (throttle.queue == QueueState::NoWorker)
        health = Tr::tr("waiting for a worker");
    else if (throttle.breaker == BreakerState::Open && wait > Millis(0))
        health = Tr::tr("provider down, trying again in %1").arg(formatDuration(wait));
    else if (throttle.breaker != BreakerState::Closed)
        health = Tr::tr("checking whether the provider is back");
    else if (wait > Millis(0))
        health = Tr::tr("waiting %1 for the rate limit").arg(formatDuration(wait));
    return rate + u" · "_s + health;
}

QString statusLabel(SessionStatus status)
{
    switch (status) {
    case SessionStatus::New:
        return Tr::tr("Not started");
    case SessionStatus::Running:
        return Tr::tr("Running");
    case SessionStatus::Paused:
        return Tr::tr("Paused");
    case SessionStatus::Stopping:
        return Tr::tr("Stopping");
    case SessionStatus::Completed:
        return Tr::tr("Finished");
    case SessionStatus::Incomplete:
        return Tr::tr("Incomplete");
    case SessionStatus::Stopped:
        return Tr::tr("Stopped");
    case SessionStatus::Cancelled:
        return Tr::tr("Cancelled");
    case SessionStatus::Interrupted:
        return Tr::tr("Interrupted");
    case SessionStatus::Error:
        return Tr::tr("Storage error");
    }
    return {};
}

QString costLabel(std::optional<Money> cost)
{
    if (!cost)
        return Tr::tr("unpriced");
    return *cost == Money() ? Tr::tr("free") : formatMoney(*cost);
}

QString checkSummary(ResultForm form, const AssemblyQuality &quality, int askedAgain)
{
    if (quality.checked == 0)
        return {};
    QStringList parts;
    if (form == ResultForm::Rewrite)
        parts.append(Tr::tr("%Ln sentence(s) compared", nullptr, quality.checked));
    else
        parts.append(form == ResultForm::Table
                         ? Tr::tr("%Ln value(s) checked", nullptr, quality.checked)
                         : Tr::tr("%Ln statement(s) checked", nullptr, quality.checked));
    if (askedAgain > 0)
        parts.append(Tr::tr("%1 asked for again").arg(formatNumber(askedAgain)));
    parts.append(quality.doubted > 0 ? Tr::tr("%1 to look at").arg(formatNumber(quality.doubted))
                                     : Tr::tr("no fault found"));
    return parts.join(listSeparator());
}

QString percentage(double share)
{
    return Tr::tr("%1%").arg(formatNumber(std::llround(share * 100)));
}

QString modelLabel(const Settings &settings)
{
    const auto model = resolveModel(settings);
    if (model && !model->isBuiltIn() && !model->name.isEmpty())
        return model->local ? QFileInfo(model->name).fileName() : model->name;
    const std::vector<Choice> &providers = findSetting(keys::provider.name())->choices;
    const auto provider = std::ranges::find(providers, settings.get(keys::provider), &Choice::name);
    return provider == providers.end() ? settings.get(keys::provider) : provider->label;
}

} // namespace cw

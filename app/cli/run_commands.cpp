#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "app/cli/interrupt.h"
#include "app/cli/progress_bar.h"
#include "app/cli/store_access.h"
#include "core/assembly/record_table.h"
#include "core/assembly/result_export.h"
#include "core/base/clock.h"
#include "core/base/files.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/run_settings.h"
#include "core/document/reader.h"
#include "core/engine/session.h"
#include "core/monitoring/narration.h"
#include "core/monitoring/report.h"
#include "core/task/long_answer.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

#include <set>

namespace cw::cli {
namespace {

/// Before any money is spent.
Result<> checkOutputs(const Invocation &invocation, const Job &job)
{
    if (!invocation.report.isEmpty()) {
        if (QFileInfo(invocation.report).absoluteFilePath()
            == QFileInfo(invocation.output).absoluteFilePath())
            return failure(ErrorKind::Input,
                           Tr::tr("The report would replace the result; give them different names."));
        if (auto checked = checkWritable(job, invocation.report); !checked)
            return checked;
    }
    return invocation.output.isEmpty()
               ? Result<>()
               : checkDestination(job, invocation.output, exportOptionsIn(job.settings));
}

Result<> watchRun(Session &session, const RunOrder &order, bool isVerbose)
{
    if (auto started = session.run(order); !started)
        return started;
    QEventLoop loop;
    const InterruptWatch interrupt([&session] { session.cancel(); });
    ProgressBar bar(session.state());
    QObject::connect(&session, &Session::runEnded, &loop, &QEventLoop::quit);
    QObject::connect(&session, &Session::eventOccurred, &loop, [&](const RunEvent &event) {
        const bool isTold = (isVerbose && !event.as<StatusChanged>()) || event.as<BreakerChanged>()
                            || event.as<QueueChanged>() || event.as<WebhooksMissed>();
        if (const auto line = isTold ? narrate(event, session.state()) : std::nullopt) {
            bar.erase();
            tell(line->text);
        }
    });
    loop.exec();
    return {};
}

/// A cause that stopped the whole run is told once, and not for each chunk.
void tellFlags(const SessionState &state)
{
    for (int document = 0; document < state.plan.documentCount(); ++document) {
        for (const StepKind kind : resultStepKinds) {
            for (const Step &stored : state.plan.steps(document, kind)) {
                const Step step = state.quality ? withSeamFinding(stored, *state.quality) : stored;
                const QString label = stepLabel(*state.job, step.id);
                if (step.state == StepState::Flagged)
                    tell(Tr::tr("%1 needs a look: %2").arg(label, step.reason()));
                else if (step.state == StepState::Failed && !state.stopReason.contains(step.reason()))
                    tell(Tr::tr("%1 failed: %2").arg(label, step.reason()));
            }
        }
    }
}

void tellTotals(const SessionState &state)
{
    const Progress progress = progressOf(state, wallTime());
    QStringList parts{
        Tr::tr("%Ln chunk(s) in %1", nullptr, progress.chunks).arg(formatDuration(progress.elapsed))};
    if (progress.reused > 0)
        parts.append(Tr::tr("%Ln reused", nullptr, progress.reused));
    if (!state.job->model.isBuiltIn() && state.job->settings.get(keys::trackCosts))
        parts.append(progress.ledger.unpriced > 0 ? Tr::tr("unpriced") : formatMoney(progress.ledger.cost));
    tell(Tr::tr("Finished %1.").arg(parts.join(listSeparator())));
    if (progress.flagged > 0)
        tell(Tr::tr("To ask again for those that need a look: chunkwright-cli resume %1 --flagged")
                 .arg(state.id));
}

CommandResult deliverResult(const Invocation &invocation, const SessionState &state)
{
    Settings settings = state.job->settings;
    settings.overlay(invocation.settings);
    const ExportOptions options = exportOptionsIn(settings);
    if (state.job->task.schema)
        tell(tableSummary(recordTable(*state.job, state.plan)));
    if (invocation.output.isEmpty()) {
        return printResults(*state.job, state.plan, options.layout)
            .and_then([](const PrintedResults &printed) {
                std::ranges::for_each(printed.notices, tell);
                return print(printed.bytes);
            });
    }
    return exportResults(*state.job, state.plan, invocation.output, options)
        .map([](const QStringList &notices) {
            std::ranges::for_each(notices, tell);
            return ExitStatus::Complete;
        });
}

Result<> writeReport(const Invocation &invocation, const SessionState &state)
{
    if (invocation.report.isEmpty())
        return {};
    Json report = sessionReport(state, wallTime());
    Json &unreadable = report["unreadable"] = Json::array();
    for (const UnreadFile &file : state.job->unread)
        unreadable.push_back(file.reason.toStdString());
    return writeFile(invocation.report, toPrettyJsonText(report));
}

CommandResult conclude(const Invocation &invocation, const SessionState &state, bool lacksFiles = false)
{
    tellFlags(state);
    const auto reported = writeReport(invocation, state);
    if (!reported)
        tell(reported.error().message);
    if (!state.isComplete()) {
        tell(state.stopReason);
        const Progress progress = progressOf(state, wallTime());
        if (progress.answered > 0) {
            tell(Tr::tr("%1 of %2 chunks are answered. To go on: chunkwright-cli resume %3")
                     .arg(formatNumber(progress.answered), formatNumber(progress.chunks), state.id));
        }
        if (progress.answered > 0 && state.job->task.schema)
            tell(
                Tr::tr("For the table as far as it goes: chunkwright-cli export %1 --partial").arg(state.id));
        return state.status == SessionStatus::Error ? ExitStatus::Failure : ExitStatus::Resumable;
    }
    const ExitStatus status = reported ? ExitStatus::BadInput : ExitStatus::Failure;
    if (!reported || (lacksFiles && !invocation.output.isEmpty())) {
        tell(Tr::tr("Nothing was written, but the results are stored. To get them: chunkwright-cli export %1 "
                    "-o PATH")
                 .arg(state.id));
        return status;
    }
    return deliverResult(invocation, state).map([&](ExitStatus delivered) {
        tellTotals(state);
        return lacksFiles ? status : delivered;
    });
}

/// An older report in that place would pass for this run's.
void reportRefusal(const Invocation &invocation, const Error &error)
{
    const QFileInfo report(invocation.report);
    const auto isReport = [&report](const QString &path) {
        return QFileInfo(path).absoluteFilePath() == report.absoluteFilePath()
               || (report.exists() && QFileInfo(path) == report);
    };
    if (invocation.report.isEmpty() || isReport(invocation.output)
        || std::ranges::any_of(expandFolders(invocation.operands).files, isReport))
        return;
    std::ignore = writeFile(invocation.report, toPrettyJsonText(refusalReport(error)));
}

struct NewSession
{
    std::shared_ptr<Store> store;
    HeldSession held;
    QString key;
};

/// Whatever can be refused is refused before a session is stored.
Result<NewSession> beginSession(const Invocation &invocation)
{
    const auto recipe = Recipe::fromSettings(invocation.settings);
    const auto inputs = recipe.and_then([&](const Recipe &made) { return Inputs::read(invocation, made); });
    if (!inputs)
        return failure(inputs);
    const QString key = findKeyForRun(recipe->settings, recipe->model);
    const auto store = checkRunnable(*recipe)
                           .and_then([&] { return chooseAnswerers(*recipe, key); })
                           .and_then([&](const Answerers &) { return openStoreFor(invocation.settings); });
    auto job = store.and_then([&inputs](const auto &opened) { return inputs->job(opened.get()); });
    auto held =
        job.and_then([&invocation](const Job &made) { return checkOutputs(invocation, made); }).and_then([&] {
            return await((*store)->create(std::make_shared<const Job>(*std::move(job)), SessionPurpose::Run));
        });
    if (!held)
        return failure(held);
    return NewSession{*store, *std::move(held), key};
}

Result<RunOrder> orderForResume(const Invocation &invocation, const Settings &stored)
{
    // A settings file or a variable speaks of new runs too, so only a flag can be at odds with the session.
    Settings changes = invocation.settings;
    for (const QString &key : changes.keysThatAreSet()) {
        if (isFixedInSession(key) && !invocation.flagSettings.isSet(key))
            changes.reset(key);
    }
    RunOrder order{.settings = settingsForResume(stored, changes)};
    return checkOrder(stored, order)
        .and_then([&order] { return resolveModel(order.settings); })
        .map([&order](const ModelProfile &model) {
            order.apiKey = findKeyForRun(order.settings, model);
            return order;
        });
}

Result<std::vector<StepId>> stepsToRepeat(const Invocation &invocation, const SessionState &state)
{
    std::set<StepId> steps;
    for (const QString &number : invocation.sections) {
        const StepId id{0, StepKind::Section, number.toUShort() - 1};
        if (!state.plan.find(id))
            return failure(
                ErrorKind::Input,
                Tr::tr("The session has no section “%1”; give a number from its outline.").arg(number));
        steps.insert(id);
    }
    for (int document = 0; invocation.has("flagged") && document < state.plan.documentCount(); ++document) {
        for (const Step &step : state.plan.parts(document)) {
            if (step.state == StepState::Flagged)
                steps.insert(step.id);
        }
    }
    return std::vector(steps.begin(), steps.end());
}

Result<> goOn(Session &session, const Invocation &invocation)
{
    const SessionState &state = session.state();
    const auto order = orderForResume(invocation, state.job->settings);
    if (!order)
        return failure(order);
    const auto steps = stepsToRepeat(invocation, state);
    if (!steps)
        return failure(steps);
    const RunOrder again{order->settings, order->apiKey, {*steps, RunScope::Mode::Again}};
    if (!again.scope.only.empty()) {
        if (auto ran = watchRun(session, again, invocation.has("verbose"));
            !ran || state.status == SessionStatus::Cancelled)
            return ran;
        if (state.status == SessionStatus::Completed && !state.stopReason.isEmpty())
            tell(state.stopReason);
    }
    return state.status == SessionStatus::Completed ? Result<>()
                                                    : watchRun(session, *order, invocation.has("verbose"));
}

} // namespace

CommandResult runDocuments(const Invocation &invocation)
{
    auto begun = beginSession(invocation);
    if (!begun) {
        reportRefusal(invocation, begun.error());
        return failure(begun);
    }
    Session session(begun->store, std::move(begun->held));
    std::ranges::for_each(noticesFor(*session.state().job), tell);
    if (const QString choice = explainDetection(*session.state().job, 0); !choice.isEmpty())
        tell(choice);
    return watchRun(session, {invocation.settings, begun->key, {}}, invocation.has("verbose")).and_then([&] {
        return conclude(invocation, session.state(), !session.state().job->unread.empty());
    });
}

CommandResult resumeSession(const Invocation &invocation)
{
    const auto store = openStoreFor(invocation.settings);
    auto held = store.and_then([&](const auto &opened) { return chosenSession(*opened, invocation); })
                    .and_then([&store](const QString &id) { return await((*store)->hold(id)); });
    if (!held) {
        reportRefusal(invocation, held.error());
        return failure(held);
    }
    Session session(*store, *std::move(held));
    if (const auto checked = checkOutputs(invocation, *session.state().job); !checked)
        return failure(checked);
    if (const auto resumed = goOn(session, invocation); !resumed) {
        std::ignore = writeReport(invocation, session.state());
        return failure(resumed);
    }
    return conclude(invocation, session.state());
}

CommandResult exportSession(const Invocation &invocation)
{
    const auto store = openStoreFor(invocation.settings);
    auto state = store.and_then([&](const auto &opened) { return chosenSession(*opened, invocation); })
                     .and_then([&store](const QString &id) { return await((*store)->read(id)); });
    if (!state)
        return failure(state);
    state->quality = assessQuality(*state->job, state->plan);
    if (const auto ready =
            checkOutputs(invocation, *state->job).and_then([&] { return writeReport(invocation, *state); });
        !ready)
        return failure(ready);

    if (!state->isComplete() && !invocation.has("partial")) {
        tell(Tr::tr(
            "The session is not complete; resume it, or add --partial for a result with its gaps marked."));
        return ExitStatus::Resumable;
    }
    tellFlags(*state);
    std::ranges::for_each(state->job->unread, tell, &UnreadFile::reason);
    std::ranges::for_each(state->quality->issues, tell);
    return deliverResult(invocation, *state);
}

} // namespace cw::cli

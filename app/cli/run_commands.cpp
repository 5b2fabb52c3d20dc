#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "app/cli/interrupt.h"
#include "app/cli/progress_bar.h"
#include "app/cli/results.h"
#include "app/cli/store_access.h"
#include "core/base/clock.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/monitoring/narration.h"
#include "core/plan/unread.h"
#include "core/project/readiness.h"
#include "core/project/session.h"
#include "core/tasks/write/long_answer.h"

#include <set>

namespace cw::cli {
namespace {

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
    const auto store =
        checkRunnableWith(*recipe, key).and_then([&] { return openStoreFor(invocation.settings); });
    auto job = store.and_then([&inputs](const auto &opened) { return inputs->job(opened.get()); });
    auto held =
        job.and_then([&](const Job &made) { return checkOutputs(invocation, made, *store); }).and_then([&] {
            return await(createSession(**store, std::make_shared<const Job>(*std::move(job)), key));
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

Result<std::vector<StepId>> partsToRepeat(const Invocation &invocation, const SessionState &state)
{
    const std::vector<StepId> flagged =
        invocation.has("flagged") ? flaggedParts(state.plan) : std::vector<StepId>();
    std::set<StepId> steps(flagged.begin(), flagged.end());
    for (const QString &number : invocation.sections) {
        const StepId id{0, Stage::Section, number.toUShort() - 1};
        if (!state.plan.find(id))
            return failure(
                ErrorKind::Input,
                Tr::tr("The session has no section “%1”; give a number from its outline.").arg(number));
        steps.insert(id);
    }
    return std::vector(steps.begin(), steps.end());
}

Result<> goOn(Session &session, const Invocation &invocation)
{
    const SessionState &state = session.state();
    const auto order = orderForResume(invocation, state.job->settings);
    if (!order)
        return failure(order);
    bool wasCancelled = false;
    const auto askAgain = [&](const std::vector<StepId> &steps) {
        if (steps.empty() || wasCancelled)
            return Result<>();
        return watchRun(session, {order->settings, order->apiKey, {steps, RunScope::Mode::Again}},
                        invocation.has("verbose"))
            .map([&] {
                wasCancelled = state.status == SessionStatus::Cancelled;
                if (state.isAnswered() && state.stopReason != state.answeredStatus().reason)
                    tell(state.stopReason);
            });
    };
    // A merge whose notes have changed is gone by its turn, and is planned anew.
    return partsToRepeat(invocation, state)
        .and_then(askAgain)
        .and_then(
            [&] { return invocation.has("flagged") ? askAgain(firstFlaggedMerges(state.plan)) : Result<>(); })
        .and_then([&] {
            const bool isOver = state.isAnswered() && state.status == state.answeredStatus().status;
            return isOver || wasCancelled ? Result<>() : watchRun(session, *order, invocation.has("verbose"));
        });
}

} // namespace

CommandResult runDocuments(const Invocation &invocation)
{
    auto begun = beginSession(invocation);
    if (!begun) {
        reportRefusal(invocation, begun.error());
        return failure(begun);
    }
    std::ranges::for_each(begun->held.notices, tell);
    Session session(begun->store, std::move(begun->held));
    std::ranges::for_each(noticesFor(*session.state().job), tell);
    if (const QString choice = explainDetection(*session.state().job, 0); !choice.isEmpty())
        tell(choice);
    return watchRun(session, {invocation.settings, begun->key, {}}, invocation.has("verbose")).and_then([&] {
        return conclude(invocation, session.state(), begun->store);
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
    const Job &job = *session.state().job;
    if (const auto checked = checkFlagsApply(invocation, job.settings).and_then([&] {
            return checkOutputs(invocation, job, *store);
        });
        !checked)
        return failure(checked);
    std::ranges::for_each(unreadSourcesOf(job), tell);
    if (const auto resumed = goOn(session, invocation); !resumed) {
        std::ignore = writeReport(invocation, session.state());
        return failure(resumed);
    }
    return conclude(invocation, session.state(), *store);
}

} // namespace cw::cli

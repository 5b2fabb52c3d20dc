#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "app/cli/progress_bar.h"
#include "app/cli/results.h"
#include "app/cli/store_access.h"
#include "core/base/clock.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/run_settings.h"
#include "core/monitoring/narration.h"
#include "core/monitoring/progress.h"
#include "core/plan/target_languages.h"
#include "core/plan/unread.h"
#include "core/project/brief.h"
#include "core/project/follow_up.h"
#include "core/project/readiness.h"
#include "core/project/session.h"
#include "core/results/review_table.h"
#include "core/system/interrupt.h"
#include "core/tasks/write/long_answer.h"

#include <QDir>

#include <set>

namespace cw::cli {
namespace {

Result<> watchRun(Session &session, RunOrder order, const Invocation &invocation)
{
    order.scope.waitsForBatches = !invocation.has("no-wait");
    if (auto started = session.run(order); !started)
        return started;
    if (invocation.has("cancel"))
        session.cancel();
    const bool isVerbose = invocation.has("verbose");
    QEventLoop loop;
    const InterruptWatch interrupt([&session] { session.leave(); });
    ProgressBar bar(session.state());
    QObject::connect(&session, &Session::runEnded, &loop, &QEventLoop::quit);
    QObject::connect(&session, &Session::eventOccurred, &loop, [&](const RunEvent &event) {
        const bool isTold = (isVerbose && !event.as<StatusChanged>()) || event.as<BreakerChanged>()
                            || event.as<QueueChanged>() || event.as<BatchSent>()
                            || event.as<WebhooksMissed>();
        if (const auto line = isTold ? narrate(event, session.state()) : std::nullopt) {
            bar.erase();
            tell(line->text);
        }
    });
    loop.exec();
    return {};
}

using JobMaker = std::function<Result<Job>(const Recipe &, Store &)>;

JobMaker jobMakerOf(const Inputs &inputs)
{
    return [&inputs](const Recipe &recipe, Store &store) { return prepareJob(recipe, inputs.batch, &store); };
}

struct NewSession
{
    std::shared_ptr<Store> store;
    HeldSession held;
    QString key;
};

/// Whatever can be refused is refused before a session is stored.
Result<NewSession> beginSession(const Invocation &invocation, const JobMaker &makeJob)
{
    const auto recipe = Recipe::fromSettings(invocation.settings);
    if (!recipe)
        return failure(recipe);
    const QString key = findKeyForRun(recipe->settings, recipe->model);
    const auto store =
        checkRunnableWith(*recipe, key).and_then([&] { return openStoreFor(invocation.settings); });
    auto job = store.and_then([&](const auto &opened) { return makeJob(*recipe, *opened); });
    auto held =
        job.and_then([&](const Job &made) { return checkOutputs(invocation, made, *store); }).and_then([&] {
            return await(createSession(**store, std::make_shared<const Job>(*std::move(job)), key));
        });
    if (!held)
        return failure(held);
    return NewSession{*store, *std::move(held), key};
}

/// To the settings of a stored session.
Settings changesFor(const Invocation &invocation)
{
    // A settings file or a variable speaks of new runs too, so only a flag can be at odds with the session.
    Settings changes = invocation.settings;
    for (const QString &key : changes.keysThatAreSet()) {
        if (isFixedInSession(key) && !invocation.flagSettings.isSet(key))
            changes.reset(key);
    }
    return changes;
}

Result<RunOrder> orderForResume(const Invocation &invocation, const Settings &stored)
{
    RunOrder order{.settings = settingsForResume(stored, changesFor(invocation))};
    askAboutModel(order.settings);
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
        const StepId id{state.job->lastDocument(), Stage::Section, number.toUShort() - 1};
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
        return watchRun(session, {order->settings, order->apiKey, {steps, RunScope::Mode::Again}}, invocation)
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
            const bool isOver =
                state.batched() == 0 && state.isAnswered() && state.status == state.answeredStatus().status;
            return isOver || wasCancelled ? Result<>() : watchRun(session, *order, invocation);
        });
}

/// Adds what it costs to cut them by subject to the money that is spent.
Result<Inputs> inputsOf(const Invocation &invocation, Money &spent)
{
    auto inputs = Recipe::fromSettings(invocation.settings).and_then([&](const Recipe &recipe) {
        return Inputs::read(invocation, recipe);
    });
    if (!inputs || !cutsBySubject(invocation.settings))
        return inputs;
    return checkRunnable(inputs->recipe)
        .and_then([&] { return embedderFor(invocation.settings, true); })
        .and_then([&](Embedder &&embedder) {
            return inputs->findSubjects(embedder).map([&] {
                tellOfVectors(embedder);
                spent += embedder.spent();
                return *std::move(inputs);
            });
        });
}

/// With a folder and a report of its own.
Invocation invocationFor(Invocation invocation, const QString &language, Money spent)
{
    invocation.settings = forLanguage(invocation.settings, language, spent);
    invocation.output = QDir(invocation.output).filePath(languageFileName(language)) + u'/';
    if (const QFileInfo report(invocation.report); !invocation.report.isEmpty())
        invocation.report = report.dir().filePath(
            QStringList{report.completeBaseName(), languageFileName(language), report.suffix()}.join(u'.'));
    return invocation;
}

Result<> prepareForLanguages(const Invocation &invocation)
{
    return checkGlossaryFitsLanguages(invocation.settings).and_then([&invocation]() -> Result<> {
        if (!invocation.output.isEmpty()
            && (QFileInfo(invocation.output).isDir() || QDir().mkdir(invocation.output)))
            return {};
        return failure(
            ErrorKind::Input,
            Tr::tr(
                "Several languages need a folder for their results; name one that can be written with -o."));
    });
}

/// What the sessions of one command have come to.
struct Course
{
    Money spent;
    bool lastOnlyAwaitsBatch = false;
    bool hasLeftBatch = false;

    void add(const SessionState &state)
    {
        spent += progressOf(state, wallTime()).ledger.cost;
        lastOnlyAwaitsBatch = state.batched() > 0 && state.stopReason == state.batchStatus().reason;
        hasLeftBatch = hasLeftBatch || state.batched() > 0;
    }
};

CommandResult runSession(const Invocation &invocation, const JobMaker &makeJob, Course &course)
{
    auto begun = beginSession(invocation, makeJob);
    if (!begun) {
        reportRefusal(invocation, begun.error());
        return failure(begun);
    }
    std::ranges::for_each(begun->held.notices, tell);
    Session session(begun->store, std::move(begun->held));
    std::ranges::for_each(noticesFor(*session.state().job), tell);
    if (const QString unused = unusedTermsNotice(*session.state().job); !unused.isEmpty())
        tell(unused);
    if (const QString choice = explainDetection(*session.state().job, 0); !choice.isEmpty())
        tell(choice);
    return watchRun(session, {invocation.settings, begun->key, {}}, invocation).and_then([&] {
        course.add(session.state());
        return conclude(invocation, session.state(), begun->store);
    });
}

} // namespace

CommandResult runDocuments(const Invocation &invocation)
{
    const QStringList languages = targetLanguages(invocation.settings);
    Course course;
    const auto inputs = inputsOf(invocation, course.spent);
    if (const Result<> ready = inputs.and_then([&](const Inputs &) {
            return languages.size() > 1 ? prepareForLanguages(invocation) : Result<>();
        });
        !ready) {
        reportRefusal(invocation, ready.error());
        return failure(ready);
    }
    if (languages.size() < 2) {
        Invocation own = invocation;
        own.settings = withCapLess(own.settings, course.spent);
        return runSession(own, jobMakerOf(*inputs), course);
    }

    ExitStatus worst = ExitStatus::Complete;
    for (qsizetype index = 0; index < languages.size(); ++index) {
        tell(Tr::tr("Into %1:").arg(languages[index]));
        CommandResult status = runSession(invocationFor(invocation, languages[index], course.spent),
                                          jobMakerOf(*inputs), course);
        // Under a cap, what is left for the next language is known only once this one is paid for.
        const bool isSent = status == ExitStatus::Resumable && course.lastOnlyAwaitsBatch
                            && invocation.has("no-wait") && !invocation.settings.get(keys::maxCost);
        if (status != ExitStatus::Complete && status != ExitStatus::BadInput && !isSent) {
            if (index + 1 < languages.size()) {
                const QString advice =
                    course.hasLeftBatch || !status
                        ? Tr::tr("Not begun: %1.")
                        : Tr::tr("Not begun: %1. The same command goes on, and reuses the answers so far.");
                tell(advice.arg(languages.mid(index + 1).join(listSeparator())));
            }
            return status;
        }
        worst = std::max(worst, *status);
    }
    return worst;
}

Result<SessionState> runTrial(const Invocation &invocation, const Job &job)
{
    const QString key = findKeyForRun(job.settings, job.model);
    const auto store =
        checkRunnableWith(job, key).and_then([&] { return openStoreFor(invocation.settings); });
    auto held = store.and_then([&](const auto &opened) {
        return await(createSession(*opened, std::make_shared<const Job>(job), key, SessionPurpose::Trial));
    });
    if (!held)
        return failure(held);
    Session session(*store, *std::move(held));
    return watchRun(session, {job.settings, key, {}}, invocation).map([&session] { return session.state(); });
}

CommandResult proposeBrief(const Invocation &invocation)
{
    return Inputs::readForSample(invocation)
        .and_then([](const Inputs &inputs) { return inputs.job(); })
        .and_then(jobForBrief)
        .and_then(std::bind_front(runTrial, invocation))
        .and_then([](const SessionState &state) -> CommandResult {
            if (!state.isAnswered())
                return failure(ErrorKind::Remote, state.stopReason);
            return print(proposedBrief(state.plan).toStdString() + '\n');
        });
}

CommandResult askFollowUp(const Invocation &invocation)
{
    const auto store = openStoreFor(invocation.settings);
    const auto earlier =
        store.and_then([&](const auto &opened) { return chosenSession(*opened, invocation); })
            .and_then([&store](const QString &id) { return await((*store)->read(id)); });
    auto job = earlier.and_then([&](const SessionState &state) {
        const Settings settings = settingsForResume(state.job->settings, changesFor(invocation));
        askAboutModel(settings);
        return jobForFollowUp(*state.job, state.plan, settings, invocation.operands.last());
    });
    if (!job)
        return failure(job);
    Invocation asking = invocation;
    asking.settings = job->settings;
    asking.operands.clear();
    Course course;
    return runSession(asking, [&job](const Recipe &, Store &) { return job; }, course);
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
    if (invocation.has("cancel") && session.state().batched() == 0)
        return failure(ErrorKind::Input, Tr::tr("The session has no batch to cancel."));
    std::ranges::for_each(unreadSourcesOf(job), tell);
    if (const auto resumed = goOn(session, invocation); !resumed) {
        std::ignore = writeReport(invocation, session.state());
        return failure(resumed);
    }
    return conclude(invocation, session.state(), *store);
}

CommandResult importReview(const Invocation &invocation)
{
    const auto store = openStoreFor(invocation.settings);
    auto held = store.and_then([&](const auto &opened) { return chosenSession(*opened, invocation); })
                    .and_then([&store](const QString &id) { return await((*store)->hold(id)); });
    const auto review = held.and_then([&](const HeldSession &own) {
        return readReviewTable(*own.state.job, own.state.plan, invocation.operands.last());
    });
    if (!review)
        return failure(review);
    Session session(*store, *std::move(held));
    QPromise<Result<>> saved;
    saved.start();
    QObject::connect(&session, &Session::saveFailed, &session,
                     [&saved](const Error &error) { saved.addResult(Result<>(tl::unexpected(error))); });
    session.revise({review->after.begin(), review->after.end()});
    session.whenSaved(&session, [&saved] {
        saved.addResult(Result<>());
        saved.finish();
    });
    return await(saved.future()).map([&review] {
        tell(review->summary());
        return review->lost.isEmpty() ? ExitStatus::Complete : ExitStatus::Findings;
    });
}

} // namespace cw::cli

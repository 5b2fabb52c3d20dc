#include "core/engine/scheduler.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/run_settings.h"
#include "core/engine/endings.h"
#include "core/plan/unit_answers.h"

namespace cw {
namespace {

/// Such prompts would make the store many times as large as its sources, and can be built again from the
/// plan.
bool isMostlyHistory(const Prompt &prompt)
{
    constexpr Tokens modest{2000};
    return prompt.contextTokens > std::max(prompt.sourceTokens * 2, modest);
}

/// Fills in what the reply says about time and money. One that began but gave no usage is estimated.
void settleAccount(Attempt &attempt, const Reply &reply, const Job &job)
{
    attempt.stop = reply.stop;
    attempt.requestId = reply.requestId;
    attempt.latency = reply.latency;
    attempt.firstToken = reply.firstToken;
    const bool wasBilled = reply.mayBeBilled || !reply.fault;
    attempt.usageIsEstimated = wasBilled && !(reply.usage && reply.usageIsFinal);
    if (reply.usage || !wasBilled)
        attempt.usage = reply.usage.value_or(Usage());
    if (attempt.usageIsEstimated) {
        const Tokens seen = job.tokenizer->count(reply.text) + job.tokenizer->count(reply.reasoning);
        attempt.usage.output = std::max(attempt.usage.output, seen);
    }
    const ModelProfile &model = job.modelFor(attempt.step.stage);
    attempt.cost = attempt.usage == Usage() ? Money() : model.costOf(attempt.usage);
    // The model may have gone on writing after the stream broke, or may have reasoned out of sight.
    const bool isPartlyUnseen =
        attempt.usageIsEstimated && (reply.fault || model.reasoningAllowance > Tokens(0));
    attempt.highestCost =
        std::max(attempt.cost.value_or(Money()), isPartlyUnseen ? attempt.highestCost : Money());
}

} // namespace

Scheduler::Scheduler(SessionState state, std::shared_ptr<const Job> job, RunScope scope, const Ports &ports,
                     unsigned seed)
    : m_job(std::move(job))
    , m_isWholeSession(scope.only.empty())
    , m_clock(ports.clock)
    , m_runner(ports.runner)
    , m_recorder(std::move(state), ports.journal, ports.clock, ports.listener)
    , m_progression(*m_job, std::move(scope), m_recorder, ports.journal,
                    [this](const Result<> &stored) { proceedAfter(stored); })
    , m_referee(*m_job, seed)
    , m_budget(m_job->settings, m_recorder.state().attempts)
    , m_limiter(m_job->settings)
    , m_health(m_job->settings)
    , m_isSequential(m_job->settings.get(keys::executionMode) == "sequential"_L1)
    , m_mostAtOnce(m_isSequential ? 1 : static_cast<int>(m_job->settings.get(keys::maxParallel)))
    , m_patience(m_job->settings.get(keys::breakerGiveUpMs))
    , m_nextAttempt(static_cast<int>(m_recorder.state().attempts.size()))
{
    for (const Attempt &attempt : m_recorder.state().attempts) {
        if (attempt.outcome == Outcome::Faulted)
            m_failedInEarlierRuns.insert(attempt.step);
    }
}

void Scheduler::start()
{
    m_runner.setObserver({std::bind_front(&Scheduler::noteTaken, this), [this](QueueChanged news) {
                              if (m_hasBegun && !m_hasFinished)
                                  m_recorder.announce(std::move(news));
                          }});
    const RunEvent started = m_recorder.stamped(RunStarted{m_isWholeSession ? m_job : state().job});
    m_recorder.record({.events = {started}}, [this](const Result<> &stored) {
        m_hasBegun = true;
        if (stored && m_isPaused)
            m_recorder.announce(StatusChanged{.status = SessionStatus::Paused});
        if (stored)
            m_progression.begin();
        proceedAfter(stored);
    });
}

void Scheduler::setPaused(bool paused)
{
    if (m_ending || m_hasFinished || std::exchange(m_isPaused, paused) == paused || !m_hasBegun)
        return;
    m_recorder.announce(StatusChanged{.status = paused ? SessionStatus::Paused : SessionStatus::Running});
    advance();
}

void Scheduler::cancel()
{
    m_isAborting = true;
    m_runner.cancelAll();
    endWith({SessionStatus::Cancelled, Tr::tr("The run was cancelled; its answers so far are kept."),
             "cancelled"});
    advance();
}

void Scheduler::revise(Revisions revisions)
{
    m_revisions.merge(revisions);
    advance();
}

/// One commit at a time, since each is made from the state that the last has left.
void Scheduler::storeRevisions()
{
    Revisions due;
    for (auto next = m_revisions.begin(); next != m_revisions.end() && !m_isRevising;) {
        const auto *unit = std::get_if<ReviewUnit>(&next->second);
        if (unit && !m_progression.isDoneWith(unit->step))
            ++next;
        else
            due.insert(m_revisions.extract(next++));
    }
    if (due.empty())
        return;
    m_isRevising = true;
    m_recorder.record(revisionCommit(state(), due, m_clock.now()), [this](const Result<> &stored) {
        m_isRevising = false;
        proceedAfter(stored);
    });
}

void Scheduler::proceedAfter(const Result<> &stored)
{
    if (!stored) {
        // Answers that cannot be kept are not worth paying for.
        m_isAborting = true;
        m_runner.cancelAll();
        endWith({SessionStatus::Error, stored.error().message, "storage"});
    }
    advance();
}

void Scheduler::advance()
{
    if (m_hasFinished || !m_hasBegun)
        return;
    storeRevisions();
    m_clock.clearAlarm();
    m_runner.setHolding(m_ending || m_isPaused);
    StepQueue &queue = m_progression.queue();
    std::optional<TimePoint> heldUntil;
    if (!m_ending && !m_isPaused) {
        queue.advanceTo(m_clock.now());
        m_progression.lookUpAnswers();
        heldUntil = startWhatMayStart();
    }
    if (isIdle() && (m_ending || queue.isEmpty())) {
        finish();
        return;
    }
    announceThrottle(heldUntil);
    const TimePoint alarm =
        std::min(heldUntil.value_or(TimePoint::max()), queue.nextRetry().value_or(TimePoint::max()));
    if (!m_ending && !m_isPaused && alarm != TimePoint::max())
        m_clock.setAlarm(alarm, [this] { advance(); });
}

/// Returns the time until which the breaker or the limiter holds the next step back, if one does.
std::optional<TimePoint> Scheduler::startWhatMayStart()
{
    const CircuitBreaker &breaker = m_health.breaker();
    while (std::ssize(m_flights) < breaker.concurrency(m_limiter.concurrency(m_mostAtOnce))) {
        const TimePoint now = m_clock.now();
        if (now < breaker.pausedUntil())
            return breaker.pausedUntil();
        const auto id = chooseStep();
        if (!id)
            break;
        const Step &step = state().plan.at(*id);
        Prompt prompt = m_referee.promptFor(state().plan, step);
        if (auto ruling = m_referee.ruleOnPrompt(step, prompt)) {
            m_progression.queue().take(*id);
            m_progression.carryOut(*std::move(ruling), {});
            break;
        }
        const auto reservation = m_budget.reservationFor(m_job->modelFor(id->stage), prompt.request);
        if (!m_budget.admits(reservation)) {
            if (isIdle())
                endWith({SessionStatus::Stopped, m_budget.explainRefusal(reservation), "budget"});
            break;
        }
        const TimePoint start =
            m_limiter.earliestStart(now, prompt.request.promptTokens + prompt.request.outputLimit);
        if (start - now > std::max(m_patience, RateLimiter::windowLength))
            endWith(waitTooLong(start - now));
        if (start > now)
            return start;
        launch(*id, std::move(prompt), reservation);
    }
    return std::nullopt;
}

std::optional<StepId> Scheduler::chooseStep()
{
    const StepQueue &queue = m_progression.queue();
    if (const auto fault = m_health.hopelessFault())
        return chooseLastResort(*fault);
    if (!m_health.breaker().isClosed()) {
        // A step that has failed before would make a poor probe: the fault may be its own.
        const auto untried = queue.next([this](StepId id) { return !m_health.hasFailed(id); });
        return untried ? untried : queue.next();
    }
    return m_isSequential && queue.nextRetry() ? std::nullopt : queue.next();
}

/// The endpoint has never answered, but the steps so far may all be bad ones, as in one broken document of
/// many. So one that has never failed is tried too, from the far end, or from behind the known bad ones that
/// it waits for.
std::optional<StepId> Scheduler::chooseLastResort(const Fault &fault)
{
    const StepQueue &queue = m_progression.queue();
    const auto isFresh = [this](StepId id) {
        return !m_health.hasFailed(id) && !m_failedInEarlierRuns.contains(id);
    };
    const bool seeksProbe = !m_probe && fault.kind != FaultKind::Unreachable && !m_progression.isLookingUp();
    if (seeksProbe)
        m_probe = queue.last(isFresh);
    const bool probeIsWaiting = seeksProbe && !m_probe && queue.anyOf(isFresh);
    const auto next =
        queue.next([&](StepId id) { return m_health.hasFailed(id) || id == m_probe || probeIsWaiting; });
    if (!next && !queue.nextRetry() && isIdle())
        endWith(stoppedBy(fault));
    return next;
}

void Scheduler::launch(StepId id, Prompt prompt, Budget::Reservation reservation)
{
    int lane = 0;
    for (auto taken = m_flights.begin(); taken != m_flights.end() && taken->first == lane; ++taken)
        ++lane;
    const TimePoint now = m_clock.now();
    const ModelProfile &model = m_job->modelFor(id.stage);
    const Usage promptOnly{.input = prompt.request.promptTokens};
    const Attempt attempt{
        .id = m_nextAttempt++,
        .step = id,
        .source = state().plan.at(id).openSegment()->source,
        .knownUnits =
            answersByUnit(*m_job, id) ? 0 : static_cast<int>(state().plan.at(id).openSegment()->units.size()),
        .provider = model.provider,
        .model = model.name,
        .adjustment = m_referee.adjustmentFor(state().plan.at(id)),
        .startedAt = now,
        .runTime = state().runTimeAt(now),
        .lane = lane,
        .usage = promptOnly,
        .cost = model.costOf(promptOnly),
        .promptSent = prompt.request.promptTokens,
        .outputLimit = prompt.request.outputLimit,
        .highestCost = reservation.worstCase};
    m_progression.queue().take(id);
    m_budget.reserve(reservation);
    m_limiter.reserve(attempt.id, now, prompt.request.promptTokens + prompt.request.outputLimit);

    // The ledger has the attempt before the provider does, so that no crash can hide a request.
    Commit commit{.events = {m_recorder.stamped(AttemptChanged{attempt})},
                  .transcript =
                      Transcript{.prompt = isMostlyHistory(prompt) ? "" : promptText(prompt.request)}};
    m_flights[lane] = {.attempt = attempt,
                       .prompt = std::move(prompt),
                       .reservation = reservation,

                       .isProbe = !m_health.breaker().isClosed()};
    m_recorder.record(std::move(commit), [this, lane](const Result<> &stored) {
        if (stored && !m_isAborting)
            send(lane);
        else
            receiveReply(lane, {.fault = Fault{.kind = FaultKind::Cancelled,
                                               .message = Tr::tr("The request was not sent.")}});
        if (!stored)
            proceedAfter(stored);
    });
}

void Scheduler::send(int lane)
{
    const Flight &flight = m_flights.at(lane);
    Step step = state().plan.at(flight.attempt.step);
    step.state = StepState::Running;
    m_recorder.announce(StepChanged{std::move(step)});
    m_runner.start(
        {flight.attempt.step.stage, flight.prompt.request, m_job->settings.get(keys::validationEnabled),
         flight.attempt.id},
        [this, lane](const QByteArray &delta) { receiveText(lane, delta); },
        [this, lane](Reply reply) { receiveReply(lane, std::move(reply)); });
}

void Scheduler::noteTaken(int attempt, const QString &worker)
{
    const auto isThatOne = [attempt](const auto &entry) { return entry.second.attempt.id == attempt; };
    Attempt &taken = std::ranges::find_if(m_flights, isThatOne)->second.attempt;
    taken.worker = worker;
    taken.startedAt = m_clock.now();
    taken.runTime = state().runTimeAt(taken.startedAt);
    m_recorder.record({.events = {m_recorder.stamped(AttemptChanged{taken})}},
                      [this](const Result<> &stored) { proceedAfter(stored); });
}

void Scheduler::receiveText(int lane, const QByteArray &delta)
{
    constexpr qsizetype bytesWorthSaving = 1000;
    constexpr Millis longestUnsaved(1000);
    Flight &flight = m_flights.at(lane);
    const Attempt &attempt = flight.attempt;
    m_recorder.announce(TextStreamed{attempt.step, attempt.id, delta});
    flight.unsavedText += delta;
    if (flight.unsavedText.size() < bytesWorthSaving && m_clock.now() - flight.textSavedAt < longestUnsaved)
        return;
    flight.textSavedAt = m_clock.now();
    m_recorder.storeQuietly(TextStreamed{attempt.step, attempt.id, std::exchange(flight.unsavedText, {})},
                            [this](const Result<> &stored) { proceedAfter(stored); });
}

void Scheduler::receiveReply(int lane, Reply reply)
{
    Flight &flight = m_flights.at(lane);
    Attempt &attempt = flight.attempt;
    settleAccount(attempt, reply, *m_job);
    m_budget.settle(flight.reservation, attempt);
    m_limiter.settle(attempt.id, attempt.usage.prompt() + attempt.usage.output);
    m_limiter.observe(attempt.id, reply.quota,
                      m_clock.now() - reply.latency + reply.firstToken.value_or(reply.latency));

    Ruling ruling = ruleOn(flight, reply);
    attempt.outcome = ruling.outcome;
    attempt.cause = ruling.cause;
    attempt.message = ruling.message;
    attempt.retryDelay = ruling.retryDelay;
    // The lane is free only once the answer is safe, so a crash never costs more requests than there are
    // lanes.
    m_progression.carryOut(
        std::move(ruling),
        {.events = {m_recorder.stamped(AttemptChanged{attempt})},
         .transcript = Transcript{.reply = std::move(reply.text), .reasoning = std::move(reply.reasoning)}},
        [this, lane] { m_flights.erase(lane); });
}

Ruling Scheduler::ruleOn(const Flight &flight, const Reply &reply)
{
    Step step = state().plan.at(flight.attempt.step);
    step.state = StepState::Waiting;
    if (reply.fault)
        return ruleOnFault(flight, std::move(step), *reply.fault);
    m_limiter.noteSuccess(m_clock.now());
    if (m_health.noteReply())
        m_recorder.announce(BreakerChanged{.state = BreakerState::Closed});
    return m_referee.ruleOnAnswer(state().plan, std::move(step), flight.prompt, reply);
}

Ruling Scheduler::ruleOnFault(const Flight &flight, Step step, const Fault &fault)
{
    if (goesToAnotherWorker(step.id, fault)) {
        return {std::move(step), Outcome::Faulted, std::string(nameIn(faultKindNames, fault.kind)),
                fault.message, Millis(0)};
    }
    const TimePoint now = m_clock.now();
    if (stopsRun(fault.kind))
        endWith(stoppedBy(fault));
    if (fault.retryAfter > m_patience && isPassing(fault.kind))
        endWith(waitTooLong(*fault.retryAfter));
    if (fault.kind == FaultKind::RateLimited)
        m_limiter.noteRateLimited(now, fault.retryAfter);

    ProviderHealth::Circumstances circumstances{.now = now, .wasProbe = flight.isProbe};
    for (const auto &[lane, other] : m_flights) {
        if (&other != &flight && other.attempt.outcome == Outcome::Running)
            circumstances.oldestOpenRequest =
                std::min(circumstances.oldestOpenRequest.value_or(now), other.attempt.startedAt);
    }
    const auto blame = m_health.noteFault(step.id, fault, circumstances);
    for (const StepId id : blame.outageFailures) {
        m_referee.resetStrikes(id);
        m_progression.revive(id);
    }
    if (blame.opensBreaker && m_health.breaker().hasGivenUp(now))
        endWith(outageTooLong(fault, m_patience));
    else if (blame.opensBreaker)
        m_recorder.announce(BreakerChanged{BreakerState::Open, m_health.breaker().pausedUntil() - now});
    return m_referee.ruleOnFault(std::move(step), flight.prompt, fault, blame.isExcused);
}

/// At once, and at no cost in attempts, unless the request itself may be what fails wherever it goes.
bool Scheduler::goesToAnotherWorker(StepId id, const Fault &fault)
{
    constexpr int mostHandOvers = 3;
    const bool mayBeTheRequest =
        isPassing(fault.kind) && fault.kind != FaultKind::Unreachable && fault.kind != FaultKind::RateLimited;
    return fault.isOneWorkers && (!mayBeTheRequest || ++m_handOvers[id] <= mostHandOvers);
}

void Scheduler::announceThrottle(std::optional<TimePoint> waitingUntil)
{
    const Throttle throttle{m_limiter.requestsLastMinute(), m_limiter.requestLimit(), waitingUntil,
                            m_health.breaker().stateAt(m_clock.now()), state().throttle.queue};
    if (throttle != state().throttle)
        m_recorder.announce(ThrottleChanged{throttle});
}

bool Scheduler::isIdle() const
{
    return m_flights.empty() && !m_recorder.isWriting() && !m_progression.isLookingUp();
}

/// The first reason stands, unless the store fails.
void Scheduler::endWith(StatusChanged ending)
{
    const bool isFirst = !m_ending;
    if (m_hasFinished
        || (!isFirst && (ending.status != SessionStatus::Error || m_ending->status == SessionStatus::Error)))
        return;
    m_ending = std::move(ending);
    if (isFirst && !m_flights.empty())
        m_recorder.announce(StatusChanged{.status = SessionStatus::Stopping});
}

void Scheduler::finish()
{
    m_hasFinished = true;
    const QString failedRerun = m_progression.restoreEarlierAnswers();
    if (state().isAnswered())
        m_recorder.announce(Assembled{assessQuality(*state().job, state().plan)});
    m_recorder.record({.events = {m_recorder.stamped(finalStatus(state(), m_ending, failedRerun))}},
                      [](const Result<> &) {});
}

} // namespace cw

#include "core/engine/batch_rounds.h"

#include "core/base/hash.h"
#include "core/base/tr.h"
#include "core/config/run_settings.h"
#include "core/engine/endings.h"
#include "core/engine/provider_health.h"
#include "core/plan/notes.h"

#include <ranges>

namespace cw {
namespace {

QByteArray digestOfAsking(const Step &step, const Prompt &prompt)
{
    const Segment &segment = *step.openSegment();
    return digestOf({joinedNotes(prompt.request.passages), std::to_string(segment.source.begin),
                     std::to_string(segment.units.size())});
}

std::string itemName(const Attempt &attempt)
{
    return attempt.batch->ticket.label + '-' + std::to_string(attempt.id);
}

Ruling excused(Step step, const Fault &fault, Millis delay)
{
    if (fault.kind == FaultKind::Cancelled)
        return {std::move(step), Outcome::Abandoned, "cancelled", fault.message};
    return {std::move(step), Outcome::Faulted, std::string(nameIn(faultKindNames, fault.kind)), fault.message,
            delay};
}

} // namespace

BatchRounds::BatchRounds(Parts parts)
    : m_parts(std::move(parts))
    , m_sendsBatches(m_parts.runner && m_parts.job.runsInBatches())
    , m_retry(m_parts.job.settings, 1)
    , m_tracker(m_parts.runner, m_parts.clock, Millis(m_parts.job.settings.get(keys::breakerGiveUpMs)),
                {.onNamed = std::bind_front(&BatchRounds::storeName, this),
                 .onEnded = std::bind_front(&BatchRounds::collect, this),
                 .onStuck = [this](const Fault &fault) { m_parts.endRun(stoppedBy(fault)); },
                 .onReturn = [this] { m_parts.proceed({}); }})
{}

void BatchRounds::resume()
{
    restoreMemories();
    for (const Attempt &attempt : m_parts.recorder.state().attempts) {
        if (!m_parts.runner || !attempt.awaitsBatch())
            continue;
        const StepId id = attempt.step;
        Passenger passenger{{.attempt = attempt, .reservation = {attempt.highestCost, attempt.highestCost}},
                            false};
        if (isReady(id)) {
            passenger.prompt = m_parts.referee.promptFor(plan(), plan().at(id));
            passenger.prompt.request.promptTokens = attempt.promptSent;
            passenger.isWanted = digestOfAsking(plan().at(id), passenger.prompt) == attempt.batch->digest;
        }
        if (passenger.isWanted) {
            m_parts.progression.claim(id);

            m_parts.books.announceState(id, StepState::Running);
        }
        m_tracker.follow(id.stage, attempt.batch->ticket);
        m_inherited.insert(attempt.batch->ticket.label);
        m_batches[attempt.batch->ticket.label].push_back(std::move(passenger));
    }
}

void BatchRounds::restoreMemories()
{
    std::set<StepId> seen;
    for (const Attempt &latest : std::views::reverse(m_parts.recorder.state().attempts)) {
        const StepId id = latest.step;
        if (!seen.insert(id).second || !latest.batch || !latest.batch->memory || !isReady(id))
            continue;
        const Step &step = plan().at(id);
        if (digestOfAsking(step, m_parts.referee.promptFor(plan(), step)) == latest.batch->digest)
            m_parts.referee.restoreMemory(id, *latest.batch->memory);
    }
}

bool BatchRounds::isReady(StepId id) const
{
    return plan().find(id) && m_parts.progression.queue().isReady(id);
}

bool BatchRounds::letsStepsGoAtOnce() const
{
    if (!m_batches.empty() || !m_sendsBatches)
        return m_batches.empty();

    // More steps may be about to join these.
    if (m_parts.recorder.isWriting() || m_parts.progression.isLookingUp())
        return false;
    const std::vector<StepId> waiting = m_parts.progression.queue().waiting(fewestForBatch);
    return waiting.size() < fewestForBatch
           && std::ranges::all_of(
               waiting, [this](StepId id) { return id.stage != Stage::Chunk || m_hadReply.contains(id); });
}

void BatchRounds::sendRound()
{
    if (!m_batches.empty() || m_parts.progression.queue().nextRetry())
        return;

    // A batch is for one model.
    std::map<QString, std::pair<Load, std::size_t>> filling;
    for (auto &[id, flight] : gather()) {
        const BatchService &service = m_parts.runner->serviceFor(id.stage);
        const std::size_t size = service.bytesOf(flight.prompt.request);
        auto &[load, bytes] = filling[m_parts.job.modelFor(id.stage).name];
        if (!load.empty()
            && (std::ssize(load) == service.limits().items || bytes + size > service.limits().bytes)) {
            sendBatch(std::exchange(load, {}));
            bytes = 0;
        }
        load.emplace_back(id, std::move(flight));
        bytes += size;
    }
    for (auto &[model, last] : filling)
        sendBatch(std::move(last.first));
}

int BatchRounds::pending() const
{
    std::size_t requests = 0;
    for (const auto &[label, passengers] : m_batches)
        requests += passengers.size();
    return static_cast<int>(requests);
}

void BatchRounds::releaseSteps()
{
    m_tracker.leave();
    for (const auto &[label, passengers] : m_batches) {
        for (const Passenger &passenger : passengers) {
            if (passenger.isWanted)
                m_parts.books.announceState(passenger.attempt.step, StepState::Waiting);
        }
    }
}

BatchRounds::Load BatchRounds::gather()
{
    Budget &budget = m_parts.books.budget();
    Load load;
    for (const StepId id : m_parts.progression.queue().waiting(m_mostInRound)) {
        Prompt prompt = m_parts.referee.promptFor(plan(), plan().at(id));
        if (auto ruling = m_parts.referee.ruleOnPrompt(plan().at(id), prompt)) {
            m_parts.progression.queue().take(id);
            m_parts.progression.carryOut(*std::move(ruling), {});
            continue;
        }
        const auto reservation = budget.reservationInBatch(m_parts.job.modelFor(id.stage), prompt.request);
        if (!budget.admits(reservation)) {
            if (load.empty() && !m_parts.recorder.isWriting())
                m_parts.endRun({SessionStatus::Stopped, budget.explainRefusal(reservation), "budget"});
            break;
        }
        budget.reserve(reservation);
        load.emplace_back(id, Flight{.prompt = std::move(prompt), .reservation = reservation});
    }
    if (!m_parts.recorder.isWriting())
        return load;
    for (const auto &[id, flight] : load)
        budget.release(flight.reservation);
    return {};
}

void BatchRounds::sendBatch(Load load)
{
    const BatchTicket ticket{.label = "cw-" + randomUuid().toStdString(),
                             .sentAt = m_parts.clock.now(),
                             .size = static_cast<int>(load.size())};
    std::vector<Passenger> &passengers = m_batches[ticket.label];
    for (auto &[id, flight] : load) {
        BatchPlace place{ticket, digestOfAsking(plan().at(id), flight.prompt), m_parts.referee.memoryOf(id)};
        passengers.push_back(
            {m_parts.books.admit(id, std::move(flight.prompt), flight.reservation, std::move(place))});
        m_parts.books.announceState(id, StepState::Running);
    }

    // Commits are answered in order, and one that fails makes the run leave its batches.
    for (const Passenger &passenger : std::span(passengers).first(passengers.size() - 1))
        m_parts.books.recordStart(passenger, m_parts.proceed);
    m_parts.books.recordStart(passengers.back(), [this, ticket, &passengers](const Result<> &stored) {
        std::vector<BatchItem> items;
        items.reserve(passengers.size());
        for (const Passenger &passenger : passengers)
            items.push_back({itemName(passenger.attempt), passenger.prompt.request});
        if (stored)
            m_tracker.submit(passengers.front().attempt.step.stage, ticket, std::move(items));
        m_parts.proceed(stored);
    });
}

void BatchRounds::storeName(const BatchTicket &ticket)
{
    Commit commit;
    for (Passenger &passenger : m_batches.at(ticket.label)) {
        passenger.attempt.batch->ticket = ticket;
        commit.events.push_back(m_parts.recorder.stamped(AttemptChanged{passenger.attempt}));
    }
    commit.events.push_back(m_parts.recorder.stamped(BatchSent{ticket, std::exchange(m_untoldRefusal, {})}));
    m_parts.recorder.record(std::move(commit), m_parts.proceed);
}

void BatchRounds::collect(const BatchTicket &ticket, BatchState state)
{
    const Millis delay = state.wasRefused ? noteRefusal(ticket, *state.others.fault) : Millis(0);
    if (!state.wasRefused) {
        // A refusal is free, and a round that is too small costs up to a day.
        m_refusalsInRow = 0;
        m_mostInRound = std::max(m_mostInRound, 2 * static_cast<std::size_t>(ticket.size));
    }

    auto ended = m_batches.extract(ticket.label);
    for (Passenger &passenger : ended.mapped()) {
        auto own = state.replies.extract(itemName(passenger.attempt));
        Reply reply = own ? std::move(own.mapped()) : state.others;
        m_parts.books.settle(passenger, reply);
        if (!passenger.isWanted) {
            m_parts.books.concludeSuperseded(passenger, std::move(reply), m_parts.proceed);
            continue;
        }
        Step step = plan().at(passenger.attempt.step);
        step.state = StepState::Waiting;
        Ruling ruling = state.wasRefused && !own ? excused(std::move(step), *reply.fault, delay)
                                                 : ruleOnReply(std::move(step), passenger, reply);
        keepMemory(*passenger.attempt.batch, ruling.step);
        m_parts.books.conclude(passenger, std::move(reply), std::move(ruling));
    }
}

void BatchRounds::keepMemory(BatchPlace &place, const Step &step) const
{
    place.memory = step.state == StepState::Waiting ? m_parts.referee.memoryOf(step.id) : nullptr;
    if (place.memory)
        place.digest = digestOfAsking(step, m_parts.referee.promptFor(plan(), step));
}

Ruling BatchRounds::ruleOnReply(Step step, const Flight &flight, const Reply &reply)
{
    m_hadReply.insert(step.id);
    if (!reply.fault)
        return m_parts.referee.ruleOnAnswer(plan(), std::move(step), flight.prompt, reply);

    // Whoever has cancelled it at the provider does not want it sent again.
    if (reply.fault->kind == FaultKind::Cancelled)
        m_parts.endRun(cancelledRun());
    else if (stopsRun(reply.fault->kind))
        m_parts.endRun(stoppedBy(*reply.fault));
    return m_parts.referee.ruleOnFault(std::move(step), flight.prompt, *reply.fault, false);
}

Millis BatchRounds::noteRefusal(const BatchTicket &ticket, const Fault &fault)
{
    m_untoldRefusal = fault.message;
    const bool mayBeTooLarge = fault.kind == FaultKind::PromptTooLong
                               || (fault.kind == FaultKind::RateLimited && m_refusalsInRow > 0);
    if (mayBeTooLarge && ticket.size > 1) {
        m_mostInRound = static_cast<std::size_t>(ticket.size / 2);
    } else if (fault.kind != FaultKind::Cancelled && !m_inherited.contains(ticket.label)
               && (!isPassing(fault.kind) || ++m_refusalsInRow >= m_retry.maxAttempts())) {
        m_parts.endRun(stoppedBy({fault.kind, Tr::tr("The batch was not taken. %1").arg(fault.message)}));
    }
    return std::max(m_retry.delayAfter(m_refusalsInRow), fault.retryAfter.value_or(Millis(0)));
}

} // namespace cw

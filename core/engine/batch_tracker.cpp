#include "core/engine/batch_tracker.h"

#include "core/base/tr.h"
#include "core/engine/provider_health.h"

#include <variant>

namespace cw {
namespace {

using namespace std::chrono_literals;

/// The provider may still be at work on an order whose answer was lost.
constexpr Millis timeToAppear = 1min;

/// The least that a provider keeps a batch. Until then, one that it does not know is likelier to belong to
/// another key.
constexpr Millis timeKept = std::chrono::days(29);

BatchState refusedWith(Fault fault)
{
    return {.hasEnded = true, .others = {.fault = std::move(fault)}, .wasRefused = true};
}

} // namespace

BatchTracker::BatchTracker(BatchRunner *runner, const Clock &clock, Millis patience, Handlers handlers)
    : m_runner(runner)
    , m_clock(clock)
    , m_patience(patience)
    , m_handlers(std::move(handlers))
{}

template<typename Work, typename Handler>
void BatchTracker::runErrand(Stage stage, Work work, Handler handler)
{
    ++m_errands;
    m_runner->dispatch([this, &service = m_runner->serviceFor(stage), work = std::move(work),
                        handler](const std::stop_token &stop) {
        return [this, handler, result = work(service, stop)]() mutable {
            --m_errands;
            if (m_hasLeft)
                return;
            handler(std::move(result));
            m_handlers.onReturn();
        };
    });
}

void BatchTracker::submit(Stage stage, const BatchTicket &ticket, std::vector<BatchItem> items)
{
    Tracked &batch = m_batches[ticket.label] = {stage, ticket, m_clock.now()};
    if (m_isCancelling || m_hasLeft) {
        end(batch, refusedWith({FaultKind::Cancelled, Tr::tr("The request was not sent.")}));
        return;
    }
    runErrand(
        stage,
        [label = ticket.label, items = std::move(items)](const BatchService &service,
                                                         const std::stop_token &stop) {
            return service.submit(label, items, stop);
        },
        [this, &batch](const Submission &submission) { takeSubmission(batch, submission); });
}

void BatchTracker::follow(Stage stage, const BatchTicket &ticket)
{
    m_batches[ticket.label] = {stage, ticket, m_clock.now(), m_clock.now()};
}

void BatchTracker::poll()
{
    if (m_hasLeft)
        return;
    for (auto &[stage, traces] : std::exchange(m_traces, {})) {
        const auto discard = [traces = std::move(traces)](const BatchService &service,
                                                          const std::stop_token &stop) {
            service.discard(traces, stop);
            return std::monostate();
        };
        runErrand(stage, discard, [](std::monostate) {});
    }
    for (auto &[label, batch] : m_batches) {
        if (batch.dueAt && *batch.dueAt <= m_clock.now())
            ask(batch);
    }
}

std::optional<TimePoint> BatchTracker::nextPoll() const
{
    std::optional<TimePoint> next;
    for (const auto &[label, batch] : m_batches) {
        if (batch.dueAt && !m_hasLeft)
            next = std::min(next.value_or(*batch.dueAt), *batch.dueAt);
    }
    return next;
}

void BatchTracker::cancelAll()
{
    m_isCancelling = true;
    for (auto &[label, batch] : m_batches) {
        batch.since = m_clock.now();
        if (batch.dueAt)
            batch.dueAt = m_clock.now();
    }
}

bool BatchTracker::keepsRunGoing() const
{
    const auto isAwaited = [this](const auto &entry) {
        const Tracked &batch = entry.second;

        // One that is not known to be ours cannot be cancelled.
        const bool waits = m_isCancelling ? !batch.ticket.id.empty() : m_waits;
        return batch.dueAt && (waits || !batch.wasSeen);
    };
    return !m_hasLeft && (m_errands > 0 || std::ranges::any_of(m_batches, isAwaited));
}

int BatchTracker::finishedItems() const
{
    int finished = 0;
    for (const auto &[label, batch] : m_batches)
        finished += std::clamp(batch.finished, 0, batch.ticket.size);
    return finished;
}

void BatchTracker::ask(Tracked &batch)
{
    batch.dueAt.reset();
    if (batch.ticket.id.empty()) {
        runErrand(
            batch.stage,
            [ticket = batch.ticket](const BatchService &service, const std::stop_token &stop) {
                return service.find(ticket, stop);
            },
            [this, &batch](const OrFault<BatchSearch> &search) { takeSearch(batch, search); });
        return;
    }

    // One that has ended may refuse to be cancelled, so its state has the last word.
    const auto work = [id = batch.ticket.id, cancels = m_isCancelling && !batch.wasCancelled](
                          const BatchService &service, const std::stop_token &stop) {
        const bool hasCancelled = cancels && service.cancel(id, stop);
        return std::pair(hasCancelled, service.look(id, stop));
    };
    runErrand(batch.stage, work, [this, &batch](std::pair<bool, OrFault<BatchState>> result) {
        batch.wasCancelled = batch.wasCancelled || result.first;
        takeState(batch, std::move(result.second));
    });
}

void BatchTracker::takeSubmission(Tracked &batch, const Submission &submission)
{
    if (!submission.fault) {
        batch.wasSeen = true;
        name(batch, submission.id);
    } else if (!submission.mayExist) {
        end(batch, refusedWith(*submission.fault));
        return;
    }
    askAgainLater(batch);
}

void BatchTracker::takeSearch(Tracked &batch, const OrFault<BatchSearch> &search)
{
    if (!search) {
        takeFault(batch, search.error());
        return;
    }

    const TimePoint now = m_clock.now();
    batch.failingSince.reset();
    batch.wasSeen = search->isUnsure;
    if (!search->id.empty()) {
        name(batch, search->id);
    } else if (!search->isUnsure) {
        batch.missingSince = batch.missingSince.value_or(now);
        if (now - *batch.missingSince >= timeToAppear) {
            BatchState state = refusedWith(
                {FaultKind::Interrupted, Tr::tr("The batch did not reach the provider; try again.")});
            state.traces = search->traces;
            end(batch, std::move(state));
            return;
        }
    }
    askAgainLater(batch);
}

void BatchTracker::takeState(Tracked &batch, OrFault<BatchState> state)
{
    if (!state) {
        takeFault(batch, state.error());
    } else if (state->isGarbled) {
        takeGarbled(batch, *std::move(state));
    } else if (state->hasEnded) {
        end(batch, *std::move(state));
    } else {
        batch.wasSeen = true;
        batch.failingSince.reset();
        batch.finished = state->finished;
        askAgainLater(batch);
    }
}

void BatchTracker::takeGarbled(Tracked &batch, BatchState state)
{
    constexpr int mostDownloads = 3;
    if (++batch.garbledDownloads < mostDownloads) {
        batch.dueAt = m_clock.now() + 1s;
    } else if (m_isCancelling) {
        // The provider's copy stays, as the only one of what was not read.
        state.traces.clear();
        state.others = {.fault = Fault{FaultKind::Cancelled, Tr::tr("The batch was cancelled.")},
                        .mayBeBilled = true};
        end(batch, std::move(state));
    } else {
        m_handlers.onStuck(
            {FaultKind::Interrupted, Tr::tr("The batch has ended, but not all of its answers can be read; "
                                            "resume later, or cancel it to keep those that can.")});
    }
}

void BatchTracker::takeFault(Tracked &batch, const Fault &fault)
{
    const TimePoint now = m_clock.now();
    batch.failingSince = batch.failingSince.value_or(now);
    if (fault.httpStatus == 404 && (m_isCancelling || now - batch.ticket.sentAt > timeKept)) {
        const Fault gone{FaultKind::BatchExpired, Tr::tr("The provider no longer has the batch; try again.")};
        end(batch, {.hasEnded = true, .others = {.fault = gone, .mayBeBilled = true}});
    } else if (fault.httpStatus == 404) {
        m_handlers.onStuck(
            {fault.kind,
             Tr::tr(
                 "The provider does not know the batch; resume with the key that sent it, or cancel it.")});
    } else if (isPassing(fault.kind) && (m_waits || m_isCancelling)
               && now - *batch.failingSince < m_patience) {
        askAgainLater(batch);
    } else {
        m_handlers.onStuck(fault);
    }
}

void BatchTracker::name(Tracked &batch, const std::string &id) const
{
    batch.ticket.id = id;
    m_handlers.onNamed(batch.ticket);
}

void BatchTracker::askAgainLater(Tracked &batch)
{
    batch.dueAt = m_clock.now() + std::clamp<Millis>((m_clock.now() - batch.since) / 10, 1s, 1min);
}

void BatchTracker::end(const Tracked &batch, BatchState state)
{
    const auto ended = m_batches.extract(batch.ticket.label);
    if (!state.traces.isEmpty())
        m_traces.emplace_back(ended.mapped().stage, state.traces);
    m_handlers.onEnded(ended.mapped().ticket, std::move(state));
}

} // namespace cw

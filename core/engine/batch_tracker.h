#pragma once

#include "core/base/clock.h"
#include "core/engine/batch_runner.h"

namespace cw {

/// Follows batches at their provider from the sending to the end. It knows no steps and no ledger.
class BatchTracker
{
public:
    struct Handlers
    {
        std::function<void(const BatchTicket &)> onNamed;

        /// Also for one that turns out never to have been made, which counts as refused.
        std::function<void(const BatchTicket &, BatchState)> onEnded;

        /// The batch goes on, but this run cannot follow it.
        std::function<void(const Fault &)> onStuck;

        /// After every errand.
        std::function<void()> onReturn;
    };

    /// The runner may be null if there will be no batches. The patience is for an outage.
    BatchTracker(BatchRunner *runner, const Clock &clock, Millis patience, Handlers handlers);

    void submit(Stage stage, const BatchTicket &ticket, std::vector<BatchItem> items);

    /// For one that an earlier run has sent, or may have.
    void follow(Stage stage, const BatchTicket &ticket);

    /// Asks after those whose time has come, and has the provider delete those that have ended. Call it only
    /// when their results are stored.
    void poll();
    std::optional<TimePoint> nextPoll() const;

    /// Those that it has or gets.
    void cancelAll();

    /// From now on it is enough to have seen each batch under way.
    void stopWaiting() { m_waits = false; }

    /// Nothing more is asked, and no handler is called.
    void leave() { m_hasLeft = true; }

    bool keepsRunGoing() const;
    int finishedItems() const;

private:
    struct Tracked
    {
        Stage stage = Stage::Chunk;
        BatchTicket ticket;
        TimePoint since;
        std::optional<TimePoint> dueAt; ///< Empty during an errand, and once it is stuck.
        std::optional<TimePoint> missingSince;
        std::optional<TimePoint> failingSince;
        bool wasSeen = false;
        bool wasCancelled = false;
        int finished = 0;
        int garbledDownloads = 0;
    };

    /// The work takes the service and a stop token, and the handler its result.
    template<typename Work, typename Handler>
    void runErrand(Stage stage, Work work, Handler handler);

    void ask(Tracked &batch);
    void takeSubmission(Tracked &batch, const Submission &submission);
    void takeSearch(Tracked &batch, const OrFault<BatchSearch> &search);
    void takeState(Tracked &batch, OrFault<BatchState> state);
    void takeGarbled(Tracked &batch, BatchState state);
    void takeFault(Tracked &batch, const Fault &fault);

    void name(Tracked &batch, const std::string &id) const;
    void askAgainLater(Tracked &batch);
    void end(const Tracked &batch, BatchState state);

    BatchRunner *m_runner;
    const Clock &m_clock;
    Millis m_patience;
    Handlers m_handlers;
    std::map<std::string, Tracked> m_batches; ///< By label.
    std::vector<std::pair<Stage, QStringList>> m_traces;
    int m_errands = 0;
    bool m_waits = true;
    bool m_isCancelling = false;
    bool m_hasLeft = false;
};

} // namespace cw

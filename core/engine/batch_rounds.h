#pragma once

#include "core/engine/batch_tracker.h"
#include "core/engine/bookkeeper.h"

#include <set>

namespace cw {

/// Sends all the steps that are ready as a round of batches, and takes their replies. The next round waits
/// until the last has ended.
class BatchRounds
{
public:
    /// The scheduler's own, which outlive this.
    struct Parts
    {
        const Job &job;
        Recorder &recorder;
        Progression &progression;
        Referee &referee;
        Bookkeeper &books;
        const Clock &clock;
        BatchRunner *runner = nullptr; ///< Null in a run that neither sends nor collects batches.
        Recorder::Continuation proceed;
        std::function<void(StatusChanged)> endRun;
    };

    explicit BatchRounds(Parts parts);

    /// Takes up the batches of earlier runs, once the steps are queued.
    void resume();

    /// True if the run has no batches, or if only a few merges and repairs are waiting.
    bool letsStepsGoAtOnce() const;

    /// For when nothing else is under way.
    void sendRound();

    BatchTracker &tracker() { return m_tracker; }

    /// How many requests are at the provider.
    int pending() const;

    /// For the end of a run that leaves them there.
    void releaseSteps();

private:
    struct Passenger : Flight
    {
        bool isWanted = true; ///< Its step still needs this reply.
    };
    using Load = std::vector<std::pair<StepId, Flight>>;

    const Plan &plan() const { return m_parts.recorder.state().plan; }

    bool isReady(StepId id) const;

    /// Rounds are hours apart, so what one has taught must outlive the process.
    void keepMemory(BatchPlace &place, const Step &step) const;
    void restoreMemories();

    /// The prompts of the steps that fit the budget, with their reservations made. None if a step had to be
    /// split first.
    Load gather();
    void sendBatch(Load load);
    void storeName(const BatchTicket &ticket);
    void collect(const BatchTicket &ticket, BatchState state);
    Ruling ruleOnReply(Step step, const Flight &flight, const Reply &reply);

    /// Returns the wait before the next round.
    Millis noteRefusal(const BatchTicket &ticket, const Fault &fault);

    Parts m_parts;
    bool m_sendsBatches;
    RetryPolicy m_retry;
    BatchTracker m_tracker;
    std::map<std::string, std::vector<Passenger>> m_batches; ///< By label.
    std::set<std::string> m_inherited; ///< The labels of those that an earlier run has sent.
    std::set<StepId> m_hadReply;
    std::size_t m_mostInRound =
        std::numeric_limits<std::size_t>::max(); ///< An account may have only so much waiting.
    int m_refusalsInRow = 0;
    QString m_untoldRefusal;
};

} // namespace cw

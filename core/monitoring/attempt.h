#pragma once

#include "core/base/exchange.h"
#include "core/plan/step.h"
#include "core/provider/batch_service.h"

namespace cw {

struct StepMemory;

enum class Outcome : std::uint8_t {
    Running,
    Accepted,
    Rejected, ///< The answer failed a check.
    Split,
    Continued, ///< It was cut off and kept, and the rest is asked for.
    Faulted,
    Abandoned, ///< By a cancel or a crash.
};

inline constexpr auto outcomeNames = std::to_array<Named<Outcome>>({
    {Outcome::Running, "running"},
    {Outcome::Accepted, "accepted"},
    {Outcome::Rejected, "rejected"},
    {Outcome::Split, "split"},
    {Outcome::Continued, "continued"},
    {Outcome::Faulted, "faulted"},
    {Outcome::Abandoned, "abandoned"},
});

/// The adjustment of a request for one unit whose first answer was in doubt.
inline constexpr std::string_view unitAlone = "doubtful_unit_alone";

/// All that a later process needs to take up a request that went in a batch.
struct BatchPlace
{
    BatchTicket ticket;

    // Both are for this request while it is at the provider, and then for the step's next one.
    QByteArray digest; ///< Of what is asked. The step may have changed by the time of a resume.
    std::shared_ptr<const StepMemory> memory; ///< Null if there is nothing to remember.
};

/// One line of the ledger: one request. Its prompt and reply are in the store.
struct Attempt
{
    int id = 0; ///< Its place in the session's ledger.
    StepId step;
    ByteRange source;   ///< Less than the step's after a split.
    int knownUnits = 0; ///< Of that source, which it was not asked for.
    QString provider;
    QString model;
    std::string adjustment; ///< How it differs from the attempt before, such as "enhanced_context".

    TimePoint startedAt;
    Millis runTime{0}; ///< When it started, counting only the time that the session has been running.
    int lane = 0;      ///< Attempts that are under way together have different lanes, from 0.
    QString worker;    ///< Who took it from the queue. From then on, the times above say when.

    std::optional<BatchPlace> batch; ///< Then it outlives its run, and has no lane and no latency.

    Outcome outcome = Outcome::Running;
    std::string cause; ///< The name of the fault or finding, if it was not accepted.
    QString message;
    StopReason stop = StopReason::None;
    QString requestId;
    Millis latency{0};
    std::optional<Millis> firstToken;
    std::optional<Millis> retryDelay; ///< The wait before the step is tried again.

    Usage usage; ///< While it runs, the prompt by our own count.
    bool usageIsEstimated = true;
    std::optional<Money> cost; ///< Empty for an unpriced model.

    // What the budget needs to know.
    Tokens promptSent; ///< By our own count.
    Tokens outputLimit;
    Money highestCost; ///< The cost, or the worst case while part of the bill is unseen.

    bool awaitsBatch() const { return batch && outcome == Outcome::Running; }
};

} // namespace cw

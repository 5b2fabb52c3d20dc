#pragma once

#include "core/engine/circuit_breaker.h"

#include <map>

namespace cw {

/// Tells a provider that is down from a chunk that it cannot digest. An outage must not use up the attempts
/// of the chunks that it hits, and one bad chunk must not pass for an outage.
class ProviderHealth
{
public:
    explicit ProviderHealth(const Settings &settings);

    struct Blame
    {
        bool isExcused = false; ///< The failure costs the step no attempt.
        bool opensBreaker = false;
        std::vector<StepId>
            outageFailures; ///< Steps whose failures have turned out to be the start of an outage.
    };

    struct Circumstances
    {
        TimePoint now;
        bool wasProbe = false;
        std::optional<TimePoint> oldestOpenRequest; ///< When the longest-running other request began.
    };

    Blame noteFault(StepId step, const Fault &fault, const Circumstances &circumstances);

    /// Any whole reply counts, however poor. True if it closes the breaker.
    bool noteReply();

    const CircuitBreaker &breaker() const { return m_breaker; }
    bool hasFailed(StepId step) const { return m_records.contains(step); }

    /// Set once the endpoint has failed enough without ever answering. Steps that were tried may then use up
    /// their attempts, but the rest are not worth starting.
    std::optional<Fault> hopelessFault() const;

private:
    struct Record
    {
        int repliesAtLastFailure = 0;
        TimePoint lastFailedAt;
        bool isSuspect = false; ///< It failed again after others had succeeded.
    };

    bool isOnlyWaitingItsTurn(const Fault &fault, const Record &record, const Circumstances &circumstances);

    CircuitBreaker m_breaker;
    std::optional<TimePoint> m_firstAskedToWait;
    int m_replies = 0;
    int m_faultsBeforeAnyReply = 0;
    Fault m_lastFault;
    std::map<StepId, Record> m_records;
    std::vector<StepId> m_failedSinceLastReply;
};

/// Whether the same request may fare better later.
bool isPassing(FaultKind kind);

/// Whether every request will fail until the user acts.
bool stopsRun(FaultKind kind);

} // namespace cw

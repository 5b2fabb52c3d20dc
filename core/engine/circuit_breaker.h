#pragma once

#include "core/monitoring/run_event.h"

namespace cw {

/// Opens after failures in a row, pauses, and lets probes through. A failed probe opens it again, for twice
/// as long; three successes close it.
class CircuitBreaker
{
public:
    explicit CircuitBreaker(const Settings &settings);

    BreakerState stateAt(TimePoint now) const;
    bool isClosed() const { return !m_isTripped; }
    TimePoint pausedUntil() const { return m_pausedUntil; }
    int threshold() const { return m_threshold; }

    /// How many requests may be under way.
    int concurrency(int most) const { return m_isTripped ? std::min(most, 1 + m_probesPassed) : most; }

    /// True if this closes it.
    bool noteSuccess();

    /// True if this opens it. Of the requests that fail while it is open, only probes count.
    bool noteFailure(TimePoint now, bool wasProbe);

    /// Whether nothing has succeeded for longer than the user wants to wait.
    bool hasGivenUp(TimePoint now) const { return m_downSince && now - *m_downSince >= m_patience; }

private:
    int m_threshold;
    Millis m_firstPause;
    Millis m_longestPause;
    Millis m_patience;

    bool m_isTripped = false;
    int m_failuresInARow = 0;
    int m_probesPassed = 0;
    Millis m_pause{0};
    TimePoint m_pausedUntil;
    std::optional<TimePoint> m_downSince;
};

} // namespace cw

#include "core/engine/circuit_breaker.h"

#include "core/config/run_settings.h"

namespace cw {

CircuitBreaker::CircuitBreaker(const Settings &settings)
    : m_threshold(static_cast<int>(settings.get(keys::breakerThreshold)))
    , m_firstPause(std::max<qint64>(2 * settings.get(keys::initialDelayMs), 100))
    , m_longestPause(settings.get(keys::breakerMaxPauseMs))
    , m_patience(settings.get(keys::breakerGiveUpMs))
{}

BreakerState CircuitBreaker::stateAt(TimePoint now) const
{
    if (!m_isTripped)
        return BreakerState::Closed;
    return now < m_pausedUntil ? BreakerState::Open : BreakerState::Probing;
}

bool CircuitBreaker::noteSuccess()
{
    constexpr int probesToClose = 3;
    m_failuresInARow = 0;
    m_downSince.reset();
    if (!m_isTripped || ++m_probesPassed < probesToClose)
        return false;
    m_isTripped = false;
    m_pausedUntil = {};
    return true;
}

bool CircuitBreaker::noteFailure(TimePoint now, bool wasProbe)
{
    if (m_isTripped ? !wasProbe || now < m_pausedUntil : ++m_failuresInARow < m_threshold)
        return false;
    m_pause = std::min(m_downSince ? 2 * m_pause : m_firstPause, m_longestPause);
    m_downSince = m_downSince.value_or(now);
    m_pausedUntil = now + m_pause;
    m_isTripped = true;
    m_probesPassed = 0;
    return true;
}

} // namespace cw

#include "core/base/clock.h"

#include <algorithm>

namespace cw {

TimePoint wallTime()
{
    return std::chrono::floor<Millis>(std::chrono::system_clock::now());
}

SystemClock::SystemClock()
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { std::exchange(m_ring, {})(); });
}

TimePoint SystemClock::now() const
{
    return m_wallStart + std::chrono::floor<Millis>(std::chrono::steady_clock::now() - m_steadyStart);
}

void SystemClock::setAlarm(TimePoint time, std::function<void()> ring)
{
    m_ring = std::move(ring);
    m_timer.start(std::clamp(time - now(), Millis(0), Millis(std::numeric_limits<int>::max())));
}

void SystemClock::clearAlarm()
{
    m_timer.stop();
}

} // namespace cw

#pragma once

#include "core/base/units.h"

#include <QTimer>

#include <functional>

namespace cw {

/// The time of day, for records.
TimePoint wallTime();

/// The time and one alarm. Tests put a virtual one in its place.
class Clock
{
public:
    virtual ~Clock() = default;

    /// Never goes back.
    virtual TimePoint now() const = 0;

    /// Replaces the alarm that was set before.
    virtual void setAlarm(TimePoint time, std::function<void()> ring) = 0;
    virtual void clearAlarm() = 0;
};

/// Rings in the event loop of the thread that made it.
class SystemClock final : public Clock
{
public:
    SystemClock();

    TimePoint now() const override;
    void setAlarm(TimePoint time, std::function<void()> ring) override;
    void clearAlarm() override;

private:
    TimePoint m_wallStart = wallTime();
    std::chrono::steady_clock::time_point m_steadyStart = std::chrono::steady_clock::now();
    QTimer m_timer;
    std::function<void()> m_ring;
};

} // namespace cw

#pragma once

// Events and states in plain words, for the window and the terminal.

#include "core/monitoring/session_state.h"

namespace cw {

enum class Tone : std::uint8_t { Routine, Notable, Warning, Failure };

struct Narration
{
    Tone tone = Tone::Routine;
    QString text;
    std::optional<StepId> step;
};

/// Empty for an event that is not worth a line. The state already holds the event.
std::optional<Narration> narrate(const RunEvent &event, const SessionState &state);

/// "38 of 50 requests a minute · provider healthy"
QString describeThrottle(const Throttle &throttle, TimePoint now);

QString statusLabel(SessionStatus status);

} // namespace cw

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

/// A sum, "free" or "unpriced".
QString costLabel(std::optional<Money> cost);

/// Of a share from 0 to 1.
QString percentage(double share);

/// "4,812 sentences compared, 3 asked for again, 1 to look at". Empty if nothing was compared with the
/// source.
QString checkSummary(ResultForm form, const AssemblyQuality &quality, int askedAgain);

/// "gpt-4.1", or the name of a built-in model.
QString modelLabel(const Settings &settings);

} // namespace cw

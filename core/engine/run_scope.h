#pragma once

#include "core/plan/step.h"

namespace cw {

/// Which steps a run takes on.
struct RunScope
{
    enum class Mode : std::uint8_t {
        Continue,      ///< Ask for what is missing or failed.
        Again,         ///< Ask anew. The old answer stays unless a whole new one arrives.
        AgainInHalves, ///< The same, with each step split first.
    };

    std::vector<StepId> only; ///< Empty for the whole session, which is always continued.
    Mode mode = Mode::Continue;
};

} // namespace cw

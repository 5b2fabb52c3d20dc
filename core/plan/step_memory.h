#pragma once

#include "core/plan/prompt.h"
#include "core/quality/answer_check.h"

namespace cw {

/// What the attempts at a step's open segment have taught.
struct StepMemory
{
    int strikes = 0;
    int continuations = 0;
    Adjustments adjustments;
    std::string adjustment;              ///< The name of the latest.
    std::optional<Verdict> bestDoubtful; ///< Stands, flagged, if nothing better comes.
};

} // namespace cw

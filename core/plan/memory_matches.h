#pragma once

// What a job takes from its translation memory.

#include "core/plan/plan.h"

namespace cw {

/// Answers each open unit that the memory has. A short one needs its neighbours to be there too, and none may
/// go against the glossary.
void applyMemory(const Job &job, Plan &plan);

/// Near matches for the segment's text, as they stand in a prompt.
std::string memoryExamples(const Job &job, StepId id, const Segment &segment);

} // namespace cw

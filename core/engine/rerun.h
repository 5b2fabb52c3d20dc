#pragma once

#include "core/engine/run_scope.h"
#include "core/plan/plan.h"

namespace cw {

/// The step as it is asked for anew. One that has no whole answer to go back to keeps what a person has
/// decided.
Step stepForRerun(const Job &job, const Step &step, const RunScope &scope);

/// The new answer where no person has decided, and elsewhere as a version beside theirs. One that is itself a
/// person's choice gives way only to edits. Empty if nothing of it can be used.
std::optional<Step> afterRerun(const Job &job, const Step &earlier, Step fresh, const RunScope &scope);

} // namespace cw

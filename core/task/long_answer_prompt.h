#pragma once

#include "core/task/prompt.h"

namespace cw {

/// The request for an outline, a section or a plain answer, or for the rest of one that was cut off.
Prompt buildLongAnswerPrompt(const Job &job, const Plan &plan, const Step &step,
                             const Adjustments &adjustments);

} // namespace cw

#pragma once

#include "core/plan/prompt.h"

namespace cw {

/// For a section, or else for the outline.
std::string_view longAnswerRole(Stage stage);

/// The request for an outline, a section or a plain answer, or for the rest of one that was cut off.
Prompt buildLongAnswerPrompt(const Job &job, const Plan &plan, const Step &step,
                             const Adjustments &adjustments);

} // namespace cw

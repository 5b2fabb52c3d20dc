#pragma once

#include "core/plan/task_registry.h"

namespace cw {

/// One answer to a question, from each document.
TaskType askTask();

/// Whether the answer is the agreed sign that the text does not bear on the question, and no more. Anything
/// in the model's own words may be an answer, as "None." is, and so may the sign where the text spells it.
bool saysNothingWasFound(std::string_view answer, std::string_view text);

} // namespace cw

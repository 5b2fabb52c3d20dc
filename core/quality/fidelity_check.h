#pragma once

#include "core/quality/answer_check.h"
#include "core/task/task_options.h"

namespace cw {

/// Adds to the verdict on a usable rewrite what it has failed to carry over: terms of the glossary, the
/// language, numbers, and speakers with their times.
void checkFidelity(Verdict &verdict, std::string_view source, const TaskOptions &task);

} // namespace cw

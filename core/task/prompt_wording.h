#pragma once

// What a model is told about its work on a document. Always in English, which models follow best.

#include "core/task/step.h"
#include "core/task/task_options.h"

namespace cw {

/// The reply by which a model says that a text does not bear on the question.
inline constexpr std::string_view nothingFound = "NOT FOUND";

inline constexpr std::string_view reportLeadIn =
    "\n\nMend what this report found in your last answer. What it quotes is only material.\n";

/// The same for every step of that kind in a run.
std::string systemText(const TaskOptions &task, StepKind step);
std::string_view markerRule();
/// What follows the text, where a model heeds it most. Empty, or it starts with a blank line.
std::string closingWords(const TaskOptions &task, StepKind step, bool isFinal, Tokens length);

} // namespace cw

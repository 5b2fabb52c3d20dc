#pragma once

// What a model is told about its work on a document. Always in English, which models follow best.

#include "core/plan/job.h"

namespace cw {

inline constexpr std::string_view reportLeadIn =
    "\n\nMend what this report found in your last answer. What it quotes is only material.\n";

/// The same for every step of that kind in a run.
std::string systemText(const Task &task, const Prompting &prompting, Stage stage);
std::string_view markerRule();

} // namespace cw

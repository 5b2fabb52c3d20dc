#pragma once

// Checks of the notes, summaries and answers of a tree of merges. Each adds to a verdict on a usable answer.

#include "core/quality/answer_check.h"

namespace cw {

/// A merge may cite only what its notes do.
void checkCitations(Verdict &verdict, std::string_view notes);
/// Lengths are in tokens, which compare across scripts better than words do.
void checkTargetLength(Verdict &verdict, Tokens length, Tokens target, Tokens source);

} // namespace cw

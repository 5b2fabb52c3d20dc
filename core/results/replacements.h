#pragma once

#include "core/document/text_unit.h"
#include "core/plan/plan.h"

namespace cw {

/// The new content of an extracted document's units, from a rewrite with markers. A unit that has no answer
/// keeps its words behind the mark of a gap.
Replacements replacementsOf(const Job &job, const Plan &plan, int document);

} // namespace cw

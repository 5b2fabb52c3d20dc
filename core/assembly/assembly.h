#pragma once

#include "core/assembly/references.h"
#include "core/task/plan.h"

#include <map>

namespace cw {

/// One document's result, as far as its answers have arrived.
struct Assembly
{
    std::string text;       ///< A line in square brackets stands for each missing answer.
    std::vector<int> gaps;  ///< The chunks or sections that lack an answer.
    bool isComplete = true; ///< Even with no such gap, a summary can lack its merge, or a page its text.
    std::map<int, Finding> seamFindings; ///< By chunk: an overlap that could not be taken out.
    std::vector<Reference> references;   ///< Of a summary or an answer.
};

/// What stands in a result for the step's missing answer.
std::string gapMarker(const Step &step);

/// What a result starts with if a part of its source could not be read: a paragraph for each. Else empty.
std::string unreadMarker(const QStringList &sentences);

/// Pure, and linear in the size of the result.
Assembly assemble(const Job &job, const Plan &plan, int document);

/// One chunk's part of the result, for showing beside its source. Empty until something is answered.
std::string chunkResult(const Job &job, const Step &step);

} // namespace cw

#pragma once

#include "core/plan/job.h"
#include "core/results/assembly.h"

#include <span>

namespace cw {

struct ReferencedText
{
    std::string text;
    std::vector<Reference> references; ///< In order.
};

/// Puts pages or sections in the place of the chunks that a summary or an answer cites. Where a statement's
/// own words show which passage of the chunk it rests on, the reference is to that passage. A text that cites
/// nothing gets a reference at each line for which such a passage is found in the chunks that gave notes.
ReferencedText withReferences(const JobDocument &entry, std::string_view text,
                              std::span<const int> notedChunks = {});

} // namespace cw

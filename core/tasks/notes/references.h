#pragma once

#include "core/plan/job.h"
#include "core/results/assembly.h"
#include "core/tasks/notes/cited_chunks.h"

#include <span>

namespace cw {

struct ReferencedText
{
    std::string text;
    std::vector<Reference> references; ///< In order.
    int statements = 0;                ///< That could be checked.
    QStringList unsupported;
};

/// Puts pages or sections in the place of the chunks that a summary or an answer cites, and takes its quotes
/// out. A reference is to the passage that a quote or the statement's own words show, or else to the chunk. A
/// statement that cites nothing is looked for in the chunks that gave notes. One that nothing bears out is
/// marked instead, unless it is a person's.
ReferencedText withReferences(const CitedChunks &chunks, std::string_view text,
                              std::span<const int> notedChunks = {}, bool isPersons = false);

} // namespace cw

#pragma once

#include "core/task/job.h"

#include <span>

namespace cw {

struct Reference
{
    ByteRange label;  ///< In the result, inside the brackets.
    ByteRange source; ///< In the document.
};

struct ReferencedText
{
    std::string text;
    std::vector<Reference> references; ///< In order.
};

/// "p. 12", "pp. 12–15" or "§ Title". Empty if the document has neither pages nor a heading there.
QString placeLabel(const Document &document, ByteRange range);

/// Puts pages or sections in the place of the chunks that a summary or an answer cites. Where a statement's
/// own words show which passage of the chunk it rests on, the reference is to that passage. A text that cites
/// nothing gets a reference at each line for which such a passage is found in the chunks that gave notes.
ReferencedText withReferences(const JobDocument &entry, std::string_view text,
                              std::span<const int> notedChunks = {});

} // namespace cw

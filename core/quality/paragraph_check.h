#pragma once

#include "core/base/units.h"

#include <vector>

namespace cw {

struct ParagraphLoss
{
    ByteRange source;
    bool isMerged = false; ///< Its text seems to be there, but run into the paragraph before.
    bool isLast = false;
};

/// The paragraphs of the source that a rewrite lacks, in order. Where the rewrite keeps the wording they are
/// found by their words, and otherwise by the number and the lengths of the paragraphs.
std::vector<ParagraphLoss> findLostParagraphs(std::string_view source, std::string_view answer);

} // namespace cw

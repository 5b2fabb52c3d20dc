#pragma once

#include "core/document/document.h"

namespace cw {

/// The paragraphs, list items and rows in the range as they are written, markup and all. These are the units
/// of a text that travels without markers.
std::vector<ByteRange> writtenUnitsIn(const Document &document, ByteRange range);

struct UnitPair
{
    ByteRange source; ///< In the document.
    ByteRange answer;
};

/// Finds those units in a new text for the range. Where its paragraphs or lines cannot be told to be theirs,
/// one pair spans several units.
std::vector<UnitPair> pairUnits(const Document &document, ByteRange range, std::string_view answer);

} // namespace cw

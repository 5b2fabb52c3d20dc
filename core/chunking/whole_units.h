#pragma once

// What belongs together, and is not cut if it fits in a chunk.

#include "core/chunking/ruler.h"
#include "core/document/document.h"

namespace cw {

constexpr bool isKeptWhole(BlockKind kind)
{
    return kind != BlockKind::Paragraph && kind != BlockKind::Quote;
}

/// If such a block is too large, its lines are kept whole instead.
constexpr bool isMadeOfLines(BlockKind kind)
{
    return kind == BlockKind::Code || kind == BlockKind::Table || kind == BlockKind::Markup;
}

inline bool isCsvRow(const Document &document, BlockIndex index)
{
    return document.format.syntax == TextSyntax::Rows && !document.extraction && index != noBlock
           && document.blocks[index].depth > 0;
}

/// The largest block or line that a cut at the end of the range would divide, that starts in the range and
/// that fits the limit. A paragraph counts only if it starts at or before `paragraphsUpTo`.
std::optional<ByteRange> wholeUnitAcross(const Document &document, const Ruler &ruler, ByteRange range,
                                         const Extent &limit, std::optional<ByteOffset> paragraphsUpTo);

/// The start of the headings right above the offset, or the offset if there are none. Looks no further back
/// than the first heading that starts before `bound`.
ByteOffset withHeadingsAbove(const Document &document, ByteOffset offset, ByteOffset bound);

/// The header and rule of the table among whose rows the offset lies, with the last line end.
std::optional<ByteRange> tableHeaderAbove(const Document &document, ByteOffset offset);

/// From the offset to the end of its line, less the line end. Stops at `bound`.
ByteRange restOfLine(const Document &document, ByteOffset offset, ByteOffset bound);

/// The same for a row of a table, which in CSV can have several lines.
ByteRange restOfRow(const Document &document, ByteOffset offset, ByteOffset bound);

} // namespace cw

#pragma once

#include "core/base/units.h"

#include <QString>

#include <optional>

namespace cw {

/// Stored by number: add new kinds at the end.
enum class CutKind : std::uint8_t {
    EndOfText,
    Heading,
    Paragraph,
    CodeBlock,
    JsonObject,
    XmlTag,
    Sentence,
    Line,
    Word,
    Grapheme,
    CodePoint,
    Pinned,
};

/// A cut made because the limit left no better place.
bool isForced(CutKind kind);
QString cutLabel(CutKind kind);

/// As in exported chunks, such as "code_block".
std::string_view cutName(CutKind kind);

struct Cut
{
    ByteOffset offset = 0;
    CutKind kind = CutKind::EndOfText;
};

struct Chunk
{
    ByteRange range;           ///< Overlap included.
    ByteOffset ownedBegin = 0; ///< Where the overlap ends.
    Tokens tokens;             ///< Of the whole range, counted on its own.
    CutKind endsAt = CutKind::EndOfText;
    std::optional<ByteRange> tableHeader; ///< Of a table that began in an earlier chunk.

    ByteRange overlap() const { return {range.begin, ownedBegin}; }
    ByteRange owned() const { return {ownedBegin, range.end}; }
    bool operator==(const Chunk &) const = default;
};

} // namespace cw

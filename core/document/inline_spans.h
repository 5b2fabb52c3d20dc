#pragma once

#include "core/document/document.h"

namespace cw {

enum class SpanKind : std::uint8_t { Emphasis, Strong, Link, Image, Code, Strikethrough };

struct InlineSpan
{
    SpanKind kind = SpanKind::Emphasis;
    ByteRange range; ///< Its words, without the marks round them.

    bool operator==(const InlineSpan &) const = default;
};

/// The formatting inside a block, each span before those inside it. Worked out when asked for, so a link that
/// is defined in another block is not seen.
std::vector<InlineSpan> inlineSpans(const Document &document, const Block &block);

} // namespace cw

#pragma once

#include "core/document/document.h"

#include <functional>
#include <span>

namespace cw {

class BlockBuilder;

/// What md4c reports of running text. It says where text lies, but not where the syntax round it does.
struct InlineEvent
{
    enum class Kind : std::uint8_t { Text, Html, Enter, Leave };
    enum class Span : std::uint8_t { Emphasis, Strong, Deletion, Link, Picture, Code };

    Kind kind = Kind::Text;
    Span span = Span::Emphasis;
    ByteRange range; ///< Of text or HTML.
};

/// Is given each block that holds no other, with its events. A table has those of the paragraph that it ends.
using LeafVisitor = std::function<void(const Block &, std::span<const InlineEvent>)>;

/// CommonMark by md4c, with front matter, footnotes and GitHub's tables.
void findMarkdownBlocks(std::string_view text, BlockBuilder &blocks, const LeafVisitor &visit = {});

/// Zero if the text has none.
ByteOffset frontMatterEnd(std::string_view text);

} // namespace cw

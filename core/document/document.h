#pragma once

#include "core/base/units.h"
#include "core/document/memo.h"
#include "core/document/text_unit.h"
#include "core/text/text_form.h"

#include <QString>

#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace cw {

/// What shows the structure in a document's text.
enum class TextSyntax : std::uint8_t {
    Plain,
    Markdown,
    Rows, ///< Of cells between separators.
    JsonData,
    Xml,
    Code,
    None, ///< The text was drawn from a file that holds the structure.
};

/// What a document's format is like. Code outside core/formats asks this, and never which format it is.
struct DocumentFormat
{
    std::string_view name = "text"; ///< Stores keep it.
    TextSyntax syntax = TextSyntax::Plain;
    bool isBinary = false;
    bool hasPages = false;      ///< Even with no page break.
    bool hasNavigation = false; ///< What is removed from its text is that, and not headers and footers.

    bool operator==(const DocumentFormat &) const = default;
};

enum class BlockKind : std::uint8_t {
    Paragraph,
    Heading,
    ListItem,
    Code, ///< A code block in prose, or a definition in a source file.
    Table,
    Record, ///< A JSON value or member, or an XML element.
    Quote,
    Markup, ///< Front matter, raw HTML or link definitions in Markdown.
    Footnote,
    Cue, ///< Of subtitles.
};

using BlockIndex = std::uint32_t;
inline constexpr BlockIndex noBlock = std::numeric_limits<BlockIndex>::max();

/// Its page, heading path and inline spans are looked up from its range, which keeps it small.
struct Block
{
    BlockKind kind = BlockKind::Paragraph;
    std::uint8_t depth = 0; ///< How many blocks it lies in.
    bool tight = false;     ///< A line of plain text with no blank line above it.
    bool leadsIn = false;   ///< Belongs with what follows, as a caption or a line that ends in a colon does.
    BlockIndex parent = noBlock;
    ByteRange range; ///< With its indentation and marks, without its last line end.
};

using Blocks = std::vector<Block>;

struct Heading
{
    ByteOffset begin = 0;
    ByteRange title;
    int level = 1;
    std::optional<std::uint32_t> parent; ///< An index into the outline.
};

struct Extraction;

/// Immutable once read, and shared between threads.
struct Document
{
    QString name; ///< For people to read.
    QString path; ///< Empty for text that came from no file.
    DocumentFormat format;
    TextForm form;
    std::string text;                   ///< Valid UTF-8, with no byte order mark.
    Blocks blocks;                      ///< In order of their starts, each before the blocks inside it.
    std::vector<Heading> outline;       ///< In order.
    std::vector<ByteOffset> pageBreaks; ///< Where each page after the first starts.
    std::shared_ptr<const Extraction> extraction; ///< Null if the file is its own text.
    Memo<std::vector<TextUnit>> ownUnits;         ///< For unitsOf(), in a file that is its own text.

    /// The last block that starts at or before the offset, or noBlock. It may have ended by then.
    BlockIndex blockBefore(ByteOffset offset) const;

    /// The innermost block that holds the offset, or noBlock.
    BlockIndex blockAt(ByteOffset offset) const;

    /// The last heading that starts at or before the offset, or null.
    const Heading *headingBefore(ByteOffset offset) const;

    /// Counted from 1. Nothing if the document has no pages.
    std::optional<int> pageAt(ByteOffset offset) const;

    /// The titles of the headings above the offset, outermost first.
    std::vector<std::string> headingPathAt(ByteOffset offset) const;
};

/// A UUID derived from the text.
QString documentId(const Document &document);

} // namespace cw

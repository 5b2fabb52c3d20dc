#pragma once

#include "core/base/units.h"
#include "core/document/memo.h"

#include <QString>

#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace cw {

enum class DocumentFormat : std::uint8_t {
    // A file of one of these is its own text.
    PlainText,
    Markdown,
    JsonData,
    Xml,
    SourceCode,
    Csv,
    // From these the text is extracted.
    Srt,
    Vtt,
    Html,
    Epub,
    Docx,
    Odt,
    Pdf,
};

enum class LineEnd : std::uint8_t { Lf, CrLf, Cr };

/// How the file spelled its text, so that a rewrite can be saved the same way.
struct TextForm
{
    std::string encoding = "UTF-8";
    bool byteOrderMark = false;
    LineEnd lineEnd = LineEnd::Lf; ///< The commonest one. The text keeps its own.

    bool operator==(const TextForm &) const = default;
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
    ByteRange range;          ///< With its indentation and marks, without its last line end.
    std::uint32_t anchor = 0; ///< Its place in the file. In a text file, the number of its first line.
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
struct MarkdownIndex;

/// Immutable once read, and shared between threads.
struct Document
{
    QString name; ///< For people to read.
    QString path; ///< Empty for text that came from no file.
    DocumentFormat format = DocumentFormat::PlainText;
    TextForm form;
    std::string text;                   ///< Valid UTF-8, with no byte order mark.
    Blocks blocks;                      ///< In order of their starts, each before the blocks inside it.
    std::vector<Heading> outline;       ///< In order.
    std::vector<ByteOffset> pageBreaks; ///< Where each page after the first starts.
    std::shared_ptr<const Extraction> extraction; ///< Null if the file is its own text.
    Memo<MarkdownIndex> markdownIndex;            ///< For core/marking, since only a rewrite needs it.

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

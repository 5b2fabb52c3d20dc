#pragma once

#include "core/base/units.h"

#include <QString>

#include <string>
#include <vector>

namespace cw {

enum class DocumentFormat : std::uint8_t { PlainText, Markdown, Json, Xml, SourceCode };

enum class LineEnd : std::uint8_t { Lf, CrLf, Cr };

/// How the file spelled its text, so that a rewrite can be saved the same way.
struct TextForm
{
    std::string encoding = "UTF-8";
    bool byteOrderMark = false;
    LineEnd lineEnd = LineEnd::Lf; ///< The commonest one. The text keeps its own.

    bool operator==(const TextForm &) const = default;
};

enum class BlockKind : std::uint8_t { Paragraph, Heading, ListItem, Code, Table, Record };

struct Block
{
    BlockKind kind = BlockKind::Paragraph;
    ByteRange range;
};

/// Immutable once read, and shared between threads.
struct Document
{
    QString name; ///< For people to read.
    QString path; ///< Empty for text that came from no file.
    DocumentFormat format = DocumentFormat::PlainText;
    TextForm form;
    std::string text; ///< Valid UTF-8, with no byte order mark.
    std::vector<Block> blocks;

    /// The titles of the headings above the offset, outermost first.
    std::vector<std::string> headingPathAt(ByteOffset offset) const;
};

/// A UUID derived from the text.
QString documentId(const Document &document);

} // namespace cw

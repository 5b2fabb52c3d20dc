#pragma once

// The words of a document apart from its format, so that a rewrite can change the one and keep the other.

#include "core/base/units.h"

#include <QFlags>

#include <map>
#include <string>
#include <variant>
#include <vector>

namespace cw {

enum class MarkKind : std::uint8_t {
    Open,   ///< Starts a stretch of formatting, or a link.
    Close,  ///< Ends the innermost open one.
    Object, ///< A picture, an equation, a note's reference: something that a rewrite must carry along.
};

/// How formatted words look, as far as a reviewer has to see it.
enum class Emphasis : std::uint8_t {
    Bold = 1,
    Italic = 2,
    Underline = 4,
    Struck = 8,
    Raised = 16,
    Lowered = 32,
    Code = 64,
    Link = 128,
};
using Emphases = QFlags<Emphasis>;

/// What stands round struck words in a text that was drawn from a file.
inline constexpr std::string_view struckSign = "~~";

struct InlineMark
{
    MarkKind kind = MarkKind::Object;
    ByteRange range;   ///< What stands for it in the document's text. Mostly empty.
    Emphases emphases; ///< Of the words after an opening one in a file that is not its own text.

    bool operator==(const InlineMark &) const = default;
};

/// Where a unit lies in its file.
struct Locator
{
    std::uint32_t part =
        0; ///< From 1: an entry of Extraction::parts, or the page of a PDF. Zero in a file of one part.
    std::uint32_t offset = 0; ///< In the bytes of that part as UTF-8. Zero if it is not known.

    bool operator==(const Locator &) const = default;
};

/// A paragraph, heading, cell or cue: running text that is replaced as a whole. Code is in no unit.
struct TextUnit
{
    ByteRange range;               ///< Never blank, and with no white space at its edges.
    std::vector<InlineMark> marks; ///< In order, properly nested, and within the range or at its edges.
    Locator locator;

    bool operator==(const TextUnit &) const = default;
};

/// An index into TextUnit::marks.
using MarkIndex = std::size_t;

/// A unit's new content: plain words between its marks. Each mark is there once, and they nest properly,
/// though not always in their old order.
using UnitContent = std::vector<std::variant<std::string, MarkIndex>>;

/// By the index of the unit. A unit that is not named stays as it is.
using Replacements = std::map<std::size_t, UnitContent>;

enum class RewriteLayout : std::uint8_t {
    Replace,
    Bilingual,   ///< Each new text follows its source.
    Tracked,     ///< As revisions where the file can hold those, and else like the first.
    ReviewTable, ///< In a table for a reviewer, and not in the file.
    Reflowed,    ///< Like the first, but a PDF gets new pages.
};

} // namespace cw

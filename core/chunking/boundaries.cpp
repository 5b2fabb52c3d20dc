#include "core/chunking/boundaries.h"

#include "core/base/text.h"
#include "core/chunking/unicode_breaks.h"
#include "core/chunking/whole_units.h"
#include "core/text/lines.h"
#include "core/text/sentences.h"

namespace cw {
namespace {

constexpr std::size_t farthestSkip = 1024;

CutKind edgeKind(const Document &document, BlockIndex index)
{
    const BlockKind kind = document.blocks[index].kind;
    if (kind == BlockKind::Heading)
        return CutKind::Heading;
    if (isCsvRow(document, index))
        return CutKind::Line;
    if (kind == BlockKind::Record)
        return document.format.syntax == TextSyntax::Xml ? CutKind::XmlTag : CutKind::JsonObject;
    const bool followsCode = index > 0 && document.blocks[index - 1].kind == BlockKind::Code;
    return kind == BlockKind::Code || followsCode ? CutKind::CodeBlock : CutKind::Paragraph;
}

/// Whether the text before the offset looks like the end of a statement, an object or an element. This finds
/// them in a document of another format, and inside a block that is too large.
bool followsEndOf(CutKind kind, std::string_view text, ByteOffset offset)
{
    const std::string_view near =
        text.substr(offset - std::min(offset, farthestSkip), std::min(offset, farthestSkip));
    const std::string_view before = near.substr(0, near.find_last_not_of(" \t\r\n") + 1);
    const std::string_view gap = near.substr(before.size());
    switch (kind) {
    case CutKind::CodeBlock:
        return std::ranges::count(gap, '\n') >= (before.ends_with('}') || before.ends_with(';') ? 1 : 2);
    case CutKind::JsonObject:
        return before.ends_with("},") || (before.ends_with('}') && gap.find('\n') != std::string_view::npos);
    case CutKind::XmlTag:
        return before.ends_with('>')
               && (before.ends_with("/>") || before.substr(before.rfind('<') + 1).starts_with('/'));
    default:
        return false;
    }
}

bool isLineStart(std::string_view text, ByteOffset offset)
{
    return text[offset - 1] == '\n' || (text[offset - 1] == '\r' && !text.substr(offset).starts_with('\n'));
}

bool isWordStart(std::string_view text, ByteOffset offset)
{
    return isAsciiSpace(text[offset - 1]) && offset < text.size() && !isAsciiSpace(text[offset]);
}

bool isClauseStart(std::string_view text, ByteOffset offset)
{
    const std::string_view before = text.substr(0, offset);
    if (before.back() == ' ')
        return before.ends_with(", ") || before.ends_with("; ") || before.ends_with(": ");
    return !isAscii(before.back())
           && (before.ends_with("，") || before.ends_with("、") || before.ends_with("；"));
}

/// For addresses and minified code, which have no spaces.
bool followsSeparator(std::string_view text, ByteOffset offset)
{
    const char byte = text[offset - 1];
    return byte == ',' || byte == ';' || byte == '/' || byte == '&' || byte == '>' || byte == '}'
           || byte == ')';
}

std::optional<ByteOffset> lastWhere(std::string_view text, ByteRange window, auto test)
{
    for (ByteOffset offset = window.end; offset > window.begin; --offset) {
        if (test(text, offset))
            return offset;
    }
    return std::nullopt;
}

std::optional<ByteOffset> firstWhere(std::string_view text, ByteRange window, auto test)
{
    for (ByteOffset offset = std::max<ByteOffset>(window.begin, 1); offset < window.end; ++offset) {
        if (test(text, offset))
            return offset;
    }
    return std::nullopt;
}

class BoundarySearch
{
public:
    BoundarySearch(const Document &document, ByteRange window, ByteOffset chunkBegin)
        : m_document(document)
        , m_text(document.text)
        , m_window(window)
        , m_chunkBegin(chunkBegin)
        , m_lastBlock(document.blockBefore(window.end))
        , m_tail(window)
    {
        for (BlockIndex index = m_lastBlock; index != noBlock && !m_inside; index = block(index).parent) {
            const ByteRange range = block(index).range;
            if (range.end > window.end)
                m_inside = block(index).kind;
            m_tail.begin = std::max(m_tail.begin, m_inside ? range.begin : range.end);
        }
    }

    std::optional<Cut> last(CutKind kind) const
    {
        switch (kind) {
        case CutKind::Heading:
        case CutKind::Paragraph:
            return lastEdge(kind);
        case CutKind::Sentence:
            if (const auto start = isLineByLine() ? std::nullopt : lastSentenceStart(m_text, m_tail))
                return Cut{*start, kind};
            return lastEdge(kind);
        case CutKind::Line:
            return lastLine();
        case CutKind::Word:
            return lastWord();
        default:
            return lastEndOf(kind);
        }
    }

private:
    const Block &block(BlockIndex index) const { return m_document.blocks[index]; }
    bool isLineByLine() const { return m_inside && isMadeOfLines(*m_inside); }

    /// The outermost block round this one that the chunk holds whole and must not cut, or else itself.
    BlockIndex outermostWhole(BlockIndex index) const
    {
        for (BlockIndex parent = block(index).parent; parent != noBlock; parent = block(parent).parent) {
            if (block(parent).range.begin < m_chunkBegin || block(parent).range.end > m_window.end)
                break;
            if (isKeptWhole(block(parent).kind))
                index = parent;
        }
        return index;
    }

    /// Lower is better. Nothing if the start of this block will not do.
    std::optional<int> rankOfEdge(BlockIndex index, CutKind wanted) const
    {
        const Block &next = block(index);
        const Block &previous = block(index > 0 ? index - 1 : 0);
        if (index > 0 && (previous.kind == BlockKind::Heading || previous.range.begin == next.range.begin))
            return std::nullopt;
        if (wanted == CutKind::Heading) {
            const Heading *heading = m_document.headingBefore(next.range.begin);
            return heading && heading->begin == next.range.begin ? std::optional(heading->level)
                                                                 : std::nullopt;
        }
        const bool anyWillDo = wanted == CutKind::Paragraph || wanted == CutKind::Sentence;
        const bool matches = anyWillDo || edgeKind(m_document, index) == wanted
                             || (m_document.format.syntax == TextSyntax::Plain
                                 && followsEndOf(wanted, m_text, next.range.begin));
        if (!matches)
            return std::nullopt;
        const bool belongsWithPrevious = index > 0 && (previous.leadsIn || next.parent == index - 1);
        return next.depth * 4 + (belongsWithPrevious ? 2 : 0) + (next.tight ? 1 : 0);
    }

    std::optional<Cut> lastEdge(CutKind wanted) const
    {
        BlockIndex best = noBlock;
        int bestRank = std::numeric_limits<int>::max();
        // Counting down from the first block wraps round to noBlock.
        for (BlockIndex index = m_lastBlock; index != noBlock && bestRank > 0; --index) {
            index = outermostWhole(index);
            if (block(index).range.begin <= m_window.begin)
                break;
            if (const auto rank = rankOfEdge(index, wanted); rank && *rank < bestRank) {
                best = index;
                bestRank = *rank;
            }
        }
        return best == noBlock ? std::nullopt
                               : std::optional(Cut{block(best).range.begin, edgeKind(m_document, best)});
    }

    std::optional<Cut> lastEndOf(CutKind kind) const
    {
        if (const auto edge = lastEdge(kind))
            return edge;
        if (kind == CutKind::CodeBlock && m_inside == BlockKind::Record)
            return std::nullopt;
        const bool needsLineStart = kind == CutKind::CodeBlock || (isLineByLine() && lastLine());
        const auto found =
            lastWhere(m_text, m_tail, [kind, needsLineStart](std::string_view text, ByteOffset offset) {
                const char before = text[offset - 1];
                return (before == '\n' || (!needsLineStart && (before == ',' || before == '>')))
                       && followsEndOf(kind, text, offset);
            });
        return found ? std::optional(Cut{*found, kind}) : std::nullopt;
    }

    std::optional<Cut> lastLine() const
    {
        const auto found = lastWhere(m_text, m_tail, isLineStart);
        // In a paragraph, the end of a line is no better than any other space.
        return found ? std::optional(
                           Cut{*found, m_inside == BlockKind::Paragraph ? CutKind::Word : CutKind::Line})
                     : std::nullopt;
    }

    std::optional<Cut> lastWord() const
    {
        auto found = lastWhere(m_text, {m_tail.end - m_tail.size() / 2, m_tail.end}, isClauseStart);
        if (!found && isUnspacedScript(m_text, m_tail.end))
            found = dictionaryWordStart(m_text, m_tail.end);
        if (!found || *found <= m_tail.begin)
            found = lastWhere(m_text, m_tail, isWordStart);
        if (!found)
            found = lastWhere(m_text, m_tail, followsSeparator);
        return found ? std::optional(Cut{*found, CutKind::Word}) : std::nullopt;
    }

    const Document &m_document;
    std::string_view m_text;
    ByteRange m_window;
    ByteOffset m_chunkBegin;
    BlockIndex m_lastBlock;
    ByteRange m_tail;                  ///< The part of the window after the last start or end of a block.
    std::optional<BlockKind> m_inside; ///< The block that the window ends in.
};

} // namespace

std::optional<Cut> lastBoundary(const Document &document, CutKind kind, ByteRange window,
                                ByteOffset chunkBegin)
{
    return BoundarySearch(document, window, chunkBegin).last(kind);
}

ByteOffset firstBoundary(const Document &document, ByteRange window)
{
    const std::string_view text = document.text;
    const ByteOffset before = window.begin - std::min<ByteOffset>(window.begin, 1);
    const BlockIndex around = document.blockBefore(before);
    const BlockIndex next = around + 1;
    const ByteOffset edge =
        next < document.blocks.size() ? std::min(document.blocks[next].range.begin, window.end) : window.end;
    const bool isProse = around != noBlock && !isMadeOfLines(document.blocks[around].kind);

    if (isCsvRow(document, around) && document.blocks[around].range.end <= window.end)
        return edge;
    // A part of a code block would bring a closing fence without its opening one, and a table's rows no
    // header.
    if (!isProse && around != noBlock && document.format.syntax == TextSyntax::Markdown
        && document.blocks[around].range.end <= window.end)
        return edge;
    if (const auto start = isProse ? firstSentenceStart(text, {before, edge})
                                   : firstWhere(text, {window.begin, edge}, isLineStart);
        start && ByteRange{*start, edge}.of(text).find_first_not_of(" \t\r\n>") != std::string_view::npos)
        return *start;
    if (edge < window.end || (!isProse && isLineStart(text, window.end)))
        return edge;
    if (isUnspacedScript(text, window.begin))
        return firstWhere(text, window, isClauseStart).value_or(window.begin);
    return firstWhere(text, window, isWordStart).value_or(window.begin);
}

CutKind edgeKindAt(const Document &document, ByteOffset offset)
{
    const BlockIndex index = document.blockBefore(skipSpace(document.text, offset));
    return index != noBlock && document.blocks[index].range.begin >= offset ? edgeKind(document, index)
                                                                            : CutKind::Line;
}

ByteOffset skipSpace(std::string_view text, ByteOffset offset)
{
    const std::size_t spaces = leadingRun(text.substr(offset, farthestSkip), isAsciiSpace).size();
    return spaces < farthestSkip ? offset + spaces : offset;
}

} // namespace cw

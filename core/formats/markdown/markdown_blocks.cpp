#include "core/formats/markdown/markdown_blocks.h"

#include "core/formats/markdown/markdown_syntax.h"
#include "core/text/lines.h"

#include <utility>

namespace cw {
namespace {

/// What is left of a line once the marks of the quotes and list items round it have been taken.
class LineRest
{
public:
    LineRest(std::string_view text, const Line &line)
        : m_text(line.range().of(text))
    {
        skipSpace();
    }

    std::string_view text() const { return m_text; }
    bool blank() const { return m_text.empty(); }
    std::size_t indent() const { return m_column - m_taken; }
    bool isIndentedCode() const { return indent() >= 4; }
    bool startsQuote() const { return !isIndentedCode() && m_text.starts_with('>'); }

    void takeColumns(std::size_t columns) { m_taken += std::min(columns, indent()); }

    void takeMark(std::size_t bytes)
    {
        m_text.remove_prefix(bytes);
        m_column += bytes;
        m_taken = m_column;
        skipSpace();
    }

private:
    void skipSpace()
    {
        for (; !m_text.empty() && isAsciiSpace(m_text[0]); m_text.remove_prefix(1))
            m_column += m_text[0] == '\t' ? 4 - m_column % 4 : 1;
    }

    std::string_view m_text;
    std::size_t m_column = 0;
    std::size_t m_taken = 0;
};

class MarkdownScanner
{
public:
    MarkdownScanner(std::string_view text, LineEnd lineEnd, BlockBuilder &blocks)
        : m_text(text)
        , m_lines(text, lineEnd)
        , m_blocks(blocks)
    {}

    void run()
    {
        takeFrontMatter();
        while (!m_lines.atEnd()) {
            m_previous = std::exchange(m_line, m_lines.next());
            takeLine();
            if (!m_line.blank())
                m_end = m_line.content.end;
        }
        closeDownTo(0);
    }

private:
    enum class Leaf : std::uint8_t { None, Paragraph, Table, FencedCode, IndentedCode, Html };

    /// The indentation that a list item asks of its lines. A quote has none.
    using Container = std::optional<std::size_t>;

    void takeFrontMatter()
    {
        LineReader ahead = m_lines;
        const std::string_view opening = ahead.next().range().of(m_text);
        const std::string_view firstField = ahead.peek().content.of(m_text);
        if ((opening != "---" && opening != "+++")
            || firstField.find_first_of(":=") == std::string_view::npos)
            return;
        while (!ahead.atEnd()) {
            const ByteRange line = ahead.next().range();
            if (line.of(m_text) == opening || line.of(m_text) == "...") {
                m_blocks.open(BlockKind::Markup, 0, 1);
                m_blocks.close(line.end);
                m_lines = ahead;
                return;
            }
        }
    }

    void takeLine()
    {
        LineRest rest(m_text, m_line);
        std::size_t kept = continuedContainers(rest);
        if (kept == m_containers.size() && continuesVerbatim(rest))
            return;
        if (kept == m_containers.size() && m_leaf == Leaf::Paragraph && redefinesParagraph(rest))
            return;
        while (!rest.blank() && opensContainer(rest, kept))
            kept = m_containers.size();
        if (rest.blank())
            closeDownTo(kept);
        else
            takeLeaf(rest, kept);
    }

    std::size_t continuedContainers(LineRest &rest) const
    {
        std::size_t count = 0;
        for (const Container &itemIndent : m_containers) {
            if (itemIndent ? !rest.blank() && rest.indent() < *itemIndent : !rest.startsQuote())
                break;
            if (!itemIndent)
                rest.takeMark(1);
            rest.takeColumns(itemIndent.value_or(1));
            ++count;
        }
        return count;
    }

    bool continuesVerbatim(const LineRest &rest)
    {
        switch (m_leaf) {
        case Leaf::FencedCode:
            if (!rest.isIndentedCode() && markdown::closesFence(rest.text(), m_leafEnd))
                closeLeaf(m_line.content.end);
            return true;
        case Leaf::Html:
            if (m_leafEnd.empty())
                return !rest.blank();
            if (rest.text().find(m_leafEnd) != std::string_view::npos)
                closeLeaf(m_line.content.end);
            return true;
        case Leaf::IndentedCode:
            return rest.blank() || rest.isIndentedCode();
        default:
            return false;
        }
    }

    /// An underline makes a heading of the text above it, and a rule makes a table's header of the last line.
    bool redefinesParagraph(const LineRest &rest)
    {
        if (rest.blank() || rest.isIndentedCode())
            return false;
        if (const int level = markdown::underlineLevel(rest.text());
            level > 0 && !markdown::isLinkDefinition(m_previous.content.of(m_text))) {
            m_blocks.current().kind = BlockKind::Heading;
            addToOutline(m_text.substr(m_paragraphText, m_end - m_paragraphText), level);
            closeLeaf(m_line.content.end);
            return true;
        }
        if (!markdown::isTableRule(rest.text()) || !markdown::listMarker(rest.text()).empty())
            return false;
        if (m_blocks.current().range.begin < m_previous.begin) {
            closeLeaf(m_text.find_last_not_of(" \t\r\n", m_previous.begin - 1) + 1);
            m_blocks.open(BlockKind::Table, m_previous.begin, m_previous.number);
        }
        m_blocks.current().kind = BlockKind::Table;
        m_leaf = Leaf::Table;
        return true;
    }

    bool opensContainer(LineRest &rest, std::size_t kept)
    {
        if (rest.isIndentedCode() || kept + 1 >= BlockBuilder::maxDepth)
            return false;
        if (rest.startsQuote()) {
            rest.takeMark(1);
            rest.takeColumns(1);
            openContainer(kept, BlockKind::Quote, std::nullopt);
            return true;
        }
        const std::string_view marker = markdown::listMarker(rest.text());
        if (marker.empty() || markdown::isThematicBreak(rest.text()))
            return false;
        const bool mayInterrupt =
            marker != rest.text() && (marker.size() == 1 || marker == "1." || marker == "1)");
        if (m_leaf == Leaf::Paragraph && kept == m_containers.size() && !mayInterrupt)
            return false;
        const std::size_t markerEnd = rest.indent() + marker.size();
        rest.takeMark(marker.size());
        const std::size_t padding = rest.blank() || rest.indent() > 4 ? 1 : rest.indent();
        rest.takeColumns(padding);
        openContainer(kept, BlockKind::ListItem, markerEnd + padding);
        return true;
    }

    void takeLeaf(const LineRest &rest, std::size_t kept)
    {
        const bool continuesText =
            m_leaf == Leaf::Paragraph || (m_leaf == Leaf::Table && kept == m_containers.size());
        if ((!rest.isIndentedCode() && opensMarkedLeaf(rest.text(), kept)) || continuesText)
            return;
        if (rest.isIndentedCode()) {
            openLeaf(kept, BlockKind::Code, Leaf::IndentedCode);
        } else {
            openLeaf(kept, markdown::isLinkDefinition(rest.text()) ? BlockKind::Markup : BlockKind::Paragraph,
                     Leaf::Paragraph);
            m_paragraphText = m_line.content.end - rest.text().size();
        }
    }

    bool opensMarkedLeaf(std::string_view text, std::size_t kept)
    {
        if (isAsciiLetter(text[0]))
            return false;
        if (const auto heading = markdown::atxHeading(text)) {
            openLeaf(kept, BlockKind::Heading, Leaf::Paragraph);
            addToOutline(heading->title, heading->level);
            closeLeaf(m_line.content.end);
        } else if (const std::string_view fence = markdown::openingFence(text); !fence.empty()) {
            openLeaf(kept, BlockKind::Code, Leaf::FencedCode);
            m_leafEnd = fence;
        } else if (markdown::isThematicBreak(text)) {
            openLeaf(kept, BlockKind::Paragraph, Leaf::Paragraph);
            closeLeaf(m_line.content.end);
        } else if (const auto end = markdown::htmlBlockEnd(text, m_leaf == Leaf::Paragraph)) {
            openLeaf(kept, BlockKind::Markup, Leaf::Html);
            m_leafEnd = *end;
            if (!end->empty() && text.find(*end) != std::string_view::npos)
                closeLeaf(m_line.content.end);
        } else {
            return false;
        }
        return true;
    }

    void addToOutline(std::string_view title, int level)
    {
        const auto begin = static_cast<ByteOffset>(title.data() - m_text.data());
        if (m_containers.empty())
            m_blocks.addToOutline(m_blocks.current().range.begin, {begin, begin + title.size()}, level);
    }

    void openContainer(std::size_t kept, BlockKind kind, Container container)
    {
        closeDownTo(kept);
        m_blocks.open(kind, m_line.begin, m_line.number);
        m_containers.push_back(container);
    }

    void openLeaf(std::size_t kept, BlockKind kind, Leaf leaf)
    {
        closeDownTo(kept);
        m_blocks.open(kind, m_line.begin, m_line.number);
        m_leaf = leaf;
    }

    void closeLeaf(ByteOffset end)
    {
        m_blocks.current().leadsIn = m_leaf == Leaf::Paragraph && m_text[end - 1] == ':';
        m_blocks.close(end);
        m_leaf = Leaf::None;
    }

    void closeDownTo(std::size_t containers)
    {
        if (m_leaf != Leaf::None)
            closeLeaf(m_end);
        for (; m_containers.size() > containers; m_containers.pop_back())
            m_blocks.close(m_end);
    }

    std::string_view m_text;
    LineReader m_lines;
    BlockBuilder &m_blocks;
    Line m_line;
    Line m_previous;
    ByteOffset m_end = 0; ///< Of the last line before this one that was not blank.
    std::vector<Container> m_containers;
    Leaf m_leaf = Leaf::None;
    std::string_view m_leafEnd; ///< The fence or tag that ends the open leaf.
    ByteOffset m_paragraphText = 0;
};

} // namespace

void findMarkdownBlocks(std::string_view text, LineEnd lineEnd, BlockBuilder &blocks)
{
    MarkdownScanner(text, lineEnd, blocks).run();
}

} // namespace cw

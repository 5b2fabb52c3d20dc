#include "core/formats/markdown/markdown_blocks.h"

#include "core/formats/block_builder.h"
#include "core/formats/markdown/markdown_syntax.h"
#include "core/text/lines.h"

#include <md4c.h>

#include <map>

namespace cw {
namespace {

constexpr bool endsLine(char byte)
{
    return byte == '\n' || byte == '\r';
}

/// md4c takes any line end, whichever the file mostly has.
class Lines
{
public:
    explicit Lines(std::string_view text)
        : m_text(text)
    {}

    ByteRange at(ByteOffset offset) const
    {
        ByteRange line{offset, offset};
        while (line.begin > 0 && !endsLine(m_text[line.begin - 1]))
            --line.begin;
        while (line.end < m_text.size() && !endsLine(m_text[line.end]))
            ++line.end;
        return line;
    }

    ByteRange after(ByteRange line) const
    {
        return at(std::min(m_text.size(), line.end + (m_text.substr(line.end, 2) == "\r\n" ? 2 : 1)));
    }

    ByteRange before(ByteRange line) const
    {
        return line.begin == 0 ? line
                               : at(line.begin - (m_text.substr(0, line.begin).ends_with("\r\n") ? 2 : 1));
    }

    /// Without the marks of quotes, and the white space at its edges.
    std::string_view content(ByteRange line) const
    {
        const std::string_view text = line.of(m_text);
        const std::size_t begin = std::min(text.find_first_not_of("> \t"), text.size());
        return text.substr(begin, text.find_last_not_of(" \t") + 1 - begin);
    }

private:
    std::string_view m_text;
};

/// Places md4c's blocks by the lines of their text. The lines that are left over have no words: they are
/// rules, the definitions of links and the like.
class BlockPlacer
{
public:
    BlockPlacer(std::string_view text, BlockBuilder &blocks, const LeafVisitor &visit)
        : m_text(text)
        , m_lines(text)
        , m_blocks(blocks)
        , m_visit(visit)
    {}

    void run()
    {
        const ByteOffset start = frontMatterEnd(m_text);
        if (start > 0)
            addLeaf(BlockKind::Markup, {0, start}, {});
        const MD_PARSER parser{
            .flags = MD_FLAG_STRIKETHROUGH,
            .enter_block =
                [](MD_BLOCKTYPE type, void *detail, void *self) {
                    return static_cast<BlockPlacer *>(self)->enterBlock(type, detail);
                },
            .leave_block = [](MD_BLOCKTYPE type, void *,
                              void *self) { return static_cast<BlockPlacer *>(self)->leaveBlock(type); },
            .enter_span =
                [](MD_SPANTYPE type, void *, void *self) {
                    return static_cast<BlockPlacer *>(self)->takeSpan(InlineEvent::Kind::Enter, type);
                },
            .leave_span =
                [](MD_SPANTYPE type, void *, void *self) {
                    return static_cast<BlockPlacer *>(self)->takeSpan(InlineEvent::Kind::Leave, type);
                },
            .text =
                [](MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *self) {
                    return static_cast<BlockPlacer *>(self)->takeText(type, {text, size});
                }};
        md_parse(m_text.data() + start, static_cast<MD_SIZE>(m_text.size() - start), &parser, this);
        addLeftovers(m_text.size());
    }

private:
    /// An item of a tight list has its text in no paragraph, so that is what any text is in by default.
    struct Leaf
    {
        BlockKind kind = BlockKind::Paragraph;
        int level = 0;
        bool isFenced = false;
        ByteRange text;
        int linesBefore = 0; ///< That have no text.
        int linesAfter = 0;
    };

    // Each of md4c's callbacks returns zero to go on.

    int enterBlock(MD_BLOCKTYPE type, const void *detail)
    {
        endLeaf();
        if (type == MD_BLOCK_QUOTE || type == MD_BLOCK_LI)
            m_containers.push_back(type == MD_BLOCK_LI ? BlockKind::ListItem : BlockKind::Quote);
        else if (type == MD_BLOCK_H)
            m_leaf = {.kind = BlockKind::Heading,
                      .level = static_cast<int>(static_cast<const MD_BLOCK_H_DETAIL *>(detail)->level)};
        else if (type == MD_BLOCK_CODE)
            m_leaf = {.kind = BlockKind::Code,
                      .isFenced = static_cast<const MD_BLOCK_CODE_DETAIL *>(detail)->fence_char != 0};
        else if (type == MD_BLOCK_HTML)
            m_leaf.kind = BlockKind::Markup;
        return 0;
    }

    int leaveBlock(MD_BLOCKTYPE type)
    {
        endLeaf();
        if (type == MD_BLOCK_QUOTE || type == MD_BLOCK_LI) {
            if (m_blocks.depth() == m_containers.size())
                m_blocks.close(m_reached);
            m_containers.pop_back();
        }
        return 0;
    }

    int takeSpan(InlineEvent::Kind kind, MD_SPANTYPE type)
    {
        using enum InlineEvent::Span;
        static const std::map<MD_SPANTYPE, InlineEvent::Span> spans{
            {MD_SPAN_EM, Emphasis}, {MD_SPAN_STRONG, Strong}, {MD_SPAN_DEL, Deletion},
            {MD_SPAN_A, Link},      {MD_SPAN_IMG, Picture},   {MD_SPAN_CODE, Code}};
        if (m_visit)
            m_events.push_back({.kind = kind, .span = spans.at(type)});
        return 0;
    }

    int takeText(MD_TEXTTYPE type, std::string_view text)
    {
        // Line ends and indentation come from md4c's own strings.
        if (std::less()(text.data(), m_text.data())
            || !std::less()(text.data(), m_text.data() + m_text.size())) {
            (m_leaf.text.empty() ? m_leaf.linesBefore : m_leaf.linesAfter) += text == "\n" ? 1 : 0;
            return 0;
        }
        const ByteRange range =
            ByteRange{0, text.size()}.shifted(static_cast<ByteOffset>(text.data() - m_text.data()));
        m_leaf.text = {m_leaf.text.empty() ? range.begin : m_leaf.text.begin, range.end};
        m_leaf.linesAfter = 0;
        if (m_visit && m_leaf.kind != BlockKind::Code)
            m_events.push_back(
                {.kind = type == MD_TEXT_HTML ? InlineEvent::Kind::Html : InlineEvent::Kind::Text,
                 .range = range});
        return 0;
    }

    void endLeaf()
    {
        const Leaf leaf = std::exchange(m_leaf, {});
        if (!std::ranges::all_of(leaf.text.of(m_text), isAsciiSpace))
            place(leaf);
        m_events.clear();
    }

    void place(const Leaf &leaf)
    {
        const bool isVerbatim = leaf.kind == BlockKind::Code || leaf.kind == BlockKind::Markup;
        ByteRange first = m_lines.at(leaf.text.begin);
        ByteRange last = leaf.text.end <= first.end ? first : m_lines.at(leaf.text.end);
        for (int lines = leaf.linesBefore + (leaf.isFenced ? 1 : 0); lines > 0 && first.begin > m_reached;
             --lines)
            first = m_lines.before(first);
        for (int lines = leaf.linesAfter - (isVerbatim ? 1 : 0); lines > 0; --lines)
            last = m_lines.after(last);

        // The address of a link at the end may go on in the next line.
        if (const std::string_view rest = ByteRange{leaf.text.end, last.end}.of(m_text);
            leaf.kind == BlockKind::Paragraph && std::ranges::count(rest, '(') > std::ranges::count(rest, ')')
            && m_lines.after(last).of(m_text).find(')') != std::string_view::npos)
            last = m_lines.after(last);

        const bool isUnderlined = leaf.kind == BlockKind::Heading
                                  && !markdown::withoutContainers(first.of(m_text)).starts_with('#');
        const ByteRange title{first.begin, last.end};
        if (isUnderlined || (leaf.isFenced && isClosedBy(first, m_lines.after(last))))
            last = m_lines.after(last);
        first.begin = std::max(first.begin, m_reached);
        addLeftovers(first.begin);
        while (m_blocks.depth() < std::min(m_containers.size(), BlockBuilder::maxDepth - 1))
            m_blocks.open(m_containers[m_blocks.depth()], first.begin);
        if (leaf.kind == BlockKind::Heading && m_containers.empty()) {
            const std::string_view words = m_lines.content(title);
            const std::string_view shown =
                isUnderlined ? words
                             : markdown::atxHeading(words).value_or(markdown::AtxHeading{1, words}).title;
            m_blocks.addToOutline(
                first.begin,
                ByteRange{0, shown.size()}.shifted(static_cast<ByteOffset>(shown.data() - m_text.data())),
                leaf.level);
        }
        if (leaf.kind == BlockKind::Paragraph)
            addParagraph(first, last.end);
        else
            addLeaf(leaf.kind, {first.begin, last.end}, m_events);
    }

    bool isClosedBy(ByteRange opening, ByteRange line) const
    {
        const std::string_view fence =
            markdown::openingFence(markdown::withoutContainers(opening.of(m_text)));
        return !fence.empty() && markdown::closesFence(m_lines.content(line), fence);
    }

    /// md4c's own tables need three dashes in a rule and a blank line above them, which GitHub's do not.
    void addParagraph(ByteRange first, ByteOffset end)
    {
        ByteOffset begin = first.begin;
        const std::string_view rest = ByteRange{first.end, std::max(first.end, end)}.of(m_text);
        for (ByteRange header = rest.find('|') == std::string_view::npos ? ByteRange{end, end} : first;
             header.end < end; header = m_lines.after(header)) {
            if (markdown::isTableRule(m_lines.content(m_lines.after(header)))) {
                if (header.begin > begin)
                    addLeaf(BlockKind::Paragraph, {begin, header.begin}, m_events);
                addLeaf(BlockKind::Table, {std::max(begin, header.begin), end}, m_events);
                return;
            }
        }
        addLeaf(BlockKind::Paragraph, {begin, end}, m_events);
    }

    void addLeftovers(ByteOffset end)
    {
        for (ByteOffset next = m_reached; (next = m_text.find_first_not_of("> \t\r\n\f\v", next)) < end;) {
            const ByteRange first = m_lines.at(next);

            // md4c takes a footnote of one word for the definition of a link.
            const auto isNote = [this](ByteRange line) { return m_lines.content(line).starts_with("[^"); };
            const auto goesOn = [&](ByteRange line) {
                return line.begin < end && !m_lines.content(line).empty() && !isNote(line);
            };
            ByteRange last = first;
            while (!isNote(first) && last.end < m_text.size() && goesOn(m_lines.after(last)))
                last = m_lines.after(last);
            addLeaf(isNote(first) ? BlockKind::Paragraph : BlockKind::Markup,
                    {std::max(first.begin, m_reached), last.end}, {});
            next = last.end;
        }
    }

    void addLeaf(BlockKind kind, ByteRange range, std::span<const InlineEvent> events)
    {
        while (!range.empty() && isAsciiSpace(m_text[range.end - 1]))
            --range.end;
        if (range.empty())
            return;
        Block block = m_blocks.open(kind, range.begin);
        m_blocks.current().leadsIn = kind == BlockKind::Paragraph && range.of(m_text).ends_with(':');
        m_blocks.close(range.end);
        m_reached = block.range.end = range.end;
        if (m_visit)
            m_visit(block, events);
    }

    std::string_view m_text;
    Lines m_lines;
    BlockBuilder &m_blocks;
    const LeafVisitor &m_visit;
    std::vector<BlockKind> m_containers; ///< Each is opened with the first text in it.
    Leaf m_leaf;
    std::vector<InlineEvent> m_events;
    ByteOffset m_reached = 0;
};

} // namespace

void findMarkdownBlocks(std::string_view text, BlockBuilder &blocks, const LeafVisitor &visit)
{
    BlockPlacer(text, blocks, visit).run();
}

ByteOffset frontMatterEnd(std::string_view text)
{
    const Lines lines(text);
    ByteRange line = lines.at(0);
    const std::string_view opening = lines.content(line);
    if (!text.starts_with(opening) || (opening != "---" && opening != "+++")
        || lines.after(line).of(text).find_first_of(":=") == std::string_view::npos)
        return 0;
    while (line.end < text.size()) {
        line = lines.after(line);
        if (const std::string_view content = lines.content(line);
            line.of(text).starts_with(content) && (content == opening || content == "..."))
            return line.end;
    }
    return 0;
}

} // namespace cw

#include "core/base/byte_block.h"
#include "core/base/hardware.h"
#include "core/document/block_finders.h"
#include "core/document/lines.h"

#include <array>
#include <bit>

namespace cw {
namespace {

/// Makes a block of every top-level value, and of every member or element with its comma.
class JsonScanner
{
public:
    JsonScanner(std::string_view text, LineEnd lineEnd, BlockBuilder &blocks)
        : m_text(text)
        , m_lineCloser(lineCloser(lineEnd))
        , m_blocks(blocks)
    {}

    void run()
    {
        for (ByteOffset offset = 0; offset < m_text.size();) {
            const char byte = m_text[offset];
            if (!isAsciiSpace(byte)) {
                offset = m_end = takeToken(offset);
            } else if (byte == m_lineCloser) {
                ++m_line;
                if (m_nesting == 0)
                    closeDownTo(0, m_end);
                offset += 1 + leadingSpaces(m_text.substr(offset + 1));
            } else {
                ++offset;
            }
        }
        closeDownTo(0, m_end);
    }

private:
    ByteOffset takeToken(ByteOffset offset)
    {
        const char byte = m_text[offset];
        if (byte == ',') {
            closeDownTo(m_nesting, offset + 1);
        } else if (byte == '}' || byte == ']') {
            closeDownTo(m_nesting, m_end);
            m_nesting -= m_nesting > 0 ? 1 : 0;
            if (m_nesting == 0)
                closeDownTo(0, offset + 1);
        } else {
            if (m_blocks.depth() == m_nesting && m_nesting < BlockBuilder::maxDepth)
                m_blocks.open(BlockKind::Record, withIndentation(m_text, offset), m_line);
            if (byte == '"')
                return stringEnd(offset);
            m_nesting += byte == '{' || byte == '[' ? 1 : 0;
        }
        return offset + 1;
    }

    /// A string that is left open ends with its line, so that one bad record spoils no other.
    ByteOffset stringEnd(ByteOffset offset)
    {
        for (offset = nextStop(offset + 1); offset < m_text.size(); offset = nextStop(offset)) {
            if (m_text[offset] != '\\')
                return m_text[offset] == '"' ? offset + 1 : offset;
            offset += m_text.substr(offset + 1).starts_with(m_lineCloser) ? 1 : 2;
        }
        return m_text.size();
    }

    /// The first quote, backslash or line end from the offset on, or some offset past the text.
    ByteOffset nextStop(ByteOffset offset)
    {
        for (; offset < m_text.size(); offset = m_searched.end) {
            if (!m_searched.contains(offset)) {
                readAhead(m_text, offset);
                const ByteBlock block(m_text, offset);
                m_searched = {offset, offset + ByteBlock::size};
                m_stops = block.equalTo('"') | block.equalTo('\\') | block.equalTo(m_lineCloser);
            }
            if (const ByteMask ahead = m_stops >> (offset - m_searched.begin))
                return offset + std::countr_zero(ahead);
        }
        return offset;
    }

    void closeDownTo(std::size_t depth, ByteOffset end)
    {
        while (m_blocks.depth() > depth)
            m_blocks.close(end);
    }

    std::string_view m_text;
    char m_lineCloser;
    BlockBuilder &m_blocks;
    std::size_t m_nesting = 0;
    ByteOffset m_end = 0; ///< Of the last token.
    ByteRange m_searched;
    ByteMask m_stops = 0; ///< Among the bytes last searched.
    std::uint32_t m_line = 1;
};

/// Makes a block of every element but those in running text, such as an emphasis in a sentence.
class XmlScanner
{
public:
    XmlScanner(std::string_view text, LineEnd lineEnd, BlockBuilder &blocks)
        : m_text(text)
        , m_lineCloser(lineCloser(lineEnd))
        , m_blocks(blocks)
    {}

    void run()
    {
        ByteOffset offset = 0;
        for (ByteOffset tag = m_text.find('<'); tag != std::string_view::npos;
             tag = m_text.find('<', offset)) {
            if (!m_open.empty() && !std::ranges::all_of(m_text.substr(offset, tag - offset), isAsciiSpace))
                m_open.back().hasText = true;
            offset = takeTag(tag);
        }
        closeDownTo(0, m_text.size());
    }

private:
    struct Element
    {
        std::string_view name;
        bool isBlock = false;
        bool hasText = false;
    };

    static bool isVoidInHtml(std::string_view name)
    {
        static constexpr auto names = std::to_array<std::string_view>({"br", "hr", "img", "input", "wbr"});
        return std::ranges::find(names, name) != names.end();
    }

    static std::string_view nameIn(std::string_view tag)
    {
        return leadingRun(
            tag, [](char byte) { return !isAsciiSpace(byte) && byte != '>' && byte != '/' && byte != '<'; });
    }

    ByteOffset after(std::string_view mark, ByteOffset from) const
    {
        const ByteOffset found = m_text.find(mark, from);
        return found == std::string_view::npos ? m_text.size() : found + mark.size();
    }

    ByteOffset takeTag(ByteOffset begin)
    {
        const std::string_view tag = m_text.substr(begin);
        if (tag.starts_with("<!--"))
            return after("-->", begin);
        if (tag.starts_with("<![CDATA["))
            return after("]]>", begin);
        if (tag.starts_with("<?") || tag.starts_with("<!"))
            return after(">", begin);
        const bool closes = tag.starts_with("</");
        const std::string_view name = nameIn(tag.substr(closes ? 2 : 1));
        if (name.empty() || (isAscii(name[0]) && !isAsciiLetter(name[0]) && name[0] != '_'))
            return begin + 1;
        const ByteOffset end = after(">", begin);
        if (closes) {
            const auto element = std::ranges::find(m_open.rbegin(), m_open.rend(), name, &Element::name);
            if (element != m_open.rend())
                closeDownTo(static_cast<std::size_t>(m_open.rend() - element) - 1, end);
        } else if (m_open.size() < BlockBuilder::maxDepth) {
            openElement(name, begin);
            if (m_text[end - 2] == '/' || isVoidInHtml(name))
                closeDownTo(m_open.size() - 1, end);
        }
        return end;
    }

    void openElement(std::string_view name, ByteOffset begin)
    {
        const bool isBlock = m_open.empty() || (m_open.back().isBlock && !m_open.back().hasText);
        m_open.push_back({name, isBlock});
        if (!isBlock)
            return;
        m_line += static_cast<std::uint32_t>(
            std::ranges::count(m_text.substr(m_counted, begin - m_counted), m_lineCloser));
        m_counted = begin;
        m_blocks.open(BlockKind::Record, withIndentation(m_text, begin), m_line);
    }

    void closeDownTo(std::size_t depth, ByteOffset end)
    {
        for (; m_open.size() > depth; m_open.pop_back()) {
            if (m_open.back().isBlock)
                m_blocks.close(end);
        }
    }

    std::string_view m_text;
    char m_lineCloser;
    BlockBuilder &m_blocks;
    std::vector<Element> m_open;
    ByteOffset m_counted = 0; ///< How far lines have been counted.
    std::uint32_t m_line = 1;
};

} // namespace

CW_HOT_LOOP void findJsonBlocks(std::string_view text, LineEnd lineEnd, BlockBuilder &blocks)
{
    JsonScanner(text, lineEnd, blocks).run();
}

void findXmlBlocks(std::string_view text, LineEnd lineEnd, BlockBuilder &blocks)
{
    XmlScanner(text, lineEnd, blocks).run();
}

} // namespace cw

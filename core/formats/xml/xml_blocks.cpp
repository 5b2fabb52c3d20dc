#include "core/formats/xml/xml_blocks.h"

#include "core/text/lines.h"

namespace cw {
namespace {

/// Makes a block of every element but those in running text, such as an emphasis in a sentence.
class XmlScanner
{
public:
    XmlScanner(std::string_view text, BlockBuilder &blocks)
        : m_text(text)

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

        m_blocks.open(BlockKind::Record, withIndentation(m_text, begin));
    }

    void closeDownTo(std::size_t depth, ByteOffset end)
    {
        for (; m_open.size() > depth; m_open.pop_back()) {
            if (m_open.back().isBlock)
                m_blocks.close(end);
        }
    }

    std::string_view m_text;

    BlockBuilder &m_blocks;
    std::vector<Element> m_open;
};

} // namespace

void findXmlBlocks(std::string_view text, BlockBuilder &blocks)
{
    XmlScanner(text, blocks).run();
}

} // namespace cw

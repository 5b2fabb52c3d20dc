#include "core/formats/source_code/source_blocks.h"

#include "core/text/lines.h"

#include <array>

namespace cw {
namespace {

constexpr std::string_view tripleQuote = R"(""")";

std::size_t indentationWidth(std::string_view indentation)
{
    if (indentation.find('\t') == std::string_view::npos)
        return indentation.size();
    std::size_t width = 0;
    for (const char byte : indentation)
        width += byte == '\t' ? 8 - width % 8 : 1;
    return width;
}

bool closesDefinition(std::string_view line)
{
    return (line[0] == '}' && !line.ends_with('{')) || line == "end";
}

/// A line that carries on what stands above it, however far left it is.
bool carriesOn(std::string_view line)
{
    static constexpr auto words =
        std::to_array<std::string_view>({"else", "elif", "elsif", "except", "finally", "catch", "rescue",
                                         "end", "fi", "done", "esac", "where"});
    if (!isAsciiLower(line[0]))
        return line[0] == '}' || line[0] == ')' || line[0] == ']' || line[0] == '{';
    const std::string_view word =
        leadingRun(line, [](char byte) { return isAsciiLetter(byte) || byte == '_'; });
    return std::ranges::find(words, word) != words.end();
}

/// Directives and labels stand to the left of the code that they belong to.
bool isOutdented(std::string_view line)
{
    const bool isDirective = line.size() > 1 && line[0] == '#' && isAsciiLower(line[1]);
    return isDirective || (line.ends_with(':') && line.find_first_of(" (") == std::string_view::npos);
}

/// Whether the line opens or closes a string that may span lines.
bool togglesLongString(std::string_view line)
{
    bool toggles = false;
    for (std::size_t at = line.find(tripleQuote); at != std::string_view::npos;
         at = line.find(tripleQuote, at + tripleQuote.size())) {
        const bool isQuoted =
            at > 0 && line[at - 1] == '\'' && line.substr(at + tripleQuote.size()).starts_with('\'');
        toggles = toggles == isQuoted;
    }
    return toggles;
}

class SourceScanner
{
public:
    SourceScanner(std::string_view text, BlockBuilder &blocks)
        : m_text(text)
        , m_blocks(blocks)
    {}

    void run(LineReader lines)
    {
        bool afterBlank = true;
        bool inString = false;
        ByteOffset nextQuote = m_text.find(tripleQuote);
        while (!lines.atEnd()) {
            const Line line = lines.next();
            if (!line.blank()) {
                if (!inString)
                    takeLine(line, afterBlank);
                if (nextQuote < line.content.end) {
                    inString = inString != togglesLongString(line.content.of(m_text));
                    nextQuote = m_text.find(tripleQuote, line.content.end);
                }
                m_end = line.content.end;
            }
            afterBlank = line.blank();
        }
        closeFrom(0);
    }

private:
    void takeLine(const Line &line, bool afterBlank)
    {
        const std::string_view code = line.content.of(m_text);
        const std::size_t indent =
            indentationWidth(m_text.substr(line.begin, line.content.begin - line.begin));
        if (!m_indents.empty() && indent < m_lastIndent && isOutdented(code))
            return;
        const bool followsDefinition =
            !m_indents.empty() && indent <= m_indents.back() && (m_lastClosed || indent < m_lastIndent);
        if (m_indents.empty() || ((afterBlank || followsDefinition) && !carriesOn(code))) {
            closeFrom(indent);
            if (m_indents.size() < BlockBuilder::maxDepth) {
                m_blocks.open(BlockKind::Code, line.begin);
                m_indents.push_back(indent);
            }
        } else if (indent >= m_indents.front()) {
            closeFrom(indent + 1);
        }
        m_lastIndent = indent;
        m_lastClosed = closesDefinition(code);
    }

    void closeFrom(std::size_t indent)
    {
        for (; !m_indents.empty() && m_indents.back() >= indent; m_indents.pop_back())
            m_blocks.close(m_end);
    }

    std::string_view m_text;
    BlockBuilder &m_blocks;
    std::vector<std::size_t> m_indents; ///< Of the open blocks.
    ByteOffset m_end = 0;
    std::size_t m_lastIndent = 0;
    bool m_lastClosed = false;
};

} // namespace

void findSourceBlocks(std::string_view text, LineEnd lineEnd, BlockBuilder &blocks)
{
    SourceScanner(text, blocks).run(LineReader(text, lineEnd));
}

} // namespace cw

#include "core/formats/to_markdown.h"

#include "core/base/text.h"
#include "core/document/extraction.h"
#include "core/formats/inline_markdown.h"
#include "core/text/lines.h"

#include <span>

namespace cw {
namespace {

/// The lines of a text that are not blank, without the white space at their edges.
std::vector<std::string_view> filledLinesOf(std::string_view text)
{
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        if (!isBlank(line))
            lines.push_back(trimmed(line));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
    }
    return lines;
}

std::string joinedLines(std::string_view text, std::string_view separator)
{
    std::string joined;
    for (const std::string_view line : filledLinesOf(text))
        joined.append(joined.empty() ? "" : separator).append(line);
    return joined;
}

/// Keeps a line that is otherwise escaped from starting a list, a quote, an underline or a table's rule.
std::string withStartEscaped(std::string_view line)
{
    const std::size_t digits = leadingRun(line, isAsciiDigit).size();
    const std::string_view signs = digits > 0 ? ".)" : "-+=>:";
    const bool isMarker = digits < line.size() && signs.find(line[digits]) != std::string_view::npos
                          && (digits == 0 || digits + 1 == line.size() || isAsciiSpace(line[digits + 1]));
    return isMarker ? std::string(line).insert(digits, 1, '\\') : std::string(line);
}

bool isOrderedListMarker(std::string_view label)
{
    constexpr std::size_t mostDigits = 9;
    const std::size_t digits = leadingRun(label, isAsciiDigit).size();
    return digits > 0 && digits <= mostDigits && (label.substr(digits) == "." || label.substr(digits) == ")");
}

class MarkdownWriter
{
public:
    MarkdownWriter(const Document &document, const UnitVersions &units)
        : m_document(document)
        , m_units(units)
        , m_pictures(document)
    {}

    std::string write()
    {
        const Blocks &blocks = m_document.blocks;
        for (std::size_t index = 0; index < blocks.size(); ++index) {
            const Block &block = blocks[index];
            if (block.depth > m_containers.size())
                continue;
            m_containers.resize(block.depth);
            if (block.depth == 0)
                writePicturesBefore(block.range.begin);
            const bool hasChildren = index + 1 < blocks.size() && blocks[index + 1].depth > block.depth;
            if (hasChildren && block.kind != BlockKind::Table)
                openContainer(block);
            else
                writeBlock(block);
        }
        m_containers.clear();
        writePicturesBefore(m_document.text.size());
        return std::move(m_markdown);
    }

private:
    struct Container
    {
        std::string first; ///< Before its first line, and empty once that is written.
        std::string rest;
        bool isItem = false;
    };

    void writePicturesBefore(ByteOffset offset)
    {
        while (const std::optional<std::string> picture = m_pictures.takeBefore(offset)) {
            if (!picture->empty())
                writeLines({*picture});
        }
    }

    void openContainer(const Block &block)
    {
        if (block.kind != BlockKind::ListItem && block.kind != BlockKind::Footnote) {
            const std::string sign = block.kind == BlockKind::Quote ? "> " : "";
            m_containers.push_back({sign, sign});
            return;
        }
        const std::string_view text = block.range.of(m_document.text);
        const std::size_t indentation = leadingRun(text, isAsciiSpace).size();
        const std::string_view label =
            leadingRun(text.substr(indentation), [](char byte) { return !isAsciiSpace(byte); });
        m_labelEnd = block.range.begin + indentation + label.size();
        if (block.kind == BlockKind::Footnote) {
            m_containers.push_back({std::string(label) + ' ', "    "});
            return;
        }
        // Markdown has only bullets and numbers, so any other label follows a bullet.
        const bool isMarker = label == "-" || isOrderedListMarker(label);
        const std::string marker = isMarker ? std::string(label) + ' ' : "- ";
        m_containers.push_back({marker, std::string(marker.size(), ' '), true});
        m_waitingLabel = isMarker || label == "•" ? "" : escapedMarkdown(label) + ' ';
    }

    void writeBlock(const Block &block)
    {
        const ByteRange range{std::clamp(m_labelEnd, block.range.begin, block.range.end), block.range.end};
        if (block.kind != BlockKind::Paragraph && block.kind != BlockKind::Cue && !m_waitingLabel.empty())
            writeParagraph({});
        if (block.kind == BlockKind::Code)
            writeCode(range.of(m_document.text));
        else if (block.kind == BlockKind::Table)
            writeTable(range);
        else
            writeRunningText(block, range);
    }

    void writeRunningText(const Block &block, ByteRange range)
    {
        constexpr int deepestHeading = 6;
        const Heading *heading = m_document.headingBefore(block.range.end - 1);
        const int level = std::clamp(heading ? heading->level : 1, 1, deepestHeading);
        const auto write = [&](const std::string &text) {
            if (block.kind == BlockKind::Heading)
                writeLines({std::string(level, '#') + ' ' + joinedLines(text, " ")});
            else
                writeParagraph(text);
        };
        std::string label;
        m_units.walk(
            range, [&](std::string_view layout) { label = escapedMarkdown(layout); },
            [&](const std::vector<TextRuns> &versions, ByteOffset) {
                for (const TextRuns &version : versions)
                    write(label + markdownOf(version));
            });
        if (block.kind != BlockKind::Heading || !isBlank(label))
            write(label);
    }

    void writeParagraph(const std::string &escaped)
    {
        const std::string text = std::exchange(m_waitingLabel, {}) + std::string(trimmed(escaped));
        std::vector<std::string> lines;
        for (const std::string_view line : filledLinesOf(text)) {
            if (!lines.empty())
                lines.back() += '\\';
            lines.push_back(withStartEscaped(line));
        }
        writeLines(lines);
    }

    void writeCode(std::string_view code)
    {
        std::string fence = "```";
        for (std::size_t at = code.find(fence); at != std::string_view::npos; at = code.find(fence, at))
            fence.assign(leadingRun(code.substr(at), [](char byte) { return byte == '`'; }).size() + 1, '`');
        std::vector<std::string> lines{fence};
        for (LineReader reader(code, LineEnd::Lf); !reader.atEnd();)
            lines.emplace_back(reader.next().range().of(code));
        lines.push_back(fence);
        writeLines(lines);
    }

    void writeTable(ByteRange range)
    {
        std::string table;
        m_units.walk(
            range,
            [&](std::string_view layout) {
                // It is bars and rules, and any code in the cells, whose own bars are escaped already.
                for (std::size_t bar = layout.find('|'); bar != std::string_view::npos;
                     bar = layout.find('|')) {
                    const bool isEscaped = bar > 0 && layout[bar - 1] == '\\';
                    table += escapedMarkdown(layout.substr(0, bar - (isEscaped ? 1 : 0)))
                             + (isEscaped ? "\\|" : "|");
                    layout.remove_prefix(bar + 1);
                }
                table += escapedMarkdown(layout);
            },
            [&](const std::vector<TextRuns> &versions, ByteOffset) {
                for (const TextRuns &version : versions)
                    table +=
                        (&version == &versions.front() ? "" : " / ") + joinedLines(markdownOf(version), " ");
            });
        writeRows(filledLinesOf(table));
    }

    /// Markdown drops the cells beyond those of the header, so each row gets as many as the widest.
    void writeRows(const std::vector<std::string_view> &rows)
    {
        const auto barsIn = [](std::string_view row) {
            std::size_t bars = 0;
            for (std::size_t at = 0; at < row.size(); at += row[at] == '\\' ? 2 : 1)
                bars += row[at] == '|' ? 1 : 0;
            return bars;
        };
        std::size_t widest = 0;
        for (const std::string_view row : rows)
            widest = std::max(widest, barsIn(row));
        std::vector<std::string> lines;
        for (const std::string_view row : rows) {
            std::string &line = lines.emplace_back(row);
            for (std::size_t bars = barsIn(row); bars < widest; ++bars)
                line += lines.size() == 2 ? " --- |" : " |";
        }
        writeLines(lines);
    }

    void writeLines(const std::vector<std::string> &lines)
    {
        if (lines.empty())
            return;
        separate();
        for (const std::string &line : lines) {
            for (Container &container : m_containers)
                m_markdown += container.first.empty() ? container.rest : std::exchange(container.first, {});
            m_markdown.append(line).push_back('\n');
        }
    }

    /// A blank line, unless a list goes on. A number other than 1 could not start a list without one.
    void separate()
    {
        const auto fresh =
            std::ranges::find_if(m_containers, [](const Container &each) { return !each.first.empty(); });
        const auto depth = static_cast<std::size_t>(fresh - m_containers.begin());
        const bool continuesList =
            fresh != m_containers.end() && fresh->isItem && !m_lastItems.empty()
            && (depth < m_lastItems.size()
                    ? m_lastItems[depth]
                    : m_lastItems.back() && (fresh->first == "- " || fresh->first == "1. "));
        if (!m_markdown.empty() && !continuesList) {
            std::string blank;
            for (const Container &container : std::span(m_containers).first(depth))
                blank += container.rest;
            m_markdown.append(blank, 0, blank.rfind('>') + 1).push_back('\n');
        }
        m_lastItems.clear();
        for (const Container &container : m_containers)
            m_lastItems.push_back(container.isItem);
    }

    const Document &m_document;
    const UnitVersions &m_units;
    PictureMarkdown m_pictures;
    std::string m_markdown;
    std::vector<Container> m_containers;
    std::vector<bool> m_lastItems; ///< Which of the containers round the last lines were list items.
    std::string m_waitingLabel;
    ByteOffset m_labelEnd = 0;
};

} // namespace

std::string toMarkdown(const Document &document, const Replacements &replacements, RewriteLayout layout)
{
    const UnitVersions units(document, replacements, layout);
    return MarkdownWriter(document, units).write();
}

std::string toPlainText(const Document &document, const Replacements &replacements, RewriteLayout layout)
{
    std::string text;
    UnitVersions(document, replacements, layout)
        .walk(
            {0, document.text.size()}, [&](std::string_view between) { text += between; },
            [&](const std::vector<TextRuns> &versions, ByteOffset offset) {
                const BlockIndex block = document.blockAt(offset);
                const bool isInTable = block != noBlock && document.blocks[block].kind == BlockKind::Table;
                const std::string_view separator = isInTable ? " / " : "\n";
                for (const TextRuns &version : versions) {
                    const std::string words = plainTextOf(version);
                    text.append(&version == &versions.front() ? "" : separator)
                        .append(isInTable ? joinedLines(words, " ") : words);
                }
            });
    return text;
}

} // namespace cw

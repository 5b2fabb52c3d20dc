#include "core/marking/markdown_units.h"

#include "core/base/text.h"
#include "core/document/lines.h"
#include "core/document/markdown_syntax.h"
#include "core/marking/markdown_marks.h"

#include <QSet>

namespace cw {
namespace {

QString foldedLabel(std::string_view label)
{
    return toQString(label).simplified().toCaseFolded();
}

std::string_view withoutQuoteMarks(std::string_view line)
{
    return line.substr(std::min(line.find_first_not_of("> \t"), line.size()));
}

/// Without the marks of the quotes and list items round it.
std::string_view withoutContainers(std::string_view line)
{
    for (line = withoutQuoteMarks(line);;) {
        const std::string_view marker = markdown::listMarker(line);
        if (marker.empty())
            break;
        line = withoutQuoteMarks(line.substr(marker.size()));
    }
    const bool hasCheckBox = line.starts_with("[ ] ") || line.starts_with("[x] ") || line.starts_with("[X] ");
    return line.substr(hasCheckBox ? 4 : 0);
}

/// "{#anchor}" gives a heading its address.
std::string_view withoutAnchor(std::string_view title)
{
    return title.ends_with('}') ? title.substr(0, title.rfind("{#")) : title;
}

class UnitFinder
{
public:
    UnitFinder(const Document &document, ByteRange range, const std::function<bool(const TextUnit &)> &visit)
        : m_document(document)
        , m_text(document.text)
        , m_closer(lineCloser(document.form.lineEnd))
        , m_range(range)
        , m_visit(visit)
    {}

    void run()
    {
        const auto &blocks = m_document.blocks;
        const BlockIndex before = m_document.blockBefore(m_range.begin);
        for (std::size_t index = before == noBlock ? 0 : before;
             m_goesOn && index < blocks.size() && blocks[index].range.begin < m_range.end; ++index) {
            if (blocks[index].range.end > m_range.begin)
                takeBlock(blocks[index]);
        }
    }

private:
    ByteOffset offsetOf(std::string_view part) const
    {
        return static_cast<ByteOffset>(part.data() - m_text.data());
    }

    void takeBlock(const Block &block)
    {
        const std::string_view whole = block.range.of(m_text);
        std::string_view firstLine = trimmed(whole.substr(0, whole.find(m_closer)));
        if (block.parent != noBlock)
            firstLine = withoutContainers(firstLine);
        if (firstLine.empty())
            firstLine = whole.substr(0, 0);
        const std::string_view body = ByteRange{offsetOf(firstLine), block.range.end}.of(m_text);

        if (block.kind == BlockKind::Heading) {
            const auto heading = markdown::atxHeading(firstLine);
            offer(withoutAnchor(heading ? heading->title : body.substr(0, body.rfind(m_closer))));
        } else if (block.kind == BlockKind::Table) {
            takeRows({offsetOf(body), block.range.end});
        } else if (block.kind == BlockKind::Paragraph) {
            const std::size_t label = body.starts_with("[^") ? firstLine.find("]:") : std::string_view::npos;
            offer(label == std::string_view::npos ? body : body.substr(label + 2));
        } else if (block.kind == BlockKind::Markup && markdown::htmlBlockEnd(firstLine, false) == "") {
            // Scripts, styles, comments and preformatted text each have an end of their own.
            offer(body);
        }
    }

    void takeRows(ByteRange table)
    {
        ByteOffset begin = table.begin;
        if (m_range.begin > begin)
            begin = std::max(begin, m_text.rfind(m_closer, m_range.begin) + 1);
        while (m_goesOn && begin < std::min(table.end, m_range.end)) {
            const ByteOffset end = std::min(m_text.find(m_closer, begin), table.end);
            takeCells(withoutQuoteMarks(ByteRange{begin, end}.of(m_text)));
            begin = end + 1;
        }
    }

    void takeCells(std::string_view row)
    {
        std::size_t begin = 0;
        for (std::size_t index = 0; index <= row.size(); ++index) {
            if (index == row.size() || (row[index] == '|' && (index == 0 || row[index - 1] != '\\'))) {
                offer(row.substr(begin, index - begin));
                begin = index + 1;
            }
        }
    }

    void offer(std::string_view words)
    {
        if (!m_goesOn || isBlank(words))
            return;
        words = trimmed(words);
        const ByteRange range{offsetOf(words), offsetOf(words) + words.size()};
        if (range.end <= m_range.begin || range.begin >= m_range.end)
            return;
        const auto isDefined = [this](std::string_view label) {
            return labels().contains(foldedLabel(label));
        };
        m_goesOn = m_visit({range, markdownMarks(m_text, range, isDefined)});
    }

    const QSet<QString> &labels()
    {
        if (m_labels)
            return *m_labels;
        m_labels.emplace();
        for (const Block &block : m_document.blocks) {
            if (block.kind != BlockKind::Markup)
                continue;
            const std::string_view text = block.range.of(m_text);
            for (LineReader lines(text, m_document.form.lineEnd); !lines.atEnd();) {
                const std::string_view line = withoutQuoteMarks(lines.next().content.of(text));
                if (!line.empty() && markdown::isLinkDefinition(line))
                    m_labels->insert(foldedLabel(line.substr(1, line.find("]:") - 1)));
            }
        }
        return *m_labels;
    }

    const Document &m_document;
    std::string_view m_text;
    char m_closer;
    ByteRange m_range;
    const std::function<bool(const TextUnit &)> &m_visit;
    bool m_goesOn = true;
    std::optional<QSet<QString>> m_labels;
};

} // namespace

void forEachMarkdownUnit(const Document &document, ByteRange range,
                         const std::function<bool(const TextUnit &)> &visit)
{
    UnitFinder(document, range, visit).run();
}

} // namespace cw

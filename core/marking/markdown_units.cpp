#include "core/marking/markdown_units.h"

#include "core/base/text.h"
#include "core/formats/markdown/markdown_syntax.h"
#include "core/marking/markdown_marks.h"
#include "core/marking/unit_search.h"
#include "core/text/lines.h"

#include <QSet>

namespace cw {

/// What would otherwise be worked out from much of the document for each request.
struct MarkdownIndex
{
    QSet<QString> labels; ///< Of the links that are defined, folded.
    std::map<BlockIndex, std::vector<TextUnit>> unitsOfLongBlocks;
};

namespace {

using UnitVisitor = std::function<bool(const TextUnit &)>;

/// A block up to this size is scanned anew for each request that reaches into it, which keeps the index
/// small.
constexpr std::size_t longestRescannedBlock = 4096;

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
    UnitFinder(const Document &document, const QSet<QString> &labels, const UnitVisitor &visit)
        : m_labels(labels)
        , m_text(document.text)
        , m_closer(lineCloser(document.form.lineEnd))
        , m_visit(visit)
    {}

    /// Visits its units that reach into the range. False once the visitor has had enough.
    bool run(const Block &block, ByteRange range)
    {
        m_range = range;
        takeBlock(block);
        return m_goesOn;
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
            return m_labels.contains(foldedLabel(label));
        };
        m_goesOn = m_visit({range, markdownMarks(m_text, range, isDefined)});
    }

    const QSet<QString> &m_labels;
    std::string_view m_text;
    char m_closer;
    const UnitVisitor &m_visit;
    ByteRange m_range;
    bool m_goesOn = true;
};

QSet<QString> linkLabelsOf(const Document &document)
{
    QSet<QString> labels;
    for (const Block &block : document.blocks) {
        if (block.kind != BlockKind::Markup)
            continue;
        const std::string_view text = block.range.of(document.text);
        for (LineReader lines(text, document.form.lineEnd); !lines.atEnd();) {
            const std::string_view line = withoutQuoteMarks(lines.next().content.of(text));
            if (!line.empty() && markdown::isLinkDefinition(line))
                labels.insert(foldedLabel(line.substr(1, line.find("]:") - 1)));
        }
    }
    return labels;
}

MarkdownIndex markdownIndexOf(const Document &document)
{
    MarkdownIndex index{.labels = linkLabelsOf(document)};
    for (BlockIndex number = 0; number < document.blocks.size(); ++number) {
        const Block &block = document.blocks[number];
        if (block.range.size() <= longestRescannedBlock)
            continue;
        std::vector<TextUnit> &units = index.unitsOfLongBlocks[number];
        const UnitVisitor keep = [&units](const TextUnit &unit) {
            units.push_back(unit);
            return true;
        };
        UnitFinder(document, index.labels, keep).run(block, block.range);
    }
    return index;
}

} // namespace

void forEachMarkdownUnit(const Document &document, ByteRange range, const UnitVisitor &visit)
{
    const MarkdownIndex &index = document.markdownIndex.get([&] { return markdownIndexOf(document); });
    UnitFinder finder(document, index.labels, visit);
    const auto &blocks = document.blocks;
    const BlockIndex before = document.blockBefore(range.begin);
    for (BlockIndex number = before == noBlock ? 0 : before;
         number < blocks.size() && blocks[number].range.begin < range.end; ++number) {
        const Block &block = blocks[number];
        if (block.range.end <= range.begin)
            continue;
        const bool goesOn =
            block.range.size() <= longestRescannedBlock
                ? finder.run(block, range)
                : std::ranges::all_of(unitsReaching(index.unitsOfLongBlocks.at(number), range),
                                      std::cref(visit));
        if (!goesOn)
            return;
    }
}

} // namespace cw

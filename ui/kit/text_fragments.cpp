#include "ui/kit/text_fragments.h"

#include "core/base/text.h"
#include "ui/kit/theme.h"

#include <QPainter>
#include <QTextBoundaryFinder>

namespace cw::ui {
namespace {

constexpr std::size_t longestFragment = 3000;

bool isLineEnd(char byte)
{
    return byte == '\n' || byte == '\r';
}

ByteOffset afterLineEnd(std::string_view text, ByteOffset offset)
{
    return offset + (text.substr(offset, 2) == "\r\n" ? 2 : 1);
}

/// Past any blank lines at the offset, which is the start of a line.
ByteOffset afterBlankLines(std::string_view text, ByteOffset offset)
{
    const ByteOffset ink = text.find_first_not_of(" \t\r\n", offset);
    if (ink == std::string_view::npos)
        return text.size();
    const ByteOffset lastEnd = text.substr(offset, ink - offset).find_last_of("\r\n");
    return lastEnd == std::string_view::npos ? offset : offset + lastEnd + 1;
}

struct NextFragment
{
    ByteRange fragment;
    ByteOffset rest = 0;
    bool endsParagraph = true;
};

/// Up to the end of the paragraph, or else to the best break before the fragment grows too long.
NextFragment fragmentFrom(std::string_view text, ByteOffset begin, bool stopsAtParagraph)
{
    const ByteOffset limit = std::min(text.size(), begin + longestFragment);
    std::optional<NextFragment> best;
    for (ByteOffset at = begin; at < limit; ++at) {
        if (!isLineEnd(text[at]))
            continue;
        const ByteOffset nextLine = afterLineEnd(text, at);
        const ByteOffset nextInk = afterBlankLines(text, nextLine);
        const NextFragment found{{begin, at}, nextInk, nextInk > nextLine || nextInk == text.size()};
        if (nextInk == text.size() || (found.endsParagraph && stopsAtParagraph))
            return found;
        if (found.endsParagraph || !best || !best->endsParagraph)
            best = found;
        at = nextInk - 1;
    }
    if (limit == text.size())
        return {{begin, limit}, limit};
    if (best)
        return *best;
    const ByteOffset space = text.substr(begin, longestFragment).rfind(' ');
    const ByteOffset end = space == std::string_view::npos ? codePointStart(text, limit) : begin + space + 1;
    return {{begin, end}, end, false};
}

/// As long as the text, unit for unit, with line ends that QTextLayout knows.
QString displayText(std::string_view utf8)
{
    QString text = toQString(utf8);
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char16_t unit = text.at(at).unicode();
        if (unit == u'\r' && at + 1 < text.size() && text.at(at + 1) == u'\n')
            text[at] = u'\u200B';
        else if (unit == u'\n' || unit == u'\r')
            text[at] = QChar::LineSeparator;
        else if (unit < u' ' && unit != u'\t')
            text[at] = u' ';
    }
    return text;
}

QTextCharFormat formatOf(const TextMark &mark)
{
    using Style = TextMark::Style;
    QTextCharFormat format;
    if (mark.style == Style::Heading) {
        format.setFontWeight(QFont::DemiBold);
    } else if (mark.style == Style::Note) {
        format.setForeground(mark.colour);
        format.setFontItalic(true);
    } else {
        format.setBackground(mark.colour);
        format.setFontUnderline(mark.style == Style::Inserted);
        format.setFontStrikeOut(mark.style == Style::Deleted);
    }
    return format;
}

} // namespace

std::vector<TextRow> rowsOf(const std::array<std::string_view, 2> &columns, bool pairsParagraphs)
{
    std::vector<TextRow> rows;
    std::array<ByteOffset, 2> next{afterBlankLines(columns[0], 0), afterBlankLines(columns[1], 0)};
    std::array<bool, 2> waits{};
    while (rows.empty() || next[0] < columns[0].size() || next[1] < columns[1].size()) {
        TextRow &row = rows.emplace_back();
        for (const std::size_t side : {0U, 1U}) {
            row.fragments[side] = {next[side], next[side]};
            if (waits[side] && pairsParagraphs)
                continue;
            const NextFragment found = fragmentFrom(columns[side], next[side], pairsParagraphs);
            row.fragments[side] = found.fragment;
            next[side] = found.rest;
            waits[side] = found.endsParagraph;
        }
        row.endsParagraph = waits[0] && waits[1];
        if (row.endsParagraph)
            waits = {};
    }
    return rows;
}

LaidFragment::LaidFragment(std::string_view text, ByteRange fragment, const std::vector<TextMark> &marks,
                           const QFont &font, int width)
    : m_text(text)
    , m_fragment(fragment)
    , m_layout(displayText(fragment.of(text)), font)
    , m_width(width)
    , m_pitch(QFontMetrics(font).height() * 7 / 6)
{
    for (ByteOffset at = fragment.begin; at < fragment.end;) {
        const ByteOffset start = at;
        m_offsets.insert(m_offsets.end(), QChar::requiresSurrogates(nextCodePoint(text, at)) ? 2 : 1, start);
    }
    m_offsets.push_back(fragment.end);

    QList<QTextLayout::FormatRange> formats;
    for (const TextMark &mark : marks) {
        const int start = positionOf(mark.range.begin);
        const int length = positionOf(mark.range.end) - start;
        if (length > 0 && mark.style == TextMark::Style::Band)
            m_bands.push_back(mark);
        else if (length > 0)
            formats.append({start, length, formatOf(mark)});
    }
    const bool isRightToLeft = m_layout.text().isRightToLeft();
    QTextOption option((isRightToLeft ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignAbsolute);
    option.setTextDirection(isRightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTabStopDistance(2 * m_pitch);
    m_layout.setTextOption(option);
    m_layout.setFormats(formats);
    m_layout.setCacheEnabled(true);
    m_layout.beginLayout();
    for (QTextLine line = m_layout.createLine(); line.isValid(); line = m_layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, std::round(line.lineNumber() * m_pitch + (m_pitch - line.height()) / 2)});
    }
    m_layout.endLayout();
}

int LaidFragment::positionOf(ByteOffset offset) const
{
    const auto found = std::ranges::lower_bound(m_offsets, std::min(offset, m_fragment.end));
    return static_cast<int>(std::min<qsizetype>(found - m_offsets.begin(), m_layout.text().size()));
}

ByteOffset LaidFragment::offsetOf(int position) const
{
    return m_offsets[std::min<std::size_t>(std::max(0, position), m_offsets.size() - 1)];
}

ByteOffset LaidFragment::offsetAt(QPoint point) const
{
    const int line = std::clamp(point.y() / m_pitch, 0, m_layout.lineCount() - 1);
    const ByteOffset offset = offsetOf(m_layout.lineAt(line).xToCursor(point.x()));
    return offset > 0 && m_text.substr(offset - 1, 2) == "\r\n" ? offset - 1 : offset;
}

QRect LaidFragment::caretRect(ByteOffset offset) const
{
    const int position = positionOf(offset);
    const QTextLine line = m_layout.lineForTextPosition(position);
    return line.isValid() ? QRect(qRound(line.cursorToX(position)), line.lineNumber() * m_pitch, 2, m_pitch)
                          : QRect(0, 0, 2, m_pitch);
}

ByteOffset LaidFragment::stepFrom(ByteOffset offset, bool forwards, QTextLayout::CursorMode mode) const
{
    const int position = positionOf(offset);
    const ByteOffset found = offsetOf(forwards ? m_layout.nextCursorPosition(position, mode)
                                               : m_layout.previousCursorPosition(position, mode));
    if (found > 0 && m_text.substr(found - 1, 2) == "\r\n")
        return forwards ? found + 1 : found - 1;
    return found;
}

ByteRange LaidFragment::wordAt(ByteOffset offset) const
{
    QTextBoundaryFinder words(QTextBoundaryFinder::Word, m_layout.text());
    words.setPosition(positionOf(offset));
    const qsizetype end = words.toNextBoundary();
    if (end < 0)
        return {offset, offset};
    return {offsetOf(static_cast<int>(words.toPreviousBoundary())), offsetOf(static_cast<int>(end))};
}

void LaidFragment::paintBand(QPainter &painter, QPoint origin, const TextMark &band) const
{
    const bool isRightToLeft = m_layout.textOption().textDirection() == Qt::RightToLeft;
    const int lineStart = isRightToLeft ? m_width + space::tiny : -space::tiny;
    const int lineEnd = m_width - lineStart;
    const QRect first = caretRect(band.range.begin);
    const QRect last = caretRect(band.range.end);
    for (int y = first.top(); y <= last.top(); y += m_pitch) {
        const int from = y == first.top() && band.range.begin > m_fragment.begin ? first.left() : lineStart;
        const int to = y == last.top() && band.range.end < m_fragment.end ? last.left() : lineEnd;
        painter.fillRect(QRect(std::min(from, to), y, std::abs(to - from), m_pitch).translated(origin),
                         band.colour);
    }
}

void LaidFragment::paint(QPainter &painter, QPoint origin, ByteRange selection) const
{
    for (const TextMark &band : m_bands)
        paintBand(painter, origin, band);
    QList<QTextLayout::FormatRange> selections;
    const int start = positionOf(selection.begin);
    if (const int length = positionOf(selection.end) - start; length > 0) {
        QTextCharFormat format;
        format.setBackground(fill(Ink::Accent));
        format.setForeground(onFill());
        selections.append({start, length, format});
    }
    painter.setPen(colour(Ink::Text));
    m_layout.draw(&painter, origin, selections, painter.viewport());
}

} // namespace cw::ui

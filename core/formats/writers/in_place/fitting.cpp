#include "core/formats/writers/in_place/fitting.h"

#include "core/base/text.h"

#include <QFontMetricsF>
#include <QGlyphRun>
#include <QTextBoundaryFinder>

#include <cmath>

namespace cw::pdf {
namespace {

/// It has no colour, and so is not drawn with a painter that has no pen.
QTextCharFormat gapFor(const Run &run, double size)
{
    QTextCharFormat format;
    const QFont font = run.format.font();
    const Placement &old = run.sites.front()->placement;
    const double width = old.angle % 180 == 0 ? old.box.width() : old.box.height();
    format.setFont(font);
    format.setFontLetterSpacingType(QFont::AbsoluteSpacing);
    format.setFontLetterSpacing(width / size * shapingSize - QFontMetricsF(font).horizontalAdvance(u'i'));
    return format;
}

bool needsTallLines(QChar character)
{
    return character.isLetter() && character.script() != QChar::Script_Latin
           && character.script() != QChar::Script_Cyrillic && character.script() != QChar::Script_Greek;
}

} // namespace

FittedText::FittedText(Runs runs, double size, bool isRightToLeft)
    : m_runs(std::move(runs))
    , m_fullSize(size)
    , m_isRightToLeft(isRightToLeft)
{
    QString text;
    QList<QTextLayout::FormatRange> formats;
    for (const Run &run : m_runs) {
        formats.append({static_cast<int>(text.size()), static_cast<int>(laidOutSizeOf(run)),
                        keepsItsGlyphs(run) ? gapFor(run, size) : run.format});
        text += keepsItsGlyphs(run) ? u"i"_s : run.text;
    }
    m_hasTallLines = std::ranges::any_of(text, needsTallLines);
    m_layout = std::make_unique<QTextLayout>(
        text, m_runs.empty() ? QFont() : m_runs.front().format.font().resolve(QFont()));
    m_layout->setCacheEnabled(true);
    m_layout->setFormats(formats);
}

double FittedText::size() const
{
    return m_fullSize * (1 - (1 - smallestScale) * m_step / mostSteps);
}

qsizetype FittedText::fittedSize() const
{
    return m_lines.empty() ? 0 : m_lines.back().line.textStart() + m_lines.back().line.textLength();
}

bool FittedText::fit(std::span<const Room> rooms, int firstStep)
{
    constexpr double stepsToTighten = 6;
    for (m_step = firstStep; m_step <= mostSteps; ++m_step) {
        const double tightness = std::min(m_step / stepsToTighten, 1.0);
        if (!tryStep(rooms, tightness))
            continue;
        // Smaller type may leave room for the old distance between lines.
        return tightness == 0 || m_lines.size() < 2 || tryStep(rooms, 0) || tryStep(rooms, tightness / 2)
               || tryStep(rooms, tightness);
    }
    m_step = mostSteps;
    return false;
}

bool FittedText::tryStep(std::span<const Room> rooms, double tightness)
{
    Qt::Alignment alignment = rooms.front().alignment;
    // Qt justifies these scripts badly, by stretching their few spaces.
    if (alignment == Qt::AlignJustify && m_hasTallLines)
        alignment = m_isRightToLeft ? Qt::AlignRight : Qt::AlignLeft;
    QTextOption option(alignment == Qt::AlignJustify ? alignment : alignment | Qt::AlignAbsolute);
    option.setUseDesignMetrics(true);
    option.setTextDirection(m_isRightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
    option.setWrapMode(m_step < mostSteps ? QTextOption::WordWrap
                                          : QTextOption::WrapAtWordBoundaryOrAnywhere);
    m_layout->setTextOption(option);
    m_lines.clear();
    m_layout->beginLayout();
    bool isNarrowEnough = true;
    for (std::size_t index = 0; index < rooms.size() && isNarrowEnough; ++index)
        isNarrowEnough = fill(rooms[index], index, tightness);
    m_layout->endLayout();
    return isNarrowEnough && fittedSize() == m_layout->text().size();
}

bool FittedText::fill(const Room &room, std::size_t index, double tightness)
{
    constexpr double slack = 0.3; // Points, for boxes that were rounded.
    const double em = size();
    const double tightest = m_hasTallLines ? 1.22 : 1.12;
    const double loosest = std::max(room.pitch > 0 ? room.pitch : 1.2, tightest);
    const double pitch = em * std::lerp(loosest, tightest, tightness);
    // A single line keeps its baseline, beside whatever shares that.
    const bool isAlone = room.pitch <= 0 && room.box.height() < m_fullSize + pitch;
    const double first = room.box.top + ascent * (isAlone && m_step < mostSteps ? m_fullSize : em);
    for (int number = 0; fittedSize() < m_layout->text().size(); ++number) {
        const double baseline = first + number * pitch;
        if (number > 0 && baseline + descent * em > room.box.bottom + slack)
            break;
        Box free = room.lineBetween(baseline - ascent * em, baseline + descent * em);
        const double indent = std::max(number == 0 ? room.indent : -room.indent, 0.0);
        if (m_isRightToLeft)
            free.right = std::min(free.right, room.box.right - indent);
        else
            free.left = std::max(free.left, room.box.left + indent);
        if (free.width() < std::min(3 * em, room.box.width() / 2))
            continue;
        QTextLine line = m_layout->createLine();
        line.setLineWidth((free.width() + slack) / em * shapingSize);
        if (line.naturalTextWidth() > line.width() + 1)
            return false;
        m_lines.push_back({line, index, {free.left, baseline}});
    }
    return true;
}

std::vector<qsizetype> FittedText::breaksBackwards() const
{
    QTextBoundaryFinder finder(QTextBoundaryFinder::Line, m_layout->text());
    finder.setPosition(fittedSize());
    std::vector<qsizetype> breaks;
    for (qsizetype place = finder.isAtBoundary() ? finder.position() : finder.toPreviousBoundary();
         place >= 0; place = finder.toPreviousBoundary())
        breaks.push_back(place);
    return breaks;
}

QTransform FittedText::placeOf(const SetLine &line) const
{
    const double scale = size() / shapingSize;
    return QTransform::fromTranslate(line.origin.x(), line.origin.y())
        .scale(scale, scale)
        .translate(0, -line.line.ascent());
}

std::optional<Box> FittedText::boxOf(const SetLine &line, qsizetype begin, qsizetype end) const
{
    const int first = std::max(static_cast<int>(begin), line.line.textStart());
    const int last = std::min(static_cast<int>(end), line.line.textStart() + line.line.textLength());
    std::optional<Box> box;
    for (const QGlyphRun &run :
         first < last ? line.line.glyphRuns(first, last - first) : QList<QGlyphRun>()) {
        const QRectF bounds = placeOf(line).mapRect(run.boundingRect());
        const Box part{bounds.left(), line.origin.y() - ascent * size(), bounds.right(),
                       line.origin.y() + descent * size()};
        box = part.united(box.value_or(part));
    }
    return box;
}

} // namespace cw::pdf

#include "core/formats/subtitles/cue_wrapping.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace cw {
namespace {

/// In Latin letters, as most broadcasters have it.
constexpr int widestCueLine = 42;

/// For each offset, the width of what shows before it, and whether it lies within markup.
std::vector<std::pair<int, bool>> widthsAlong(const QString &line)
{
    static const QRegularExpression piece(uR"(</?[A-Za-z\d][^<>]*>|\{\\[^{}]*\}|&#?\w+;|\X)"_s);
    std::vector<std::pair<int, bool>> widths{{0, false}};
    for (const QRegularExpressionMatch &match : piece.globalMatch(line)) {
        const QChar first = match.capturedView().front();
        const bool isTag = match.capturedLength() > 2 && (first == u'<' || first == u'{');
        const int width = widths.back().first + (isTag ? 0 : 1) + (first.unicode() >= 0x2E80 ? 1 : 0);
        widths.insert(widths.end(), match.capturedLength() - 1, {width, true});
        widths.emplace_back(width, false);
    }
    return widths;
}

QStringList wrappedLine(const QString &line)
{
    const std::vector<std::pair<int, bool>> widths = widthsAlong(line);
    const int total = widths.back().first;
    const int count = (total + widestCueLine - 1) / widestCueLine;
    std::vector<qsizetype> breaks;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Line, line);
    while (finder.toNextBoundary() > 0) {
        if (const auto [width, isInMarkup] = widths[finder.position()];
            !isInMarkup && width > 0 && width < total)
            breaks.push_back(finder.position());
    }
    QStringList lines;
    qsizetype start = 0;
    auto next = breaks.begin();
    for (int part = 1; part < count && next != breaks.end(); ++part, ++next) {
        const auto distance = [&](qsizetype offset) {
            return std::abs(widths[offset].first - total * qint64{part} / count);
        };
        while (next + 1 != breaks.end() && distance(next[1]) <= distance(*next))
            ++next;
        lines.append(line.sliced(start, *next - start).trimmed());
        start = *next;
    }
    return lines << line.sliced(start);
}

} // namespace

std::string wrappedCue(std::string_view markup, std::string_view lineEnd)
{
    QStringList lines;
    for (const QString &line : toQString(markup).split(toQString(lineEnd)))
        lines += wrappedLine(line);
    return lines.join(toQString(lineEnd)).toStdString();
}

} // namespace cw

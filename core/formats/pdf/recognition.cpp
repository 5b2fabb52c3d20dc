#include "core/formats/pdf/recognition.h"

#include "core/base/scripts.h"
#include "core/base/text.h"
#include "core/formats/pdf/characters.h"

namespace cw::pdf {
namespace {

struct RecognisedLine
{
    Cell cell;
    double confidence = 0; ///< Summed over its characters, each from 0 to 100.
    double characters = 0;
};

std::vector<Line> linesInTable(const QString &table, int dotsPerInch)
{
    constexpr int lineDepth = 4;
    constexpr double leastConfidence = 50; // Photographs and maps give scraps below this.
    const double points = 72.0 / dotsPerInch;
    std::vector<RecognisedLine> found;
    for (const QStringView row : table.tokenize(u'\n')) {
        const QList<QStringView> fields = row.split(u'\t');
        if (fields.size() < FieldCount)
            continue;
        if (fields[Depth].toInt() == lineDepth) {
            const double left = fields[Left].toDouble() * points;
            const double top = fields[Top].toDouble() * points;
            found.push_back({{{},
                              {left, top, left + fields[Width].toDouble() * points,
                               top + fields[Height].toDouble() * points}}});
        } else if (const QStringView word = fields[WordText].trimmed(); !word.isEmpty() && !found.empty()) {
            QString &text = found.back().cell.text;
            if (!text.isEmpty()
                && !(isWrittenWithoutSpaces(text.back().unicode())
                     && isWrittenWithoutSpaces(word.front().unicode())))
                text += u' ';
            text += word;
            found.back().confidence += fields[Confidence].toDouble() * static_cast<double>(word.size());
            found.back().characters += static_cast<double>(word.size());
        }
    }
    // A doubtful line among good ones is still a part of the text, and a page of doubtful ones is none.
    double confidence = 0;
    double characters = 0;
    std::vector<Line> lines;
    for (const RecognisedLine &line : found) {
        confidence += line.confidence;
        characters += line.characters;
        if (QString text = cleaned(line.cell.text); !text.isEmpty())
            lines.push_back(lineOf({{std::move(text), line.cell.box}}));
    }
    return confidence >= leastConfidence * characters ? lines : std::vector<Line>();
}

} // namespace

Result<std::vector<Line>> recognise(const QString &program, const GreyPicture &picture,
                                    const QString &languages, const std::stop_token &stop)
{
    const QByteArray file =
        u"P5 %1 %2 255\n"_s.arg(picture.width).arg(picture.height).toLatin1() + picture.pixels;
    return tesseractTableOf(program, file, languages, {u"--dpi"_s, QString::number(picture.dotsPerInch)},
                            stop)
        .map([&picture](const QString &table) { return linesInTable(table, picture.dotsPerInch); });
}

} // namespace cw::pdf

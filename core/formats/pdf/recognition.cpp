#include "core/formats/pdf/recognition.h"

#include "core/base/scripts.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/pdf/characters.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QStandardPaths>

namespace cw::pdf {
namespace {

/// The fields of a row of Tesseract's table.
enum Field : std::uint8_t {
    Depth = 0,
    Left = 6,
    Top = 7,
    Width = 8,
    Height = 9,
    Confidence = 10,
    Word = 11,
    FieldCount = 12
};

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
        } else if (const QStringView word = fields[Word].trimmed(); !word.isEmpty() && !found.empty()) {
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

QString findTesseract()
{
    return QStandardPaths::findExecutable(u"tesseract"_s);
}

Result<std::vector<Line>> recognise(const QString &program, const GreyPicture &picture,
                                    const QString &languages, const std::stop_token &stop)
{
    constexpr int pollMilliseconds = 50;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // Its threads spend more time waiting for each other than they save.
    environment.insert(u"OMP_THREAD_LIMIT"_s, u"1"_s);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, {u"stdin"_s, u"stdout"_s, u"-l"_s, languages.isEmpty() ? u"eng"_s : languages,
                            u"--dpi"_s, QString::number(picture.dotsPerInch), u"tsv"_s});
    if (!process.waitForStarted())
        return failure(ErrorKind::Input, process.errorString());
    process.write(u"P5 %1 %2 255\n"_s.arg(picture.width).arg(picture.height).toLatin1() + picture.pixels);
    process.closeWriteChannel();

    const QDeadlineTimer deadline(std::chrono::minutes(5));
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(pollMilliseconds)) {
        if (stop.stop_requested() || deadline.hasExpired()) {
            process.kill();
            process.waitForFinished();
            return failure(ErrorKind::Cancelled, Tr::tr("it took too long"));
        }
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        return failure(ErrorKind::Input, excerpt(viewOf(process.readAllStandardError()), 300));
    return linesInTable(QString::fromUtf8(process.readAllStandardOutput()), picture.dotsPerInch);
}

} // namespace cw::pdf

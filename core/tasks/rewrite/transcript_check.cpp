#include "core/tasks/rewrite/transcript_check.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace cw {
namespace {

/// Who speaks and when, in order.
QStringList cuesOf(std::string_view transcript)
{
    static const QRegularExpression cue = [] {
        const QString time = uR"((\d{1,2}:\d\d(?::\d\d)?))"_s;
        const QString opening = uR"((?:[\[(]?%1[\d.,]*[\])]?[ \t–-]*)?)"_s.arg(time);
        const QString name = uR"(\**(\p{L}[\p{L}\d.'’-]*(?: [\p{Lu}\d][\p{L}\d.'’-]*){0,3})[* ]*)"_s;
        const QString bracketed = uR"([\[(]%1[\])])"_s.arg(time);
        return QRegularExpression(uR"(^[ \t]*%1(?:%2(?:%3)?[:：])?|%3)"_s.arg(opening, name, bracketed),
                                  QRegularExpression::MultilineOption);
    }();
    QStringList cues;
    for (const QRegularExpressionMatch &match : cue.globalMatch(toQString(transcript)))
        cues += match.capturedTexts().mid(1);
    cues.removeAll(QString());
    return cues;
}

} // namespace

void checkTranscript(Verdict &verdict, std::string_view source, std::string_view answer)
{
    constexpr qsizetype mostNamed = 5;
    const QStringList returned = cuesOf(answer);
    QStringList missing;
    qsizetype reached = 0;
    for (const QString &cue : cuesOf(source)) {
        const auto found =
            std::find_if(returned.begin() + reached, returned.end(), [&cue](const QString &other) {
                return cue.compare(other, Qt::CaseInsensitive) == 0;
            });
        if (found == returned.end())
            missing.append(cue);
        else
            reached = found - returned.begin() + 1;
    }
    missing.removeDuplicates();
    if (missing.isEmpty())
        return;
    verdict.findings.push_back({FindingKind::TranscriptChanged, Severity::Doubt,
                                Tr::tr("The answer has lost or moved speakers or times: %1.")
                                    .arg(missing.mid(0, mostNamed).join(listSeparator()))});
    if (verdict.remedy == Remedy::None)
        verdict.remedy = Remedy::AskOnceMore;
    verdict.adviceForModel += " Your last answer lost or moved a speaker's name or a time. Keep every turn, "
                              "each with its name and time as they are.";
}

} // namespace cw

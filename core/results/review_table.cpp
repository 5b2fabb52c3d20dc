#include "core/results/review_table.h"

#include "core/base/files.h"
#include "core/base/format.h"
#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/task_settings.h"
#include "core/formats/docx/docx_table.h"
#include "core/formats/writers/writers.h"
#include "core/marking/text_changes.h"

#include <QDir>
#include <QRegularExpression>

namespace cw {

namespace {

enum TableColumn : std::uint8_t { KeyColumn, SourceColumn, ResultColumn, CommentColumn };

/// Word processors change white space of their own accord, but not no-break spaces.
QString shortDigestOf(const QString &text)
{
    static const QRegularExpression space(uR"([ \t\r\n\x{2028}\x{2029}]+)"_s);
    return QString::fromLatin1(
        sha256(text.trimmed().remove(u'\u2060').replace(space, u" "_s).toStdString()).left(4).toHex());
}

QString resultCellOf(const Document &document, const ReviewUnit &unit)
{
    return unit.answer || !unit.hasWords ? toQString(wordingOf(styledResult(document, unit))) : QString();
}

/// By their words and not their numbers, so that a table still fits after a revised source has been run.
std::vector<std::pair<QString, ReviewUnit>> keyedUnits(const Job &job, const Plan &plan, int index)
{
    const Document &document = job.documentOf({index});
    const QString file =
        job.documents.size() > 1 ? job.documents[index].subfolder + document.name : QString();
    QHash<QString, int> repeats;
    std::vector<std::pair<QString, ReviewUnit>> keyed;
    for (ReviewUnit &unit : reviewUnitsOf(job, plan, index)) {
        const QString digest = shortDigestOf(job.settings.get(keys::targetLanguage).toCaseFolded() + file
                                             + toQString(wordingOf(styledSource(document, unit))));
        keyed.emplace_back(digest + u'.' + QString::number(++repeats[digest]), std::move(unit));
    }
    return keyed;
}

QStringList numeralsIn(const QString &text)
{
    static const QRegularExpression others(uR"(\D+)"_s);
    QStringList numerals = text.split(others, Qt::SkipEmptyParts);
    numerals.sort();
    return numerals;
}

void takeRow(ReturnedReview &review, const Document &document, const ReviewUnit &unit,
             const QStringList &cells, const QString &exportedDigest)
{
    const QString current = shortDigestOf(resultCellOf(document, unit));
    const QString returned = shortDigestOf(cells[ResultColumn]);
    ReviewUnit changed = unit;
    const auto flag = [&](const QString &message) {
        if (std::ranges::count(changed.findings, message, &Finding::message) == 0)
            changed.findings.push_back({FindingKind::ReviewerNote, Severity::Doubt, message, unit.source});
    };
    const bool isChanged = returned != exportedDigest && returned != current;
    if (isChanged)
        changed = withText(document, unit,
                           withWording(styledResult(document, unit), cells[ResultColumn].toStdString()));
    if (isChanged && cells[ResultColumn].trimmed().isEmpty())
        flag(Tr::tr("The reviewer has left this empty."));
    else if (isChanged && numeralsIn(cells[ResultColumn]) != numeralsIn(resultCellOf(document, unit)))
        flag(Tr::tr("The reviewer has changed a number."));
    if (isChanged && current != exportedDigest) {
        flag(Tr::tr(
            "This was also changed here after the table was exported; that text is among the versions."));
        ++review.clashes;
    }
    if (const QString comment = cells.value(CommentColumn).simplified(); !comment.isEmpty()) {
        // A finding needs an answer to stand on, and the source must not become one.
        if (!changed.answer && unit.hasWords) {
            review.lost.append(Tr::tr("“%1”").arg(comment));
            return;
        }
        if (!changed.answer)
            changed = withText(document, unit, styledResult(document, unit), AnswerOrigin::Picked);
        flag(Tr::tr("The reviewer says: %1").arg(comment));
    }
    if (isChanged || changed.findings.size() > unit.findings.size()) {
        changed.answer->chosen.origin = std::max(changed.answer->chosen.origin, AnswerOrigin::Picked);
        review.before.push_back(unit);
        review.after.push_back(std::move(changed));
    }
}

} // namespace

Result<std::string> writeReviewTable(const Job &job, const Plan &plan, int document)
{
    const Document &source = job.documentOf({document});
    QList<QStringList> rows{{Tr::tr("Key"), Tr::tr("Source"), Tr::tr("Result"), Tr::tr("Comment")}};
    for (const auto &[key, unit] : keyedUnits(job, plan, document)) {
        const QString result = resultCellOf(source, unit);
        rows.append({key + u' ' + shortDigestOf(result),
                     toQString(wordingOf(styledSource(source, unit))),
                     result,
                     {}});
    }
    return writeDocxTable(source.name,
                          Tr::tr("Change the column “Result”, with or without tracked changes, and write "
                                 "remarks under “Comment”. Leave the keys as they are."),
                          rows);
}

QString ReturnedReview::summary() const
{
    constexpr qsizetype mostQuoted = 3;
    QStringList sentences{
        Tr::tr("%Ln unit(s) taken from the reviewer.", nullptr, static_cast<int>(after.size()))};
    if (clashes > 0)
        sentences.append(Tr::tr("%Ln had been changed here too; look for the flags.", nullptr, clashes));
    if (!lost.isEmpty())
        sentences.append(Tr::tr("%Ln changed row(s) found no place in this result: %1", nullptr,
                                static_cast<int>(lost.size()))
                             .arg(lost.mid(0, mostQuoted).join(listSeparator())));
    return sentences.join(u' ');
}

Result<ReturnedReview> readReviewTable(const Job &job, const Plan &plan, const QString &path)
{
    constexpr qint64 largestFile = 256 << 20;
    static const QRegularExpression keyPattern(uR"(([0-9a-f]{8}\.\d+)\s+([0-9a-f]{8}))"_s,
                                               QRegularExpression::CaseInsensitiveOption);
    const auto bytes = readFile(path, largestFile);
    if (!bytes)
        return failure(bytes);
    QHash<QString, ReviewUnit> units;
    for (int document = 0;
         job.task->traits().result == ResultForm::Rewrite && document < plan.documentCount(); ++document) {
        for (auto &[key, unit] : keyedUnits(job, plan, document))
            units.emplace(key, std::move(unit));
    }

    ReturnedReview review;
    bool fits = false;
    for (const QStringList &cells : readDocxRows(*bytes).value_or(QList<QStringList>())) {
        const auto key = keyPattern.match(cells.value(KeyColumn).toLower());
        if (!key.hasMatch() || cells.size() <= ResultColumn)
            continue;
        const auto unit = units.constFind(key.captured(1));
        fits = fits || unit != units.cend();
        if (unit != units.cend())
            takeRow(review, job.documentOf(unit->step), *unit, cells, key.captured(2));
        else if (shortDigestOf(cells[ResultColumn]) != key.captured(2)
                 || !cells.value(CommentColumn).isEmpty())
            review.lost.append(Tr::tr("“%1”").arg(excerpt(cells[ResultColumn].toStdString(), 60)));
    }
    if (!fits) {
        return failure(ErrorKind::Input, Tr::tr("“%1” is not a reviewer’s table of this result; choose the "
                                                "DOCX file that was exported from it.")
                                             .arg(QDir::toNativeSeparators(path)));
    }
    return review;
}

} // namespace cw

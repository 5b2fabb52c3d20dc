#include "core/results/result_names.h"

#include "core/base/text.h"
#include "core/config/task_settings.h"
#include "core/plan/target_languages.h"
#include "core/results/result_file.h"

#include <QFileInfo>
#include <QHash>
#include <QSet>

namespace cw {
namespace {

constexpr QLatin1StringView unreadNoteEnding(".missing.txt");

bool isOneForAll(const Job &job)
{
    return job.task->traits().takesRequest || job.isJoint()
           || resultFileCount(job) < std::ssize(job.documents);
}

QString resultStem(const Job &job, int document)
{
    if (job.isJoint())
        return job.task->traits().resultName == "summary"_L1 ? u"summary"_s : u"answer"_s;
    if (isOneForAll(job))
        return job.task->traits().takesRequest ? u"answer"_s : u"table"_s;
    const QString stem = QFileInfo(job.documents[document].document->name).completeBaseName();
    return stem.isEmpty() ? u"result"_s : stem;
}

QString inSubfolder(const QString &subfolder, const QString &name)
{
    return subfolder.isEmpty() ? name : subfolder + u'/' + name;
}

/// From stems and endings. Case counts for nothing, as on some file systems.
std::vector<ResultName> withNamesakesNumbered(const std::vector<std::pair<QString, QString>> &wanted)
{
    QSet<QString> taken;
    for (const auto &[stem, ending] : wanted)
        taken.insert(QString(stem + ending).toCaseFolded());

    QHash<QString, int> lastNumbers;
    std::vector<ResultName> names;
    for (const auto &[stem, ending] : wanted) {
        ResultName &name = names.emplace_back(ResultName{stem + ending});
        int &number = lastNumbers[name.path.toCaseFolded()];
        name.isNumbered = number > 0;
        for (number = std::max(number, 1); name.isNumbered && taken.contains(name.path.toCaseFolded());)
            name.path = stem + u'-' + QString::number(++number) + ending;
        taken.insert(name.path.toCaseFolded());
    }
    return names;
}

} // namespace

bool hasOneResult(const Job &job)
{
    return job.task->traits().result == ResultForm::Table || job.isJoint();
}

int resultFileCount(const Job &job)
{
    return hasOneResult(job) ? 1 : static_cast<int>(job.documents.size());
}

QString suggestedFileName(const Job &job, int document)
{
    if (isOneForAll(job))
        return resultStem(job, document) + u'.' + usualEnding(job, document);
    const QString language = languageFileName(job.settings.get(keys::targetLanguage));
    const TaskTraits &task = job.task->traits();
    return resultStem(job, document) + u'.'
           + (task.result == ResultForm::Rewrite && !language.isEmpty() ? language : QString(task.resultName))
           + u'.' + usualEnding(job, document);
}

std::vector<ResultName> namesInFolder(const Job &job, const QString &ending)
{
    const bool isOne = hasOneResult(job);
    std::vector<std::pair<QString, QString>> wanted;
    wanted.reserve(job.documents.size() + job.unread.size());
    for (int document = 0; document < resultFileCount(job); ++document) {
        wanted.emplace_back(
            inSubfolder(isOne ? QString() : job.documents[document].subfolder, resultStem(job, document)),
            u'.' + (ending.isEmpty() ? usualEnding(job, document) : ending));
    }
    for (const UnreadFile &file : isOne ? std::span<const UnreadFile>() : job.unread)
        wanted.emplace_back(inSubfolder(file.subfolder, QFileInfo(file.name).fileName()), unreadNoteEnding);
    return withNamesakesNumbered(wanted);
}

QString unreadNoteName(const JobDocument &entry)
{
    return inSubfolder(entry.subfolder, QFileInfo(entry.document->name).fileName()) + unreadNoteEnding;
}

} // namespace cw

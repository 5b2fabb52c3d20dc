#include "core/assembly/result_export.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/document/text_form.h"

#include <QDir>
#include <QSet>

#include <nlohmann/json.hpp>

namespace cw {
namespace {

bool namesFolder(const Job &job, const QString &destination)
{
    return job.documents.size() > 1 || destination.endsWith(u'/') || QFileInfo(destination).isDir();
}

QString resultSuffix(const Job &job, int document)
{
    const QString suffix = QFileInfo(job.documents[document].document->name).suffix();
    if (job.task.kind != TaskKind::Rewrite)
        return u"md"_s;
    return suffix.isEmpty() ? u"txt"_s : suffix;
}

QString resultStem(const Job &job, int document)
{
    const QString stem = QFileInfo(job.documents[document].document->name).completeBaseName();
    return stem.isEmpty() ? u"result"_s : stem;
}

/// In a folder, each result has its document's name. Namesakes are numbered.
QStringList destinationFiles(const Job &job, const QString &destination)
{
    if (!namesFolder(job, destination))
        return {destination};
    QStringList files;
    QSet<QString> taken;
    for (int document = 0; document < std::ssize(job.documents); ++document) {
        const QString stem = resultStem(job, document);
        const QString ending = u'.' + resultSuffix(job, document);
        QString name = stem + ending;
        for (int number = 2; taken.contains(name.toCaseFolded()); ++number)
            name = stem + u'-' + QString::number(number) + ending;
        taken.insert(name.toCaseFolded());
        files.append(QDir(destination).filePath(name));
    }
    return files;
}

bool keepsSourceFormat(const Job &job, int document, const QString &suffix)
{
    return job.task.kind == TaskKind::Rewrite
           && resultSuffix(job, document).compare(suffix, Qt::CaseInsensitive) == 0;
}

Result<> checkNotSources(const Job &job, const QStringList &files)
{
    QSet<QString> sources;
    for (const JobDocument &entry : job.documents)
        sources.insert(QFileInfo(entry.document->path).canonicalFilePath());
    sources.remove(QString());
    const auto clash = std::ranges::find_if(files, [&sources](const QString &file) {
        return sources.contains(QFileInfo(file).canonicalFilePath());
    });
    if (clash == files.end())
        return {};
    return failure(ErrorKind::Input, Tr::tr("“%1” is a source, which is never replaced; choose another name.")
                                         .arg(QDir::toNativeSeparators(*clash)));
}

Result<> checkEnding(const Job &job, int document, const QString &file)
{
    static const QStringList unwritable = u"doc docx epub htm html odt pdf rtf xlsx"_s.split(u' ');
    const QFileInfo info(file);
    if (unwritable.contains(info.suffix().toLower()) && !keepsSourceFormat(job, document, info.suffix())) {
        return failure(ErrorKind::Input,
                       Tr::tr("A result cannot be written as .%1; end the name in .txt, .md or .json.")
                           .arg(info.suffix()));
    }
    return {};
}

EncodedText resultBytes(const Job &job, const Plan &plan, int document, const QString &suffix)
{
    Assembly result = assemble(job, plan, document);
    const JobDocument &entry = job.documents[document];
    if (suffix.compare("json"_L1, Qt::CaseInsensitive) == 0 && !keepsSourceFormat(job, document, suffix)) {
        return {toPrettyJsonText({{"document", entry.document->name.toStdString()},
                                  {"content", std::move(result.text)},
                                  {"is_complete", result.isComplete},
                                  {"missing_chunks", result.gaps}}),
                {}};
    }
    if (job.task.kind == TaskKind::Rewrite)
        return encodeText(std::move(result.text), entry.document->form);
    return {std::move(result.text), {}};
}

Result<QStringList> writeResult(const Job &job, const Plan &plan, int document, const QString &file)
{
    const EncodedText encoded = resultBytes(job, plan, document, QFileInfo(file).suffix());
    return writeFile(file, encoded.bytes).map([&encoded] {
        return encoded.notice.isEmpty() ? QStringList() : QStringList{encoded.notice};
    });
}

} // namespace

Result<> checkWritable(const Job &job, const QString &path)
{
    const QFileInfo info(QDir::cleanPath(path));
    const QFileInfo folder(info.isDir() ? info.absoluteFilePath() : info.absolutePath());
    if (folder.isDir() && (info.exists() ? info.isWritable() : folder.isWritable()))
        return checkNotSources(job, {path});
    return failure(ErrorKind::Input,
                   Tr::tr("“%1” cannot be written; choose a place in a folder that exists and is writable.")
                       .arg(QDir::toNativeSeparators(path)));
}

Result<> checkDestination(const Job &job, const QString &destination)
{
    if (const QFileInfo info(QDir::cleanPath(destination));
        namesFolder(job, destination) && info.exists() && !info.isDir()) {
        return failure(ErrorKind::Input, Tr::tr("“%1” is a file, but the results need a folder; name one.")
                                             .arg(QDir::toNativeSeparators(destination)));
    }
    if (auto writable = checkWritable(job, destination); !writable)
        return writable;
    const QStringList files = destinationFiles(job, destination);
    for (int document = 0; const QString &file : files) {
        if (auto checked = checkEnding(job, document++, file); !checked)
            return checked;
    }
    return checkNotSources(job, files);
}

QString suggestedFileName(const Job &job, int document)
{
    const auto middle = job.task.kind == TaskKind::Summarize ? ".summary."_L1 : ".result."_L1;
    return resultStem(job, document) + middle + resultSuffix(job, document);
}

Result<QStringList> exportResults(const Job &job, const Plan &plan, const QString &destination)
{
    if (const auto checked = checkDestination(job, destination); !checked)
        return failure(checked);
    if (namesFolder(job, destination))
        QDir().mkpath(destination);
    QStringList notices;
    for (int document = 0; const QString &file : destinationFiles(job, destination)) {
        auto exported = writeResult(job, plan, document, file);
        if (!exported)
            return exported;
        notices += *exported;
        if (const QFileInfo written(file);
            job.documents.size() > 1 && written.completeBaseName() != resultStem(job, document))
            notices.append(Tr::tr("The result of “%1” is “%2”, as its own name was taken.")
                               .arg(job.documents[document].document->path, written.fileName()));
        ++document;
    }
    return notices;
}

Result<QStringList> exportResult(const Job &job, const Plan &plan, int document, const QString &file)
{
    return checkEnding(job, document, file)
        .and_then([&] { return checkNotSources(job, {file}); })
        .and_then([&] { return writeResult(job, plan, document, file); });
}

PrintedResults printResults(const Job &job, const Plan &plan)
{
    if (job.documents.size() == 1) {
        EncodedText encoded = resultBytes(job, plan, 0, {});
        return {std::move(encoded.bytes),
                encoded.notice.isEmpty() ? QStringList() : QStringList{encoded.notice}};
    }
    PrintedResults printed;
    for (int document = 0; document < plan.documentCount(); ++document) {
        printed.bytes += (document == 0 ? "==> " : "\n==> ")
                         + job.documents[document].document->name.toStdString() + " <==\n"
                         + assemble(job, plan, document).text;
    }
    return printed;
}

} // namespace cw

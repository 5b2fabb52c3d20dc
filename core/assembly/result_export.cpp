#include "core/assembly/result_export.h"

#include "core/assembly/table_export.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/task_settings.h"

#include <QDir>
#include <QSet>

namespace cw {
namespace {

bool namesFolder(const Job &job, const QString &destination)
{
    return resultFileCount(job) > 1 || destination.endsWith(u'/') || QFileInfo(destination).isDir();
}

QString resultStem(const Job &job, int document)
{
    if (job.task.kind == TaskKind::Write || resultFileCount(job) < std::ssize(job.documents))
        return job.task.kind == TaskKind::Write ? u"answer"_s : u"table"_s;
    const QString stem = QFileInfo(job.documents[document].document->name).completeBaseName();
    return stem.isEmpty() ? u"result"_s : stem;
}

/// In a folder, each result has its document's name. Namesakes are numbered.
QStringList destinationFiles(const Job &job, const QString &destination, const ExportOptions &options)
{
    if (!namesFolder(job, destination))
        return {destination};
    QStringList files;
    QSet<QString> taken;
    for (int document = 0; document < resultFileCount(job); ++document) {
        const QString stem = resultStem(job, document);
        const QString ending =
            u'.' + (options.folderEnding.isEmpty() ? usualEnding(job, document) : options.folderEnding);
        QString name = stem + ending;
        for (int number = 2; taken.contains(name.toCaseFolded()); ++number)
            name = stem + u'-' + QString::number(number) + ending;
        taken.insert(name.toCaseFolded());
        files.append(QDir(destination).filePath(name));
    }
    return files;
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

QStringList noticesOf(const EncodedText &encoded)
{
    return encoded.notice.isEmpty() ? QStringList() : QStringList{encoded.notice};
}

Result<QStringList> writeResult(const Job &job, const Plan &plan, int document, const QString &file,
                                RewriteLayout layout)
{
    return resultFormatFor(job, document, QFileInfo(file).suffix())
        .and_then([&](ResultFormat format) { return resultBytes(job, plan, document, format, layout); })
        .and_then([&file](const EncodedText &encoded) {
            return writeFile(file, encoded.bytes).map([&encoded] { return noticesOf(encoded); });
        });
}

} // namespace

ExportOptions exportOptionsIn(const Settings &settings)
{
    const QString format = settings.get(keys::folderFormat);
    return {layoutIn(settings), format == "usual"_L1 ? QString() : format};
}

int resultFileCount(const Job &job)
{
    return job.task.kind == TaskKind::Extract ? 1 : static_cast<int>(job.documents.size());
}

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

Result<> checkDestination(const Job &job, const QString &destination, const ExportOptions &options)
{
    if (const QFileInfo info(QDir::cleanPath(destination));
        namesFolder(job, destination) && info.exists() && !info.isDir()) {
        return failure(ErrorKind::Input, Tr::tr("“%1” is a file, but the results need a folder; name one.")
                                             .arg(QDir::toNativeSeparators(destination)));
    }
    if (auto writable = checkWritable(job, destination); !writable)
        return writable;
    const QStringList files = destinationFiles(job, destination, options);
    for (int document = 0; const QString &file : files) {
        if (const auto format = resultFormatFor(job, document++, QFileInfo(file).suffix()); !format)
            return failure(format);
    }
    return checkNotSources(job, files);
}

QString suggestedFileName(const Job &job, int document)
{
    if (job.task.kind == TaskKind::Write || resultFileCount(job) < std::ssize(job.documents))
        return resultStem(job, document) + u'.' + usualEnding(job, document);
    const auto middle = job.task.kind == TaskKind::Summarize ? ".summary."_L1 : ".result."_L1;
    return resultStem(job, document) + middle + usualEnding(job, document);
}

Result<QStringList> exportResults(const Job &job, const Plan &plan, const QString &destination,
                                  const ExportOptions &options)
{
    if (const auto checked = checkDestination(job, destination, options); !checked)
        return failure(checked);
    if (namesFolder(job, destination))
        QDir().mkpath(destination);
    QStringList notices;
    for (int document = 0; const QString &file : destinationFiles(job, destination, options)) {
        auto exported = writeResult(job, plan, document, file, options.layout);
        if (!exported)
            return exported;
        notices += *exported;
        if (const QFileInfo written(file);
            resultFileCount(job) > 1 && written.completeBaseName() != resultStem(job, document))
            notices.append(Tr::tr("The result of “%1” is “%2”, as its own name was taken.")
                               .arg(job.documents[document].document->path, written.fileName()));
        ++document;
    }
    return notices;
}

Result<PrintedResults> printResults(const Job &job, const Plan &plan, RewriteLayout layout)
{
    if (job.task.kind == TaskKind::Extract)
        return PrintedResults{tableAsCsv(recordTable(job, plan)), {}};
    if (job.documents.size() == 1) {
        return resultFormatFor(job, 0, {})
            .and_then([&](ResultFormat format) { return resultBytes(job, plan, 0, format, layout); })
            .map([](EncodedText &&encoded) {
                return PrintedResults{std::move(encoded.bytes), noticesOf(encoded)};
            });
    }
    PrintedResults printed;
    for (int document = 0; document < plan.documentCount(); ++document) {
        printed.bytes += (document == 0 ? "==> " : "\n==> ")
                         + job.documents[document].document->name.toStdString() + " <==\n"
                         + plainResult(job, plan, document, layout);
    }
    return printed;
}

} // namespace cw

#include "core/results/result_export.h"

#include "core/base/file_batch.h"
#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/results/assembly.h"
#include "core/results/memory_export.h"
#include "core/results/table_export.h"

#include <QDir>

namespace cw {
namespace {

tl::unexpected<Error> refusedPath(const QString &message, const QString &path)
{
    return failure(ErrorKind::Input, message.arg(QDir::toNativeSeparators(path)));
}

/// One memory holds all the documents.
bool namesMemory(const QString &destination)
{
    return destination.endsWith(".tmx"_L1, Qt::CaseInsensitive) && !QFileInfo(destination).isDir();
}

bool namesFolder(const Job &job, const QString &destination)
{
    const QFileInfo info(destination);
    if (namesMemory(destination))
        return false;
    const bool wasBatch = !job.unread.empty() && !hasOneResult(job);
    return resultFileCount(job) > 1 || destination.endsWith(u'/') || info.isDir()
           || (wasBatch && !info.exists() && info.suffix().isEmpty());
}

ProtectedFiles filesToProtect(const Job &job, const ExportOptions &options)
{
    ProtectedFiles files = options.protectedFiles;
    files.add(job);
    return files;
}

Result<> checkPermitted(const QString &path)
{
    const QFileInfo info(QDir::cleanPath(path));
    const QFileInfo folder(info.isDir() ? info.absoluteFilePath() : info.absolutePath());
    if (folder.isDir() && (info.exists() ? info.isWritable() : folder.isWritable()))
        return {};
    return refusedPath(
        Tr::tr("“%1” cannot be written; choose a place in a folder that exists and is writable."), path);
}

/// The files that the results go to, and then those for the notes on unread files.
Result<std::vector<ResultName>> destinationFiles(const Job &job, const QString &destination,
                                                 const ExportOptions &options)
{
    const bool isFolder = namesFolder(job, destination);
    if (const QFileInfo info(QDir::cleanPath(destination)); isFolder && info.exists() && !info.isDir())
        return refusedPath(Tr::tr("“%1” is a file, but the results need a folder; name one."), destination);
    if (const Result<> permitted = checkPermitted(destination); !permitted)
        return failure(permitted);

    std::vector<ResultName> files =
        isFolder ? namesInFolder(job, options.layout == RewriteLayout::ReviewTable
                                              && job.task->traits().result == ResultForm::Rewrite
                                          ? u"docx"_s
                                          : options.folderEnding)
                 : std::vector{ResultName{destination}};
    const ProtectedFiles protectedFiles = filesToProtect(job, options);
    for (int document = 0; ResultName & file : files) {
        if (isFolder)
            file.path = QDir(destination).filePath(file.path);
        Result<> checked = protectedFiles.check(file.path);
        if (checked && document < resultFileCount(job))
            checked = resultFormatFor(job, document++, QFileInfo(file.path).suffix(), options.layout)
                          .map([](ResultFormat) {});
        if (!checked)
            return failure(checked);
    }
    return files;
}

QByteArray exportDigest(const QString &path, std::string_view bytes)
{
    return digestOf({resolvedPath(path).toStdString(), bytes});
}

/// Whether the file is as an export has left it, or has the very bytes that it is to get.
bool isExported(const QString &path, const ExportOptions &options,
                std::optional<std::string_view> newBytes = {})
{
    constexpr qint64 largestResult = qint64{4} << 30;
    if (!QFileInfo(path).isFile())
        return false;
    const auto bytes = readFile(path, largestResult);
    return bytes
           && (newBytes == *bytes || (options.history && options.history->holds(exportDigest(path, *bytes))));
}

Result<> checkReplaceable(const QString &path, const ExportOptions &options,
                          std::optional<std::string_view> newBytes = {})
{
    const QFileInfo info(path);
    if (!info.exists() && !info.isSymLink())
        return {};
    if (isExported(path, options, newBytes))
        return checkPermitted(path);
    return refusedPath(Tr::tr("“%1” is in the way: it is not an earlier result, or has been changed since; "
                              "move it, or choose another folder."),
                       path);
}

Result<EncodedText> bytesForFile(const Job &job, const Plan &plan, int index, const QString &file,
                                 const ExportOptions &options)
{
    if (index >= resultFileCount(job))
        return EncodedText{unreadMarker({job.unread[index - resultFileCount(job)].reason})};
    return resultFormatFor(job, index, QFileInfo(file).suffix(), options.layout)
        .and_then([&](ResultFormat format) {
            return resultBytes(job, plan, index, format, options.layout, options.sessionFields);
        });
}

QStringList noticesOf(const EncodedText &encoded)
{
    return encoded.notice.isEmpty() ? QStringList() : QStringList{encoded.notice};
}

/// An earlier export may say that a document is missing whose result is there now.
void removeOutdatedNotes(const Job &job, const QDir &folder, const std::vector<ResultName> &written,
                         const ExportOptions &options)
{
    QSet<QString> current;
    for (const ResultName &file : written)
        current.insert(file.path);
    for (const JobDocument &entry : std::span(job.documents).first(resultFileCount(job))) {
        if (const QString note = folder.filePath(unreadNoteName(entry));
            !current.contains(note) && isExported(note, options))
            QFile::remove(note);
    }
}

Result<QStringList> exportToFolder(const Job &job, const Plan &plan, const std::vector<ResultName> &files,
                                   const ExportOptions &options)
{
    FileBatch batch;
    QByteArrayList digests;
    QStringList notices;
    for (int index = 0; const auto &[path, isNumbered] : files) {
        const auto encoded = bytesForFile(job, plan, index, path, options);
        if (!encoded)
            return failure(encoded);
        const Result<> replaceable = checkReplaceable(path, options, encoded->bytes);
        if (const Result<> added = replaceable ? batch.add(path, encoded->bytes) : replaceable; !added)
            return failure(added);
        digests.append(exportDigest(path, encoded->bytes));
        notices += noticesOf(*encoded);
        if (isNumbered && index < resultFileCount(job)) {
            notices.append(Tr::tr("The result of “%1” is “%2”, as its own name was taken.")
                               .arg(job.documents[index].document->path, QFileInfo(path).fileName()));
        }
        ++index;
    }
    // First, so that no crash can leave a result that seems to be somebody else's.
    if (options.history)
        options.history->add(digests);
    return batch.commit().map([&notices] { return notices; });
}

} // namespace

Result<> checkWritable(const Job &job, const QString &path, const ExportOptions &options)
{
    return checkPermitted(path).and_then([&] { return filesToProtect(job, options).check(path); });
}

Result<> checkDestination(const Job &job, const QString &destination, const ExportOptions &options)
{
    const auto files = destinationFiles(job, destination, options);
    if (!files)
        return failure(files);
    Result<> checked;
    if (namesFolder(job, destination)) {
        for (auto file = files->begin(); checked && file != files->end(); ++file)
            checked = checkReplaceable(file->path, options);
    }
    return checked;
}

Result<QStringList> exportResults(const Job &job, const Plan &plan, const QString &destination,
                                  const ExportOptions &options)
{
    const auto files = destinationFiles(job, destination, options);
    if (!files)
        return failure(files);
    if (namesMemory(destination))
        return writeFile(destination, memoryOf(job, plan, {})).map([] { return QStringList(); });
    if (!namesFolder(job, destination)) {
        return bytesForFile(job, plan, 0, destination, options)
            .and_then([&destination](const EncodedText &encoded) {
                return writeFile(destination, encoded.bytes).map([&encoded] { return noticesOf(encoded); });
            });
    }
    auto notices = exportToFolder(job, plan, *files, options);
    if (notices)
        removeOutdatedNotes(job, QDir(destination), *files, options);
    return notices;
}

Result<PrintedResults> printResults(const Job &job, const Plan &plan, RewriteLayout layout)
{
    if (job.task->traits().result == ResultForm::Table)
        return PrintedResults{tableAsCsv(*job.task->table(job, plan, {})), {}};
    if (const auto format = resultFormatFor(job, 0, {}, layout); !format)
        return failure(format);
    if (job.isJoint() || (job.documents.size() == 1 && job.unread.empty())) {
        return resultFormatFor(job, 0, {})
            .and_then([&](ResultFormat format) { return resultBytes(job, plan, 0, format, layout); })
            .map([](EncodedText &&encoded) {
                return PrintedResults{std::move(encoded.bytes), noticesOf(encoded)};
            });
    }
    PrintedResults printed;
    const auto add = [&printed](const QString &name, std::string_view result) {
        printed.bytes.append(printed.bytes.empty() ? "==> " : "\n==> ")
            .append(name.toStdString())
            .append(" <==\n")
            .append(result);
    };
    for (int document = 0; document < plan.documentCount(); ++document)
        add(job.documents[document].document->name, plainResult(job, plan, document, layout));
    for (const UnreadFile &file : job.unread)
        add(file.name, std::string(trimmed(unreadMarker({file.reason}))) + '\n');
    return printed;
}

} // namespace cw

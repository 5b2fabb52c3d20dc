#pragma once

#include "core/results/protected_files.h"
#include "core/results/result_file.h"
#include "core/results/result_names.h"

namespace cw {

/// Knows the files that were written under names of the program's choosing, by a digest of path and bytes.
class ExportHistory
{
public:
    virtual ~ExportHistory() = default;

    virtual bool holds(const QByteArray &digest) const = 0;
    virtual void add(const QByteArrayList &digests) = 0;
};

struct ExportOptions
{
    RewriteLayout layout = RewriteLayout::Replace;
    QString folderEnding; ///< Of every file in a folder, without its dot. If empty, each has its usual one.
    ProtectedFiles protectedFiles;          ///< Besides those of the job.
    std::shared_ptr<ExportHistory> history; ///< Without one, no file in a folder is replaced.
    SessionFields sessionFields;
};

/// Says before any money is spent whether results can go there. Several files need a folder.
Result<> checkDestination(const Job &job, const QString &destination, const ExportOptions &options = {});

/// The same for any other file that a run is to write, such as its report.
Result<> checkWritable(const Job &job, const QString &path, const ExportOptions &options);

/// Writes all the results or none, each in the format of its ending. It replaces no file that the run reads,
/// and in a folder only those that an export has written and nobody has changed. Returns notices for the
/// user.
Result<QStringList> exportResults(const Job &job, const Plan &plan, const QString &destination,
                                  const ExportOptions &options = {});

struct PrintedResults
{
    std::string bytes;
    QStringList notices;
};

/// The results for standard output. Each of several stands under its document's name.
Result<PrintedResults> printResults(const Job &job, const Plan &plan,
                                    RewriteLayout layout = RewriteLayout::Replace);

} // namespace cw

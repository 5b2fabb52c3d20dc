#pragma once

#include "core/assembly/result_file.h"

namespace cw {

struct ExportOptions
{
    RewriteLayout layout = RewriteLayout::Replace;
    QString folderEnding; ///< Of every file in a folder, without its dot. If empty, each has its usual one.
};

ExportOptions exportOptionsIn(const Settings &settings);

/// One for each document, but one table for all.
int resultFileCount(const Job &job);

/// Says before any money is spent whether results can go there. Several files need a folder.
Result<> checkDestination(const Job &job, const QString &destination, const ExportOptions &options = {});

/// The same for any other file that a run is to write, such as its report.
Result<> checkWritable(const Job &job, const QString &path);

/// A name for one document's result that differs from the source's, such as "book.result.txt".
QString suggestedFileName(const Job &job, int document);

/// Writes each result atomically, in the format of its ending, and never over a source. Returns notices for
/// the user.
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

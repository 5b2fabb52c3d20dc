#pragma once

#include "core/assembly/assembly.h"

namespace cw {

/// Says before any money is spent whether results can go there. Several documents need a folder.
Result<> checkDestination(const Job &job, const QString &destination);

/// The same for any other file that a run is to write, such as its report.
Result<> checkWritable(const Job &job, const QString &path);

/// A name for one document's result that differs from the source's, such as "book.result.txt".
QString suggestedFileName(const Job &job, int document);

/// Writes each result atomically, gaps marked, and never over a source. A rewrite gets the encoding, mark and
/// line ends of its source. Returns notices for the user.
Result<QStringList> exportResults(const Job &job, const Plan &plan, const QString &destination);

/// The same for one document of the job, to a file.
Result<QStringList> exportResult(const Job &job, const Plan &plan, int document, const QString &file);

struct PrintedResults
{
    std::string bytes;
    QStringList notices;
};

/// The results for standard output. Each of several stands under its document's name.
PrintedResults printResults(const Job &job, const Plan &plan);

} // namespace cw

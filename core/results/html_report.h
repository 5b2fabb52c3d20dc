#pragma once

#include "core/plan/plan.h"

namespace cw {

/// Plain text throughout.
struct ReportTable
{
    QString title;
    QStringList headings; ///< Empty for a table of labels and values.
    std::vector<QStringList> rows;
};

/// A fragment of HTML, simple enough for QTextDocument.
QString tablesAsHtml(const std::vector<ReportTable> &tables);

/// A page that needs no other file and runs no script.
std::string htmlPage(const QString &title, const std::vector<ReportTable> &tables);

/// Such a page with the tables, any summary, and each chunk beside its
/// answer.
std::string htmlReport(const QString &title, const std::vector<ReportTable> &tables, const Job &job,
                       const Plan &plan);

} // namespace cw

#pragma once

// One document's result as the bytes of a file.

#include "core/base/json.h"
#include "core/document/text_unit.h"
#include "core/plan/plan.h"
#include "core/text/text_form.h"

#include <functional>

namespace cw {

enum class ResultFormat : std::uint8_t {
    Own, ///< The source's own file, with only the words changed.
    Text,
    Markdown,
    Table, ///< Text that a spreadsheet will open, and so must hold no formula.
    TabbedTable,
    Workbook,
    Html,
    Docx,
    Pdf,
    JsonRecord,
    Memory,
    ReviewTable,
};

/// What a result in JSON says of the session that made it, for one document.
using SessionFields = std::function<Json(int document)>;

RewriteLayout layoutIn(const Settings &settings);

/// The ending, without its dot, that the result has unless the user names another.
QString usualEnding(const Job &job, int document);

/// The format that a name with that ending asks for. With no ending, the one for a terminal or a pipe.
Result<ResultFormat> resultFormatFor(const Job &job, int document, const QString &ending,
                                     RewriteLayout layout = RewriteLayout::Replace);

/// Whether the document's result can be written as revisions of its own file.
bool canTrackChanges(const Job &job, int document);

/// Gaps are marked. An extracted table is that of all the documents. A rewrite of a text file gets the
/// encoding, mark and line ends of its source.
Result<EncodedText> resultBytes(const Job &job, const Plan &plan, int document, ResultFormat format,
                                RewriteLayout layout, const SessionFields &sessionFields = {});

std::string plainResult(const Job &job, const Plan &plan, int document, RewriteLayout layout);

/// The result to be shown rendered, or nothing if it is plain text.
std::optional<std::string> resultMarkdown(const Job &job, const Plan &plan, int document,
                                          RewriteLayout layout);

} // namespace cw

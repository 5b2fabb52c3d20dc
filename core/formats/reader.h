#pragma once

#include "core/base/result.h"
#include "core/document/document.h"
#include "core/formats/read_options.h"

namespace cw {

/// Refuses a file that is missing, empty, blank, damaged, too large or of a format that cannot be read.
Result<Document> readDocument(const QString &path, const ReadOptions &options = {});

/// The same for bytes that came from no file, such as standard input or the clipboard.
Result<Document> readDocument(const QString &name, std::string bytes, const ReadOptions &options = {});

/// The text of a file that lies in another, such as an attachment.
Result<Document> readEnclosed(const QString &name, std::string bytes, ReadOptions options);

/// Finds the blocks of text that has been read before, such as a stored session's. Text that was extracted
/// gets only those of plain text.
Document parseDocument(std::string text, DocumentFormat format);

} // namespace cw

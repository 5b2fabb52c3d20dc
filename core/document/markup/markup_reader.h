#pragma once

// The caller gives the document its name, path and form, and puts the file's name before an error.

#include "core/base/result.h"
#include "core/document/document.h"
#include "core/document/read_options.h"

namespace cw {

/// Reads a DOCX, ODT or EPUB file, which it tells apart by content, and refuses any other archive.
Result<Document> readPackage(std::string bytes, const ReadOptions &options);

/// Reads HTML, SRT, VTT or XML prose that has been decoded and has no byte order mark.
Result<Document> readMarkup(std::string utf8Text, DocumentFormat format, const ReadOptions &options);

} // namespace cw

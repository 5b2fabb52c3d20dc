#pragma once

#include "core/base/result.h"
#include "core/document/document.h"
#include "core/formats/read_options.h"

namespace cw {

/// The caller gives the document its name and path, and puts the file's name before an error.
Result<Document> readPdf(std::string_view bytes, const ReadOptions &options);

} // namespace cw

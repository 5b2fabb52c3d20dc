#pragma once

#include "core/base/result.h"
#include "core/formats/markup/target_language.h"

namespace cw {

/// The book with that language and direction in its metadata, pages and style sheets.
Result<std::string> epubInLanguage(std::string_view file, const TargetLanguage &language);

} // namespace cw

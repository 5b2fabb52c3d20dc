#pragma once

#include "core/base/result.h"
#include "core/formats/markup/target_language.h"

namespace cw {

/// The document with that language and direction, and with its tracked changes accepted: rejecting one would
/// bring back words of the source.
Result<std::string> docxInLanguage(std::string_view file, const TargetLanguage &language);

} // namespace cw

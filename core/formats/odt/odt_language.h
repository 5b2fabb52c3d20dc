#pragma once

#include "core/base/result.h"
#include "core/formats/markup/target_language.h"

namespace cw {

/// The document with that language and direction, and with its tracked changes accepted.
Result<std::string> odtInLanguage(std::string_view file, const TargetLanguage &language);

} // namespace cw

#pragma once

#include "core/formats/markup/splices.h"
#include "core/formats/markup/target_language.h"

namespace cw {

/// Sets the page's language and direction, and takes out ruby, which belongs to the old words.
void declareLanguageInHtml(const MarkupTree &page, const TargetLanguage &language, Splices &splices);

/// A style sheet whose lines run as the language's do.
std::string withLinesTurned(std::string_view css, const TargetLanguage &language);

} // namespace cw

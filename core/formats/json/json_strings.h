#pragma once

#include "core/formats/catalogue/keyed_strings.h"

namespace cw {

/// The string values of a JSON file or of JSON Lines. Of a notebook, only the lines of its Markdown.
Result<std::vector<KeyedString>> jsonStringsIn(std::string_view file, const ReadOptions &options);

} // namespace cw

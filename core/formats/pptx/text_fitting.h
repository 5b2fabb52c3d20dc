#pragma once

#include "core/base/result.h"

#include <string>

namespace cw {

/// The rewritten deck, with the text of each shape made as much smaller as it takes to fit the shape, or to
/// need no more room than it did. No fonts are at hand, so widths are those of an average letter.
Result<std::string> withTextFitted(std::string_view source, std::string_view rewritten);

} // namespace cw

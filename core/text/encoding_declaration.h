#pragma once

// The encoding that an XML declaration or an HTML meta element names.

#include "core/base/units.h"

#include <optional>
#include <string>

namespace cw {

/// Where the name stands, or an empty range.
ByteRange encodingDeclarationIn(std::string_view bytes);

/// Nothing unless it is a known encoding in which the declaration itself can be read.
std::optional<std::string> declaredEncodingOf(std::string_view bytes);

} // namespace cw

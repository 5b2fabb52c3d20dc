#pragma once

#include "core/document/text_unit.h"

namespace cw {

/// Of an element of HTML, or a tag in a subtitle, by its name.
Emphases emphasesOfElement(std::string_view name);

} // namespace cw

#pragma once

#include "core/formats/format.h"

namespace cw {

inline constexpr DocumentFormat mailFormat{.name = "mail", .syntax = TextSyntax::None, .isBinary = true};

std::unique_ptr<const Format> makeMailFormat();

} // namespace cw

#pragma once

#include "core/formats/format.h"

namespace cw {

inline constexpr DocumentFormat imageFormat{.name = "image", .syntax = TextSyntax::None, .isBinary = true};

std::unique_ptr<const Format> makeImageFormat();

} // namespace cw

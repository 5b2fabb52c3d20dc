#pragma once

#include "core/formats/format.h"

namespace cw {

inline constexpr DocumentFormat androidFormat{.name = "android", .syntax = TextSyntax::None};

std::unique_ptr<const Format> makeAndroidFormat();

} // namespace cw

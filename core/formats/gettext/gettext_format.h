#pragma once

#include "core/formats/format.h"

namespace cw {

inline constexpr DocumentFormat gettextFormat{.name = "gettext", .syntax = TextSyntax::None};

std::unique_ptr<const Format> makeGettextFormat();

} // namespace cw

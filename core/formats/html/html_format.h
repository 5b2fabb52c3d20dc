#pragma once

#include "core/formats/format.h"

namespace cw {

inline constexpr DocumentFormat htmlFormat{.name = "html", .syntax = TextSyntax::None, .hasNavigation = true};

std::unique_ptr<const Format> makeHtmlFormat();

} // namespace cw

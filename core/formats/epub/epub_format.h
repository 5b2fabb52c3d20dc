#pragma once

#include "core/formats/format.h"

namespace cw {

inline constexpr DocumentFormat epubFormat{
    .name = "epub", .syntax = TextSyntax::None, .isBinary = true, .hasNavigation = true};

std::unique_ptr<const Format> makeEpubFormat();

} // namespace cw

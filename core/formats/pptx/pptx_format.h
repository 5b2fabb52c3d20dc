#pragma once

#include "core/formats/format.h"

namespace cw {

inline constexpr DocumentFormat pptxFormat{
    .name = "pptx", .syntax = TextSyntax::None, .isBinary = true, .hasPages = true};

std::unique_ptr<const Format> makePptxFormat();

} // namespace cw

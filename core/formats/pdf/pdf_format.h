#pragma once

#include "core/formats/format.h"

namespace cw {

inline constexpr DocumentFormat pdfFormat{
    .name = "pdf", .syntax = TextSyntax::None, .isBinary = true, .hasPages = true};

std::unique_ptr<const Format> makePdfFormat();

} // namespace cw

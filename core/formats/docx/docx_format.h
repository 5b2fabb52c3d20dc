#pragma once

#include "core/formats/format.h"

namespace cw {

inline constexpr DocumentFormat docxFormat{.name = "docx", .syntax = TextSyntax::None, .isBinary = true};

std::unique_ptr<const Format> makeDocxFormat();

} // namespace cw

#pragma once

#include "core/formats/format.h"

namespace cw {

inline constexpr DocumentFormat xlsxFormat{.name = "xlsx", .syntax = TextSyntax::None, .isBinary = true};

std::unique_ptr<const Format> makeXlsxFormat();

} // namespace cw

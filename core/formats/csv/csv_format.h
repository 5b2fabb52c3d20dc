#pragma once

#include "core/formats/format.h"

namespace cw {

inline constexpr DocumentFormat csvFormat{.name = "csv", .syntax = TextSyntax::Rows};

std::unique_ptr<const Format> makeCsvFormat();

} // namespace cw

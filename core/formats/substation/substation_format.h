#pragma once

#include "core/formats/format.h"

namespace cw {

inline constexpr DocumentFormat substationFormat{.name = "substation", .syntax = TextSyntax::None};

std::unique_ptr<const Format> makeSubstationFormat();

} // namespace cw

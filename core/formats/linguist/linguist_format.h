#pragma once

#include "core/formats/format.h"

namespace cw {

inline constexpr DocumentFormat linguistFormat{.name = "linguist", .syntax = TextSyntax::None};

std::unique_ptr<const Format> makeLinguistFormat();

} // namespace cw

#pragma once

#include "core/formats/format.h"

namespace cw {

inline constexpr DocumentFormat xliffFormat{.name = "xliff", .syntax = TextSyntax::None};

std::unique_ptr<const Format> makeXliffFormat();

} // namespace cw

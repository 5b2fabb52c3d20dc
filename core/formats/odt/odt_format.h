#pragma once

#include "core/formats/format.h"

namespace cw {

inline constexpr DocumentFormat odtFormat{.name = "odt", .syntax = TextSyntax::None, .isBinary = true};

std::unique_ptr<const Format> makeOdtFormat();

} // namespace cw

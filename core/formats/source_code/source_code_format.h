#pragma once

#include "core/formats/format.h"

namespace cw {

inline constexpr DocumentFormat sourceCodeFormat{.name = "source", .syntax = TextSyntax::Code};

std::unique_ptr<const Format> makeSourceCodeFormat();

} // namespace cw

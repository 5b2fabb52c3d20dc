#pragma once

#include "core/formats/format.h"

namespace cw {

inline constexpr DocumentFormat jsonFormat{.name = "json", .syntax = TextSyntax::JsonData};

std::unique_ptr<const Format> makeJsonFormat();

} // namespace cw

#pragma once

#include "core/formats/format.h"

namespace cw {

inline constexpr DocumentFormat srtFormat{.name = "srt", .syntax = TextSyntax::None};
inline constexpr DocumentFormat vttFormat{.name = "vtt", .syntax = TextSyntax::None};

std::unique_ptr<const Format> makeSrtFormat();
std::unique_ptr<const Format> makeVttFormat();

} // namespace cw

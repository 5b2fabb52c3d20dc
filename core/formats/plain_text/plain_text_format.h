#pragma once

#include "core/formats/format.h"

namespace cw {

inline constexpr DocumentFormat plainTextFormat{};

std::unique_ptr<const Format> makePlainTextFormat();

} // namespace cw

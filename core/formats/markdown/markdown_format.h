#pragma once

#include "core/formats/format.h"

namespace cw {

inline constexpr DocumentFormat markdownFormat{.name = "markdown", .syntax = TextSyntax::Markdown};

std::unique_ptr<const Format> makeMarkdownFormat();

} // namespace cw

#pragma once

#include "core/formats/format.h"

namespace cw {

inline constexpr DocumentFormat yamlFormat{.name = "yaml", .syntax = TextSyntax::Code};

std::unique_ptr<const Format> makeYamlFormat();

} // namespace cw

#pragma once

#include "core/formats/format.h"

namespace cw {

inline constexpr DocumentFormat xmlFormat{.name = "xml", .syntax = TextSyntax::Xml};

std::unique_ptr<const Format> makeXmlFormat();

} // namespace cw

#pragma once

#include "core/document/text_unit.h"

namespace cw {

/// The paragraphs, headings and cells, with their emphasis, links, pictures, code and HTML as marks. Each
/// mark covers its own syntax, so a link's address is a part of its closing mark.
std::vector<TextUnit> findMarkdownUnits(std::string_view text);

} // namespace cw

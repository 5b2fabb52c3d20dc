#pragma once

#include "core/document/text_unit.h"

#include <functional>

namespace cw {

/// Whether a link with that label is defined somewhere in the document.
using LabelTest = std::function<bool(std::string_view label)>;

/// The emphasis, links, pictures, code and HTML in a run of Markdown. Each mark covers its own syntax, so a
/// link's address is a part of its closing mark. Where the rules are subtle, the syntax is left as words.
std::vector<InlineMark> markdownMarks(std::string_view text, ByteRange range, const LabelTest &isDefined);

} // namespace cw

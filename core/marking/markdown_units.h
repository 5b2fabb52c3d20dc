#pragma once

#include "core/document/document.h"
#include "core/document/text_unit.h"

#include <functional>

namespace cw {

/// Visits the paragraphs, headings and cells that reach into the range, in order, until the visitor returns
/// false. They are worked out when asked for, since only a rewrite needs them. The first call reads the whole
/// document, and a later one takes time by its range alone.
void forEachMarkdownUnit(const Document &document, ByteRange range,
                         const std::function<bool(const TextUnit &)> &visit);

} // namespace cw

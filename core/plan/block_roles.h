#pragma once

#include "core/document/document.h"

namespace cw {

/// Tells a model which of the blocks under its markers are headings, cells, items, notes and subtitles. Empty
/// if all are paragraphs.
std::string blockRoles(const Document &document, ByteRange range);

/// That of the innermost block at the offset which is more than a paragraph.
BlockKind roleAt(const Document &document, ByteOffset offset);

} // namespace cw

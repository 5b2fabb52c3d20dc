#pragma once

#include "core/document/document.h"

namespace cw {

/// Tells a model which of the blocks under its markers are headings, cells, items, notes and subtitles. Then
/// come their notes, a line each, the most needed first.
std::string blockRoles(const Document &document, ByteRange range);

/// That of the innermost block at the offset which is more than a paragraph.
BlockKind roleAt(const Document &document, ByteOffset offset);

/// Whether the unit is one of the plural forms or cases of a message.
bool isOneOfSeveralForms(const Document &document, std::size_t unit);

} // namespace cw

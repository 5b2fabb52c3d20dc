#pragma once

// A session's units may come from an earlier reader, which read less of the file or read it otherwise.

#include "core/document/document.h"
#include "core/formats/markup/passage.h"

namespace cw {

/// Sets each passage's unit to the document's that lies there, by its locator or else by its words. What the
/// document has no unit for gets none, and so stays as it is. False if a unit is left without a passage.
bool assignStoredUnits(std::vector<Passage> &passages, const Document &document);

/// Where the passage has other marks than the unit had, they follow the new words.
UnitContent fittedContent(const UnitContent &content, const TextUnit &unit, const Passage &passage);

} // namespace cw

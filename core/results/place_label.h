#pragma once

#include "core/document/document.h"

namespace cw {

/// "p. 12", "pp. 12–15" or "§ Title". Empty if the document has neither pages nor a heading there.
QString placeLabel(const Document &document, ByteRange range);

} // namespace cw

#pragma once

#include "core/formats/markup/reading.h"
#include "core/formats/package/zip.h"

namespace cw {

Result<> readPptx(ZipReader &archive, Reading &reading);

/// The `ph` that says which of its layout's places a shape takes. Null if it takes none.
Node placeholderOf(Node shape);

} // namespace cw

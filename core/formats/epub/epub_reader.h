#pragma once

#include "core/formats/markup/reading.h"
#include "core/formats/package/zip.h"

namespace cw {

Result<> readEpub(ZipReader &package, Reading &reading);

} // namespace cw

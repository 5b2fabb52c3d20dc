#pragma once

#include "core/formats/markup/reading.h"
#include "core/formats/package/zip.h"

namespace cw {

Result<> readXlsx(ZipReader &archive, Reading &reading);

} // namespace cw

#pragma once

#include "core/formats/office/office_package.h"

namespace cw {

/// An `altChunk`: a web page, a mail or another document that Word takes in when it opens the file.
void readEmbeddedFile(Node reference, OfficePackage &package, Reading &reading);

} // namespace cw

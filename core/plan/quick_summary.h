#pragma once

#include "core/document/document.h"

namespace cw {

/// Made without a model: the whole sentence that has most of the range's recurring words, the names that
/// recur in it, and the section that it ends in.
std::string quickSummary(const Document &document, ByteRange range);

} // namespace cw

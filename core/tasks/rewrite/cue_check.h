#pragma once

#include "core/document/document.h"
#include "core/quality/answer_check.h"

namespace cw {

/// Doubts each subtitle in the range that has become too long for its time, and asks for it once more.
void checkReadingSpeed(Verdict &verdict, const Document &document, ByteRange range, ByteOffset origin);

} // namespace cw

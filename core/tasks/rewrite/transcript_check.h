#pragma once

#include "core/quality/answer_check.h"

namespace cw {

/// Adds to the verdict on a usable answer the speakers and times that it has lost.
void checkTranscript(Verdict &verdict, std::string_view source, std::string_view answer);

} // namespace cw

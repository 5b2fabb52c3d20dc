#pragma once

#include "core/base/units.h"

#include <vector>

namespace cw {

/// The sentences of some prose, in any script, each without the white space round it. Safe on any thread.
std::vector<ByteRange> splitSentences(std::string_view text);

} // namespace cw

#pragma once

#include "core/base/units.h"

#include <vector>

namespace cw {

/// A place where a merged text cites its notes, such as "[chunk 3]" or "(chunks 1-2, 7)".
struct Citation
{
    ByteRange range;         ///< With its brackets. Citations that touch are one.
    std::vector<int> chunks; ///< From 0, in order, each once.
};

std::vector<Citation> citationsIn(std::string_view text);

} // namespace cw

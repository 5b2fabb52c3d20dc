#pragma once

#include "core/text/languages.h"

#include <vector>

namespace cw {

/// How much substance a result has for each of its source.
struct LengthRatio
{
    double ratio = 1;
    double spread = 0.2; ///< How far off that may be, as a share of it.
};

LengthRatio lengthRatioOf(Language source, Language result);

/// What is expected, corrected by the ratios of paragraphs that seem whole.
LengthRatio learntRatio(LengthRatio expected, std::vector<double> seen);

} // namespace cw

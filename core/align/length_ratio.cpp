#include "core/align/length_ratio.h"

#include <algorithm>
#include <cmath>

namespace cw {

LengthRatio lengthRatioOf(Language source, Language result)
{
    constexpr double usualWordiness = 1.08;
    constexpr double spreadIfMeasured = 0.04;
    if (source == result && source != QLocale::AnyLanguage)
        return {1, 0.02};
    const auto from = wordinessOf(source);
    const auto to = wordinessOf(result);
    return {to.value_or(usualWordiness) / from.value_or(usualWordiness),
            from && to ? spreadIfMeasured : LengthRatio().spread};
}

LengthRatio learntRatio(LengthRatio expected, std::vector<double> seen)
{
    // One paragraph cannot vouch for itself.
    constexpr std::size_t fewest = 3;
    constexpr double spreadOfOne = 0.1;
    if (seen.size() < fewest)
        return expected;
    const auto middle = seen.begin() + std::ssize(seen) / 2;
    std::ranges::nth_element(seen, middle);
    const double ownVariance = spreadOfOne * spreadOfOne / static_cast<double>(seen.size());
    const double priorVariance = expected.spread * expected.spread;

    // A task may make every text far longer or shorter than its languages would.
    const double distance = std::log(*middle / expected.ratio);
    const double trust = distance * distance > 9 * (priorVariance + ownVariance)
                             ? 1
                             : priorVariance / (priorVariance + ownVariance);
    return {expected.ratio * std::exp(trust * distance), std::sqrt(trust * ownVariance)};
}

} // namespace cw

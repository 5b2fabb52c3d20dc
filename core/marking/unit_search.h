#pragma once

// A table may have millions of units and a unit as many marks, of which one request needs a few.

#include "core/document/text_unit.h"

#include <algorithm>
#include <span>

namespace cw {

/// The units are in order and apart.
inline std::span<const TextUnit> unitsReaching(std::span<const TextUnit> units, ByteRange range)
{
    return {std::ranges::partition_point(
                units, [range](const TextUnit &unit) { return unit.range.end <= range.begin; }),
            std::ranges::partition_point(
                units, [range](const TextUnit &unit) { return unit.range.begin < range.end; })};
}

/// The first that ends at the offset or after it.
inline MarkIndex firstMarkReaching(const TextUnit &unit, ByteOffset offset)
{
    const auto first = std::ranges::partition_point(
        unit.marks, [offset](const InlineMark &mark) { return mark.range.end < offset; });
    return static_cast<MarkIndex>(first - unit.marks.begin());
}

} // namespace cw

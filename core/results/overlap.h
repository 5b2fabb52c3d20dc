#pragma once

#include <optional>
#include <string_view>

namespace cw {

struct SentOverlap
{
    std::string_view source; ///< With no white space at its edges.
    double lengthRatio = 1;  ///< Of the whole answer to all that was sent.
};

/// How many bytes at the start of the answer repeat the end of the result so far. A short or unaligned match
/// may be chance, and counts only if it is as long as the overlap itself.
std::optional<std::size_t> repeatedOverlap(std::string_view resultSoFar, std::string_view answer,
                                           const SentOverlap &sent);

} // namespace cw

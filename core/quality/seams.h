#pragma once

#include <string_view>

namespace cw {

/// From 0 to 1: how much of its vocabulary the start of one text shares with the end of the text before. It
/// reads only about two kilobytes of each. A real seam at a change of subject scores low too, so compare it
/// with the source's, as coherenceOf() does.
double seamScore(std::string_view before, std::string_view after);

struct Rewriting
{
    std::string_view source;
    std::string_view answer;
};

/// From 0 to 1: how well a rewrite follows on from the one before, given how well their sources do. It is
/// below 0.5 only for an answer that repeats the one before, or that has left both it and its own source.
double coherenceOf(const Rewriting &previous, const Rewriting &current);

} // namespace cw

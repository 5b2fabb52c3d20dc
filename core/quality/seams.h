#pragma once

#include <string_view>

namespace cw {

struct Rewriting
{
    std::string_view source;
    std::string_view answer;
};

/// From 0 to 1: how well a rewrite follows on from the one before, given how well their sources do. It is
/// below 0.5 only for an answer that repeats the one before, or that has left both it and its own source.
double coherenceOf(const Rewriting &previous, const Rewriting &current);

} // namespace cw

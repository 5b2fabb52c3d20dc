#pragma once

#include <span>
#include <string_view>

namespace cw::test {

/// Gives any bytes to a parser, and ends the program if one of its promises does not hold.
struct FuzzTarget
{
    std::string_view name; ///< Also that of its folder of inputs.
    void (*run)(std::string_view bytes);
};

std::span<const FuzzTarget> fuzzTargets();

} // namespace cw::test

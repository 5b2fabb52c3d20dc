#pragma once

#include "core/base/units.h"

#include <string>
#include <vector>

namespace cw {

/// A run of digits in any script, with the separators between them.
struct Number
{
    ByteRange range;
    std::vector<std::string> groups; ///< In ASCII digits: "1,200.50" has three.

    /// The same however a language groups its digits.
    std::string digits() const;
    /// Also the same however it is scaled, as in "1.5 million" and "150万".
    std::string significantDigits() const;
    /// Its last separator may mark decimals, or thousands if three digits follow.
    bool canMean(double value) const;
};

std::vector<Number> numbersIn(std::string_view text);

/// The text with a semicolon for each comma that stands between digits and cannot be a part of a number, as
/// in "120.50,2024". Every byte stays in its place.
std::string withSemicolonsBetweenNumbers(std::string_view text);

} // namespace cw

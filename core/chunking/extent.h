#pragma once

#include <algorithm>
#include <cstdint>

namespace cw {

/// An allowance of text in tokens, in characters (code points) or in both. Text within it keeps to both.
struct Extent
{
    static constexpr std::int64_t unlimited = std::int64_t{1} << 60U;

    std::int64_t tokens = unlimited;
    std::int64_t characters = unlimited;

    constexpr bool limitsTokens() const { return tokens < unlimited / 2; }
    constexpr bool limitsCharacters() const { return characters < unlimited / 2; }
    constexpr bool empty() const { return tokens <= 0 || characters <= 0; }

    constexpr Extent dividedBy(std::int64_t parts) const
    {
        return {limitsTokens() ? tokens / parts : unlimited,
                limitsCharacters() ? characters / parts : unlimited};
    }

    /// What is left after some text has been measured and taken out.
    constexpr Extent less(const Extent &taken) const
    {
        return {tokens - taken.tokens, characters - taken.characters};
    }

    constexpr Extent within(const Extent &other) const
    {
        return {std::min(tokens, other.tokens), std::min(characters, other.characters)};
    }
};

} // namespace cw

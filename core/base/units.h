#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <compare>
#include <cstdint>
#include <string_view>

namespace cw {

using Millis = std::chrono::milliseconds;
using TimePoint = std::chrono::sys_time<Millis>;

/// A position in UTF-8 text. Positions in a QString are qsizetype.
using ByteOffset = std::size_t;

struct ByteRange
{
    ByteOffset begin = 0;
    ByteOffset end = 0; ///< One past the last byte.

    constexpr std::size_t size() const { return end - begin; }
    constexpr bool empty() const { return begin == end; }
    constexpr bool contains(ByteOffset offset) const { return begin <= offset && offset < end; }
    constexpr bool covers(ByteRange other) const { return begin <= other.begin && other.end <= end; }
    constexpr bool overlaps(ByteRange other) const { return begin < other.end && other.begin < end; }

    /// Unsigned arithmetic wraps, so the difference of two offsets moves it backwards too.
    constexpr ByteRange shifted(ByteOffset distance) const { return {begin + distance, end + distance}; }
    constexpr std::string_view of(std::string_view text) const { return text.substr(begin, size()); }
    constexpr bool operator==(const ByteRange &) const = default;
};

/// They must overlap or touch.
constexpr ByteRange overlapOf(ByteRange one, ByteRange other)
{
    return {std::max(one.begin, other.begin), std::min(one.end, other.end)};
}

/// A whole number of some unit, which mixes only with its own kind.
template<typename Unit>
class Quantity
{
public:
    constexpr Quantity() = default;
    constexpr explicit Quantity(std::int64_t count)
        : m_count(count)
    {}

    constexpr std::int64_t count() const { return m_count; }
    constexpr double toDouble() const { return static_cast<double>(m_count); }
    Quantity scaled(double factor) const { return Quantity(std::llround(toDouble() * factor)); }

    constexpr Quantity &operator+=(Quantity other) { return *this = *this + other; }
    constexpr Quantity &operator-=(Quantity other) { return *this = *this - other; }
    friend constexpr Quantity operator+(Quantity a, Quantity b) { return Quantity(a.m_count + b.m_count); }
    friend constexpr Quantity operator-(Quantity a, Quantity b) { return Quantity(a.m_count - b.m_count); }
    friend constexpr Quantity operator*(Quantity a, std::integral auto times)
    {
        return Quantity(a.m_count * static_cast<std::int64_t>(times));
    }
    friend constexpr Quantity operator/(Quantity a, std::integral auto parts)
    {
        return Quantity(a.m_count / static_cast<std::int64_t>(parts));
    }
    constexpr auto operator<=>(const Quantity &) const = default;

private:
    std::int64_t m_count = 0;
};

using Tokens = Quantity<struct TokenUnit>;

/// Billionths of a US dollar, so that a ledger adds up exactly.
using Money = Quantity<struct NanodollarUnit>;

inline Money fromDollars(double dollars)
{
    return Money(std::llround(dollars * 1e9));
}

constexpr double toDollars(Money money)
{
    return money.toDouble() / 1e9;
}

} // namespace cw

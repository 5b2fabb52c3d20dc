#pragma once

#include "core/base/units.h"
#include "core/tokenizer/end_set.h"

#include <set>
#include <string_view>
#include <tuple>

namespace cw::bpe {

constexpr std::size_t cjkSize = 3;
constexpr std::uint8_t firstCjkLead = 0xE3;
constexpr std::uint8_t lastCjkLead = 0xE9;

/// Whether the byte opens kana, an ideograph or their punctuation, all of which take three bytes.
constexpr bool isCjkLead(char byte)
{
    return static_cast<std::uint8_t>(byte) >= firstCjkLead && static_cast<std::uint8_t>(byte) <= lastCjkLead;
}

/// Knows which characters of Chinese and Japanese some merge joins to the one before. Most neighbours are
/// joined by none, so a long piece falls into short runs that can be merged apart, and that come again and
/// again.
class JunctionFilter
{
public:
    /// The byte before a junction and the three after it choose a slot and a near mark, and the two bytes
    /// before those a far mark. A junction that passes for joined makes a new piece, which costs a hundred
    /// look-ups.
    struct Slot
    {
        std::uint32_t nearMarks = 0;
        std::uint32_t farMarks = 0;
    };

    JunctionFilter();

    void addMerge(std::string_view left, std::string_view right);

    /// Adds places in that part of the text where a token is sure to end. May miss some.
    void addSureEnds(std::string_view text, ByteRange part, EndSet &ends) const;

private:
    std::vector<Slot> m_slots;

    /// A merge with only the lead byte on its right marks thousands of slots, so each kind is made once: the
    /// bytes on both sides of the junction, and the far marks.
    std::set<std::tuple<char, char, std::uint32_t>> m_loneLeads;
};

} // namespace cw::bpe

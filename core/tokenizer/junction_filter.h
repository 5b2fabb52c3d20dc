#pragma once

#include "core/tokenizer/end_set.h"

#include <bitset>
#include <string_view>

namespace cw::bpe {

/// Knows which characters beyond ASCII some merge joins. In Chinese and Japanese most neighbours are joined
/// by none, so a long piece falls into short runs that can be merged apart, and that come again and again.
class JunctionFilter
{
public:
    JunctionFilter();

    void addMerge(std::string_view left, std::string_view right);

    /// Adds places within the piece, which lies at the offset, where a token is sure to end. May miss some.
    void addSureEnds(std::string_view piece, std::size_t offset, EndSet &ends) const;

private:
    /// Zero if a merge may join the two.
    std::uint64_t missingBits(std::uint32_t left, std::uint32_t right) const;

    std::vector<std::uint64_t> m_words; ///< A Bloom filter that sets three bits of one word.

    /// By the two bytes that meet: whether a merge joins them where a token holds only a part of its
    /// character.
    std::bitset<1U << 16U> m_joinsHalves;
};

} // namespace cw::bpe

#pragma once

#include "core/tokenizer/end_set.h"

#include <string_view>

namespace cw::bpe {

/// Knows which characters beyond ASCII some merge joins. In Chinese and Japanese most neighbours are joined
/// by none, so a long piece falls into short runs that can be merged apart, and that come again and again.
class JunctionFilter
{
public:
    JunctionFilter();

    void addMerge(std::string_view left, std::string_view right);

    /// Places within a piece of at most 64 bytes where a token is sure to end. May miss some.
    EndMask sureEnds(std::string_view piece) const;

private:
    bool mayJoin(std::uint32_t left, std::uint32_t right) const;

    std::vector<std::uint64_t> m_words; ///< A Bloom filter that sets three bits of one word.
};

} // namespace cw::bpe

#pragma once

#include "core/tokenizer/end_set.h"

namespace cw::bpe {

/// The ends of a text's tokens with running totals, which turn an offset into a count and back.
class RankedEnds
{
public:
    explicit RankedEnds(EndSet ends);

    std::size_t size() const { return m_totals.back(); }

    /// How many lie at or before the offset.
    std::size_t countUpTo(std::size_t offset) const;

    /// Counts from 1 to size().
    std::size_t nth(std::size_t number) const;

private:
    EndSet m_ends;
    std::vector<std::size_t> m_totals; ///< Before each block of words, and after the last.
    std::vector<std::size_t> m_signs;  ///< The block of every so many ends, where a search for one starts.
};

} // namespace cw::bpe

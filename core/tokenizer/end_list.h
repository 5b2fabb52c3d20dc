#pragma once

#include "core/tokenizer/end_set.h"

#include <array>

namespace cw::bpe {

/// A long text goes through each stage of encoding in batches of this size, which stay in the near caches.
constexpr std::size_t batchWords = 64;
constexpr std::size_t batchBytes = batchWords * EndSet::wordBits;

/// The ends in a batch as a list of offsets. A loop over these has one exit that cannot be predicted, where a
/// loop over the bits has one for each word.
class EndList
{
public:
    using Offset = std::uint16_t;

    /// Takes no more words than a batch has. The first is of the bytes from that offset on.
    EndList(std::span<const EndMask> words, Offset firstOffset);

    std::span<const Offset> ends() const { return {&m_borders[1], m_size}; }

    /// Zero and then the ends, so that each piece lies between two neighbours.
    std::span<const Offset> borders() const { return {m_borders.data(), m_size + 1}; }

private:
    std::size_t m_size;
    std::array<Offset, 1 + batchBytes> m_borders;
};

} // namespace cw::bpe

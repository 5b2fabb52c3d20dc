#pragma once

#include "core/tokenizer/end_set.h"

#include <array>
#include <bit>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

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

    /// The first word is of the bytes from that offset on.
    explicit EndList(Offset firstOffset = 0)
    {
        m_offsets.fill(firstOffset);
        m_borders[0] = 0;
    }

    /// Takes the batch's words in order.
    void append(EndMask word)
    {
        constexpr Group step{groupSize, groupSize, groupSize, groupSize,
                             groupSize, groupSize, groupSize, groupSize};
        Group offsets = m_offsets;
        std::size_t size = m_size;
#pragma GCC unroll 8
        for (std::size_t shift = 0; shift < EndSet::wordBits; shift += groupSize) {
            const std::size_t mask = word >> shift & bitsBelow(groupSize);
            const Group ends = sum(groups[mask], offsets);
            std::memcpy(&m_borders[1 + size], ends.data(), sizeof ends);
            size += std::popcount(mask);
            offsets = sum(offsets, step);
        }
        m_offsets = offsets;
        m_size = size;
    }

    std::span<const Offset> ends() const { return {&m_borders[1], m_size}; }

    /// Zero and then the ends, so that each piece lies between two neighbours.
    std::span<const Offset> borders() const { return {m_borders.data(), m_size + 1}; }

private:
    /// The ends among so many bytes are written at once. The next group overwrites what is left over.
    static constexpr std::size_t groupSize = 8;
    using Group = std::array<Offset, groupSize>;

    alignas(sizeof(Group)) static constexpr auto groups = [] {
        std::array<Group, bitAt(groupSize)> ends{};
        for (std::size_t mask = 0; mask < ends.size(); ++mask) {
            for (std::size_t rest = mask, count = 0; rest != 0; rest &= rest - 1)
                ends[mask][count++] = static_cast<Offset>(std::countr_zero(rest) + 1);
        }
        return ends;
    }();

    static Group sum(const Group &one, const Group &other)
    {
#ifdef __SSE2__
        return std::bit_cast<Group>(
            _mm_add_epi16(std::bit_cast<__m128i>(one), std::bit_cast<__m128i>(other)));
#else
        Group sums;
        std::ranges::transform(one, other, sums.begin(),
                               [](Offset a, Offset b) { return static_cast<Offset>(a + b); });
        return sums;
#endif
    }

    Group m_offsets;
    std::size_t m_size = 0;
    std::array<Offset, 1 + batchBytes> m_borders;
};

} // namespace cw::bpe

// The ends among a group of bytes are written at once, and the next group overwrites what is left over.

#include "core/tokenizer/end_list.h"

#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace cw::bpe {

namespace {

using Offset = EndList::Offset;

constexpr std::size_t groupSize = 8;
using Group = std::array<Offset, groupSize>;

alignas(sizeof(Group)) constexpr auto groupsByMask = [] {
    std::array<Group, bitAt(groupSize)> ends{};
    for (std::size_t mask = 0; mask < ends.size(); ++mask) {
        for (std::size_t rest = mask, count = 0; rest != 0; rest &= rest - 1)
            ends[mask][count++] = static_cast<Offset>(std::countr_zero(rest) + 1);
    }
    return ends;
}();

Group sum(const Group &one, const Group &other)
{
#ifdef __SSE2__
    return std::bit_cast<Group>(_mm_add_epi16(std::bit_cast<__m128i>(one), std::bit_cast<__m128i>(other)));
#else
    Group sums;
    std::ranges::transform(one, other, sums.begin(),
                           [](Offset a, Offset b) { return static_cast<Offset>(a + b); });
    return sums;
#endif
}

CW_HOT_LOOP std::size_t listEnds(std::span<const EndMask> words, Offset firstOffset, Offset *list)
{
    constexpr Group step{groupSize, groupSize, groupSize, groupSize,
                         groupSize, groupSize, groupSize, groupSize};
    Group offsets;
    offsets.fill(firstOffset);
    std::size_t size = 0;
    for (const EndMask word : words) {
#pragma GCC unroll 8
        for (std::size_t shift = 0; shift < EndSet::wordBits; shift += groupSize) {
            const std::size_t mask = word >> shift & bitsBelow(groupSize);
            const Group ends = sum(groupsByMask[mask], offsets);
            std::memcpy(list + size, ends.data(), sizeof ends);
            size += std::popcount(mask);
            offsets = sum(offsets, step);
        }
    }
    return size;
}

} // namespace

EndList::EndList(std::span<const EndMask> words, Offset firstOffset)
{
    m_borders[0] = 0;
    m_size = listEnds(words, firstOffset, &m_borders[1]);
}

} // namespace cw::bpe

#pragma once

// No step on this path uses the gather instructions: with some processors' microcode, plain loads are far
// quicker.

#include "core/tokenizer/code_path.h"

#ifdef CW_AVX512

// GCC 12 warns of the values that its own header leaves undefined on purpose.
#pragma GCC diagnostic push
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#pragma GCC diagnostic ignored "-Wuninitialized"
#endif
#include <immintrin.h>
#pragma GCC diagnostic pop

#include <array>

namespace cw::bpe {

constexpr std::size_t avx512Size = sizeof(__m512i);

/// A constant. The function gives each lane from its number, and captures nothing.
template<typename Lane, typename LaneAt>
[[CW_AVX512]] __m512i vectorOf(LaneAt /*laneAt*/)
{
    alignas(avx512Size) static constexpr auto lanes = [] {
        std::array<Lane, avx512Size / sizeof(Lane)> values{};
        for (std::size_t i = 0; i < values.size(); ++i)
            values[i] = static_cast<Lane>(LaneAt()(i));
        return values;
    }();
    return _mm512_load_si512(lanes.data());
}

/// Counts up from the first lane.
template<typename Lane, std::size_t First = 0, std::size_t Step = 1>
[[CW_AVX512]] __m512i countingVector()
{
    return vectorOf<Lane>([](std::size_t lane) { return First + lane * Step; });
}

/// Bit i is set if byte i lies in the range.
[[CW_AVX512]] inline std::uint64_t bytesBetween(__m512i bytes, std::uint8_t first, std::uint8_t last)
{
    return _mm512_cmple_epu8_mask(_mm512_sub_epi8(bytes, _mm512_set1_epi8(static_cast<char>(first))),
                                  _mm512_set1_epi8(static_cast<char>(last - first)));
}

} // namespace cw::bpe

#endif

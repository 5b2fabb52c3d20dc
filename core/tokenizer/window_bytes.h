#pragma once

// The 64 bytes that the vector pre-tokenizer looks at.

#include "core/base/byte_block.h"
#include "core/tokenizer/code_path.h"

#ifdef CW_AVX2

#include <immintrin.h>

namespace cw::bpe {

class WindowBytes
{
public:
    [[CW_AVX2]] explicit WindowBytes(const char *window)
        : m_low(_mm256_loadu_si256(reinterpret_cast<const __m256i *>(window)))
        , m_high(_mm256_loadu_si256(reinterpret_cast<const __m256i *>(window + 32)))
    {}

    [[CW_AVX2]] ByteMask nonAscii() const { return topBits(m_low, m_high); }

    [[CW_AVX2]] ByteMask equalTo(char byte) const
    {
        const __m256i wanted = _mm256_set1_epi8(byte);
        return topBits(_mm256_cmpeq_epi8(m_low, wanted), _mm256_cmpeq_epi8(m_high, wanted));
    }

    [[CW_AVX2]] ByteMask between(std::uint8_t first, std::uint8_t last) const
    {
        // Moves the range to the bottom of the signed bytes, where one comparison finds it.
        const __m256i shift = _mm256_set1_epi8(static_cast<char>(0x80 - first));
        const __m256i limit = _mm256_set1_epi8(static_cast<char>(0x81 + last - first));
        return topBits(_mm256_cmpgt_epi8(limit, _mm256_add_epi8(m_low, shift)),
                       _mm256_cmpgt_epi8(limit, _mm256_add_epi8(m_high, shift)));
    }

private:
    [[CW_AVX2]] static ByteMask topBits(__m256i low, __m256i high)
    {
        return static_cast<std::uint32_t>(_mm256_movemask_epi8(low))
               | static_cast<ByteMask>(_mm256_movemask_epi8(high)) << 32U;
    }

    __m256i m_low;
    __m256i m_high;
};

} // namespace cw::bpe

#endif

#pragma once

#include "core/base/byte_block.h"
#include "core/tokenizer/avx512.h"

namespace cw::bpe {

/// Tells the class of the commonest characters of three bytes with no step for each: kana, the ideographs
/// below U+5000, punctuation and the lines of tables.
class CommonCharacters
{
public:
    /// Each is marked at its first byte. The marks of bytes that open no character of three mean nothing.
    struct Found
    {
        ByteMask caseless = 0;
        ByteMask other = 0;
    };

    CommonCharacters();

#ifdef CW_AVX512
    /// Reads two bytes past the window's 64.
    [[CW_AVX512]] Found in(const char *window) const
    {
        const __m512i groups = _mm512_and_si512(lookUp(m_firsts, window), lookUp(m_seconds, window + 1));
        return {.caseless = _mm512_test_epi8_mask(groups, lookUp(m_caselessThirds, window + 2)),
                .other = _mm512_test_epi8_mask(groups, lookUp(m_otherThirds, window + 2))};
    }
#endif

private:
    /// The characters lie in eight groups. By the low six bits of a byte, this has a bit for each group.
    using Groups = std::array<std::uint8_t, 64>;

#ifdef CW_AVX512
    [[CW_AVX512]] static __m512i lookUp(const Groups &groups, const char *bytes)
    {
        return _mm512_permutexvar_epi8(_mm512_loadu_si512(bytes), _mm512_loadu_si512(groups.data()));
    }
#endif

    alignas(sizeof(Groups)) Groups m_firsts{};
    Groups m_seconds{};
    Groups m_caselessThirds; ///< The groups in which every character with that last byte is caseless.
    Groups m_otherThirds;
};

} // namespace cw::bpe

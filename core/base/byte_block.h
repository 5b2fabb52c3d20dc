#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace cw {

/// Bit i says something of byte i.
using ByteMask = std::uint64_t;

/// 64 bytes of a text, to be asked about all at once. Those past its end read as NUL.
class ByteBlock
{
public:
    static constexpr std::size_t size = 64;

    ByteBlock(std::string_view text, std::size_t offset)
        : m_bytes(text.data() + offset)
    {
        if (offset + size > text.size()) [[unlikely]] {
            m_padded.fill(0);
            std::ranges::copy(text.substr(offset), m_padded.begin());
            m_bytes = m_padded.data();
        }
    }

    ~ByteBlock() = default;
    ByteBlock(const ByteBlock &) = delete;
    ByteBlock(ByteBlock &&) = delete;
    ByteBlock &operator=(const ByteBlock &) = delete;
    ByteBlock &operator=(ByteBlock &&) = delete;

#ifdef __SSE2__
    ByteMask nonAscii() const
    {
        return topBits([](__m128i bytes) { return bytes; });
    }

    ByteMask equalTo(char byte) const
    {
        return topBits([byte](__m128i bytes) { return _mm_cmpeq_epi8(bytes, _mm_set1_epi8(byte)); });
    }

    /// Takes a range that leaves out some byte.
    ByteMask between(std::uint8_t first, std::uint8_t last) const
    {
        // Moves the range to the bottom of the signed bytes, where one comparison finds it.
        const __m128i shift = _mm_set1_epi8(static_cast<char>(0x80 - first));
        const __m128i limit = _mm_set1_epi8(static_cast<char>(0x81 + last - first));
        return topBits([=](__m128i bytes) { return _mm_cmpgt_epi8(limit, _mm_add_epi8(bytes, shift)); });
    }
#else
    ByteMask nonAscii() const { return between(0x80, 0xFF); }
    ByteMask equalTo(char byte) const { return between(byte, byte); }

    ByteMask between(std::uint8_t first, std::uint8_t last) const
    {
        ByteMask mask = 0;
        for (std::size_t i = 0; i < size; ++i)
            mask |= static_cast<ByteMask>(static_cast<std::uint8_t>(m_bytes[i] - first) <= last - first) << i;
        return mask;
    }
#endif

    ByteMask continuations() const { return between(0x80, 0xBF); }

private:
#ifdef __SSE2__
    template<typename Test>
    ByteMask topBits(Test test) const
    {
        const auto quarter = [&](std::size_t offset) {
            const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i *>(m_bytes + offset));
            return static_cast<ByteMask>(static_cast<unsigned>(_mm_movemask_epi8(test(bytes)))) << offset;
        };
        return quarter(0) | quarter(16) | quarter(32) | quarter(48);
    }
#endif

    const char *m_bytes;
    std::array<char, size> m_padded;
};

} // namespace cw

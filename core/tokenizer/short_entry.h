#pragma once

// How the piece cache keeps the pieces of up to 14 bytes, which are nearly all.

#include "core/tokenizer/end_list.h"
#include "core/tokenizer/hashing.h"

#include <QtEndian>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace cw::bpe {

/// A piece's bytes, with the ends of its tokens in the top 16 bits.
struct alignas(16) ShortEntry
{
    std::uint64_t low;
    std::uint64_t high;
};

constexpr EndList::Offset leastMediumSize = 15;
constexpr unsigned shortEndsShift = 48;
constexpr unsigned shortSlotBits = 16;

/// A piece's entry as it would be if the piece were one token.
using ShortKey = ShortEntry;

/// Turns the 16 bytes from the start of a piece into its key.
struct KeyShape
{
    ShortKey kept;
    ShortKey added;
};

/// By size. The last is for all pieces that are not short, and gives a key that no entry has.
inline constexpr auto keyShapes = [] {
    std::array<KeyShape, leastMediumSize + 1> shapes{};
    for (std::size_t size = 1; size < shapes.size(); ++size) {
        if (size < leastMediumSize)
            shapes[size].kept =
                size < 8 ? ShortKey{bitsBelow(8 * size), 0} : ShortKey{~0ULL, bitsBelow(8 * (size - 8))};
        shapes[size].added = {0, bitAt(shortEndsShift + size - 1)};
    }
    return shapes;
}();

template<typename Word>
std::uint64_t littleEndianAt(const char *bytes)
{
    return qFromLittleEndian(loadWord<Word>(bytes));
}

#ifdef __SSE2__

inline ShortKey paddedKey(const char *piece, const KeyShape &shape)
{
    const __m128i kept = _mm_and_si128(_mm_loadu_si128(reinterpret_cast<const __m128i *>(piece)),
                                       std::bit_cast<__m128i>(shape.kept));
    return std::bit_cast<ShortKey>(_mm_or_si128(kept, std::bit_cast<__m128i>(shape.added)));
}

inline bool areEqual(const ShortEntry &entry, const ShortKey &key)
{
    return _mm_movemask_epi8(_mm_cmpeq_epi8(std::bit_cast<__m128i>(entry), std::bit_cast<__m128i>(key)))
           == 0xFFFF;
}

#else

inline ShortKey paddedKey(const char *piece, const KeyShape &shape)
{
    return {littleEndianAt<std::uint64_t>(piece) & shape.kept.low,
            (littleEndianAt<std::uint64_t>(piece + 8) & shape.kept.high) | shape.added.high};
}

inline bool areEqual(const ShortEntry &entry, const ShortKey &key)
{
    return ((entry.low ^ key.low) | (entry.high ^ key.high)) == 0;
}

#endif

/// Reads nothing past the piece, which is short.
inline ShortKey shortKeyOf(std::string_view piece)
{
    const std::size_t size = piece.size();
    ShortKey key = keyShapes[size].added;
    if (size >= 8) {
        key.low = littleEndianAt<std::uint64_t>(piece.data());
        key.high |= littleEndianAt<std::uint64_t>(&piece[size - 8]) >> 8U >> 8 * (15 - size);
    } else if (size >= 4) {
        key.low = littleEndianAt<std::uint32_t>(piece.data())
                  | littleEndianAt<std::uint32_t>(&piece[size - 4]) << 8 * (size - 4);
    } else {
        for (const std::size_t place : {std::size_t{0}, size / 2, size - 1})
            key.low |= std::uint64_t{static_cast<std::uint8_t>(piece[place])} << 8 * place;
    }
    return key;
}

inline std::size_t shortSlot(ShortKey key)
{
    constexpr int rotation = 5; // So that no byte of the high word weighs the same as one of the low word.
    return ((key.low + std::rotr(key.high, rotation)) * hashMultiplier) >> (64 - shortSlotBits);
}

inline bool haveSameBytes(ShortEntry entry, ShortKey key)
{
    return ((entry.low ^ key.low) | (entry.high ^ key.high) << (64 - shortEndsShift)) == 0;
}

/// Zero if the entry is another piece's. Takes no branch.
inline EndMask endsIn(ShortEntry entry, ShortKey key)
{
    // The last end gives the size, which tells a piece from the same one with zero bytes after it.
    const EndMask ends = entry.high >> shortEndsShift;
    const EndMask last = key.high >> shortEndsShift;
    const EndMask hasSize = (ends ^ last) < last ? 1 : 0;
    const EndMask hasBytes = haveSameBytes(entry, key) ? 1 : 0;
    return ends & (0 - (hasSize & hasBytes));
}

inline ShortEntry withEnds(ShortKey key, EndMask ends)
{
    return {key.low, (key.high & bitsBelow(shortEndsShift)) | ends << shortEndsShift};
}

} // namespace cw::bpe

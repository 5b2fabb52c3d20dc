#pragma once

#include "core/tokenizer/end_set.h"
#include "core/tokenizer/hashing.h"
#include "core/tokenizer/vocabulary.h"

#include <QtEndian>

#include <stop_token>
#include <unordered_map>

namespace cw::bpe {

/// Puts together the ends of the tokens of neighbouring parts, which `encode` gives from a start and a size.
template<typename Encode>
EndMask encodeEach(EndMask parts, Encode encode)
{
    EndMask tokens = 0;
    for (std::size_t start = 0; parts != 0; parts &= parts - 1) {
        const std::size_t end = std::countr_zero(parts) + 1;
        tokens |= encode(start, end - start) << start;
        start = end;
    }
    return tokens;
}

/// Finds where the tokens of a piece end, and remembers recent pieces. For one thread at a time.
class PieceEncoder
{
public:
    /// The most bytes of a piece whose ends come as a mask.
    static constexpr std::size_t maxMaskedSize = 64;

    /// How many bytes encodePadded() reads, however short the piece.
    static constexpr std::size_t paddedSize = 16;

    explicit PieceEncoder(const Vocabulary &vocabulary);

    EndMask encode(std::string_view piece);

    /// The same, and quicker.
    EndMask encodePadded(const char *piece, std::size_t size)
    {
        if (size > maxShortSize) [[unlikely]]
            return encodeMedium({piece, size});
        const ShortEntry &keep = shortKeyMasks[size];
        const std::uint64_t low = qFromLittleEndian(loadWord<std::uint64_t>(piece)) & keep.low;
        const std::uint64_t high = qFromLittleEndian(loadWord<std::uint64_t>(piece + 8)) & keep.high;
        ShortEntry &entry =
            m_short[((low ^ high * 0xD6E8FEB86659FD93ULL) * hashMultiplier) >> (64 - shortBits)];

        // The last end gives the size, which tells a piece from the same one with zero bytes after it.
        const EndMask ends = entry.high >> endsShift;
        if (entry.low == low && (entry.high ^ high) << (64 - endsShift) == 0 && ends >> (size - 1) == 1)
            [[likely]]
            return ends;
        const EndMask found = encodeAfresh({piece, size});
        entry = {.low = low, .high = high | found << endsShift};
        return found;
    }

    /// For a piece of any size, in linear time. Incomplete if it was stopped.
    EndSet encodeLong(std::string_view piece, const std::stop_token &stop = {});

private:
    static constexpr std::size_t maxShortSize = 14;
    static constexpr unsigned shortBits = 17;
    static constexpr unsigned endsShift = 48;
    static constexpr unsigned mediumBits = 14;

    /// A piece's bytes, and their ends in the top 16 bits.
    struct alignas(16) ShortEntry
    {
        std::uint64_t low;
        std::uint64_t high;
    };

    struct MediumEntry
    {
        EndMask ends;
        std::array<char, maxMaskedSize> bytes;
    };

    static constexpr auto shortKeyMasks = [] {
        std::array<ShortEntry, maxShortSize + 1> masks{};
        for (std::size_t size = 0; size < masks.size(); ++size)
            masks[size] =
                size < 8 ? ShortEntry{bitsBelow(8 * size), 0} : ShortEntry{~0ULL, bitsBelow(8 * (size - 8))};
        return masks;
    }();

    EndMask encodeMedium(std::string_view piece);
    EndMask encodeAfresh(std::string_view piece);
    EndMask mergedEnds(std::string_view part, EndMask ends) const;
    std::size_t extend(std::string_view piece, std::size_t done, EndSet &ends);
    const EndSet &mergeStretch(std::string_view stretch);

    const Vocabulary &m_vocabulary;
    Table<ShortEntry> m_short;
    Table<MediumEntry> m_medium;
    std::unordered_map<std::string, EndSet> m_stretches;
    std::size_t m_stretchBytes = 0;
};

} // namespace cw::bpe

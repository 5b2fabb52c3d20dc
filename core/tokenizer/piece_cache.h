#pragma once

#include "core/tokenizer/end_set.h"
#include "core/tokenizer/hashing.h"
#include "core/tokenizer/table_allocator.h"

#include <QtEndian>

#include <array>

namespace cw::bpe {

/// The ends of the tokens of recent pieces of up to 64 bytes. Each piece has one place, which the next may
/// take.
class PieceCache
{
public:
    static constexpr std::size_t maxSize = 64;

    /// How many bytes paddedKey() reads, however short the piece.
    static constexpr std::size_t paddedSize = 16;

    /// A short piece's bytes, and in an entry the ends of its tokens in the top 16 bits.
    struct alignas(16) Key
    {
        std::uint64_t low;
        std::uint64_t high;
    };

    /// All sizes from this on have the same key.
    static constexpr std::size_t leastKeylessSize = 15;

    /// As the entry would be if the piece were one token. For a piece that is not short, no entry is.
    /// Takes a size of at most leastKeylessSize.
    static Key paddedKey(const char *piece, std::size_t size)
    {
        return {qFromLittleEndian(loadWord<std::uint64_t>(piece)) & lowMasks[size],
                (qFromLittleEndian(loadWord<std::uint64_t>(piece + 8)) & highMasks[size])
                    | oneTokenEnds[size]};
    }

    const Key &entryFor(Key key) const { return m_short[shortSlot(key)]; }

    /// Zero if it is not there.
    EndMask find(std::string_view piece, Key key) const
    {
        if (piece.size() > maxShortSize) {
            const MediumEntry &entry = m_medium[mediumSlot(piece)];
            return entry.ends >> (piece.size() - 1) == 1 && entry.holds(piece) ? entry.ends : 0;
        }
        // The last end gives the size, which tells a piece from the same one with zero bytes after it.
        const Key &entry = entryFor(key);
        const EndMask ends = entry.high >> endsShift;
        return haveSameBytes(entry, key) && ends >> (piece.size() - 1) == 1 ? ends : 0;
    }

    void prefetchFor(std::string_view piece) const
    {
        if (piece.size() > maxShortSize) {
            const MediumEntry &entry = m_medium[mediumSlot(piece)];
            prefetch(&entry);
            prefetch(&entry.bytes[piece.size() - 1]);
        }
    }

    void put(std::string_view piece, Key key, EndMask ends)
    {
        if (piece.size() > maxShortSize) {
            MediumEntry &entry = m_medium[mediumSlot(piece)];
            entry.ends = ends;
            std::ranges::copy(piece, entry.bytes.begin());
        } else {
            m_short[shortSlot(key)] = {key.low, (key.high & bitsBelow(endsShift)) | ends << endsShift};
        }
    }

    /// Takes the piece's place for ends that are yet to be found. False if it seems to have been taken for
    /// them.
    bool reserve(std::string_view piece, Key key)
    {
        const bool isReserved = piece.size() > maxShortSize ? m_medium[mediumSlot(piece)].holds(piece)
                                                            : haveSameBytes(entryFor(key), key);
        if (!isReserved)
            put(piece, key, 0);
        return !isReserved;
    }

    static Key keyOf(std::string_view piece)
    {
        std::array<char, paddedSize> padded{};
        std::ranges::copy(piece.substr(0, paddedSize), padded.begin());
        return paddedKey(padded.data(), std::min(piece.size(), leastKeylessSize));
    }

private:
    static constexpr std::size_t maxShortSize = leastKeylessSize - 1;
    static constexpr unsigned shortBits = 17;
    static constexpr unsigned endsShift = 48;
    static constexpr unsigned mediumBits = 14;

    struct MediumEntry
    {
        bool holds(std::string_view piece) const
        {
            return piece == std::string_view(bytes.data(), piece.size());
        }

        EndMask ends;
        std::array<char, maxSize> bytes;
    };

    static constexpr auto lowMasks = [] {
        std::array<std::uint64_t, maxShortSize + 2> masks{};
        for (std::size_t size = 0; size <= maxShortSize; ++size)
            masks[size] = size < 8 ? bitsBelow(8 * size) : ~0ULL;
        return masks;
    }();

    static constexpr auto highMasks = [] {
        std::array<std::uint64_t, maxShortSize + 2> masks{};
        for (std::size_t size = 8; size <= maxShortSize; ++size)
            masks[size] = bitsBelow(8 * (size - 8));
        return masks;
    }();

    static constexpr auto oneTokenEnds = [] {
        std::array<std::uint64_t, maxShortSize + 2> ends{};
        for (std::size_t size = 1; size < ends.size(); ++size)
            ends[size] = bitAt(endsShift + size - 1);
        return ends;
    }();

    static std::size_t shortSlot(Key key)
    {
        return ((key.low + std::rotr(key.high, 5)) * hashMultiplier) >> (64 - shortBits);
    }

    static std::size_t mediumSlot(std::string_view piece) { return hashBytes(piece) >> (64 - mediumBits); }

    static bool haveSameBytes(Key one, Key other)
    {
        return ((one.low ^ other.low) | (one.high ^ other.high) << (64 - endsShift)) == 0;
    }

    Table<Key> m_short = Table<Key>(bitAt(shortBits));
    Table<MediumEntry> m_medium = Table<MediumEntry>(bitAt(mediumBits));
};

} // namespace cw::bpe

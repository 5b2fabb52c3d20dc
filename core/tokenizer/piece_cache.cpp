#include "core/tokenizer/piece_cache.h"

#include "core/base/byte_block.h"
#include "core/tokenizer/hashing.h"

#include <QtEndian>

namespace cw::bpe {

namespace {

/// A piece's bytes, with the ends of its tokens in the top 16 bits.
struct alignas(16) ShortEntry
{
    std::uint64_t low;
    std::uint64_t high;
};

struct MediumEntry
{
    EndMask ends;
    std::array<char, PieceCache::maxSize> bytes;
};

constexpr EndList::Offset leastMediumSize = 15;
constexpr unsigned endsShift = 48;
constexpr unsigned shortBits = 16;
constexpr unsigned mediumBits = 13;

/// A piece's entry as it would be if the piece were one token.
using Key = ShortEntry;

/// Turns the 16 bytes from the start of a piece into its key.
struct KeyShape
{
    Key kept;
    Key added;
};

/// By size. The last is for all pieces that are not short, and gives a key that no entry has.
constexpr auto keyShapes = [] {
    std::array<KeyShape, leastMediumSize + 1> shapes{};
    for (std::size_t size = 1; size < shapes.size(); ++size) {
        if (size < leastMediumSize)
            shapes[size].kept =
                size < 8 ? Key{bitsBelow(8 * size), 0} : Key{~0ULL, bitsBelow(8 * (size - 8))};
        shapes[size].added = {0, bitAt(endsShift + size - 1)};
    }
    return shapes;
}();

template<typename Word>
std::uint64_t littleEndianAt(const char *bytes)
{
    return qFromLittleEndian(loadWord<Word>(bytes));
}

#ifdef __SSE2__

Key paddedKey(const char *piece, const KeyShape &shape)
{
    const __m128i kept = _mm_and_si128(_mm_loadu_si128(reinterpret_cast<const __m128i *>(piece)),
                                       std::bit_cast<__m128i>(shape.kept));
    return std::bit_cast<Key>(_mm_or_si128(kept, std::bit_cast<__m128i>(shape.added)));
}

bool areEqual(const ShortEntry &entry, const Key &key)
{
    return _mm_movemask_epi8(_mm_cmpeq_epi8(std::bit_cast<__m128i>(entry), std::bit_cast<__m128i>(key)))
           == 0xFFFF;
}

#else

Key paddedKey(const char *piece, const KeyShape &shape)
{
    return {littleEndianAt<std::uint64_t>(piece) & shape.kept.low,
            (littleEndianAt<std::uint64_t>(piece + 8) & shape.kept.high) | shape.added.high};
}

bool areEqual(const ShortEntry &entry, const Key &key)
{
    return ((entry.low ^ key.low) | (entry.high ^ key.high)) == 0;
}

#endif

/// Reads nothing past the piece, which is short.
Key keyOf(std::string_view piece)
{
    const std::size_t size = piece.size();
    Key key = keyShapes[size].added;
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

std::size_t shortSlot(Key key)
{
    return ((key.low + std::rotr(key.high, 5)) * hashMultiplier) >> (64 - shortBits);
}

std::size_t mediumSlot(std::string_view piece)
{
    return hashBytes(piece) >> (64 - mediumBits);
}

bool haveSameBytes(ShortEntry entry, Key key)
{
    return ((entry.low ^ key.low) | (entry.high ^ key.high) << (64 - endsShift)) == 0;
}

bool haveSameBytes(const MediumEntry &entry, std::string_view piece)
{
    return piece == std::string_view(entry.bytes.data(), piece.size());
}

/// Zero if the entry is another piece's. Takes no branch.
EndMask endsIn(ShortEntry entry, Key key)
{
    // The last end gives the size, which tells a piece from the same one with zero bytes after it.
    const EndMask ends = entry.high >> endsShift;
    const EndMask last = key.high >> endsShift;
    const EndMask hasSize = (ends ^ last) < last ? 1 : 0;
    const EndMask hasBytes = haveSameBytes(entry, key) ? 1 : 0;
    return ends & (0 - (hasSize & hasBytes));
}

EndMask endsIn(const MediumEntry &entry, std::string_view piece)
{
    return entry.ends >> (piece.size() - 1) == 1 && haveSameBytes(entry, piece) ? entry.ends : 0;
}

ShortEntry withEnds(Key key, EndMask ends)
{
    return {key.low, (key.high & bitsBelow(endsShift)) | ends << endsShift};
}

void fill(MediumEntry &entry, std::string_view piece, EndMask ends)
{
    // In blocks of a fixed size, since a copy of any size starts slowly.
    constexpr std::size_t block = 8;
    entry.ends = ends;
    for (std::size_t i = 0; i < PieceCache::maxSize; i += block) {
        const std::size_t place = std::min(i, piece.size() - block);
        std::memcpy(&entry.bytes[place], &piece[place], block);
    }
}

/// Some of the pieces of a batch, by their numbers.
class Selection
{
public:
    /// Takes no branch, as none could be predicted.
    void addIf(bool isChosen, std::size_t piece)
    {
        m_pieces[m_size] = static_cast<std::uint16_t>(piece);
        m_size += isChosen ? 1 : 0;
    }

    const std::uint16_t *begin() const { return m_pieces.data(); }
    const std::uint16_t *end() const { return m_pieces.data() + m_size; }

private:
    std::array<std::uint16_t, batchBytes> m_pieces;
    std::size_t m_size = 0;
};

/// Looks up a batch of pieces. Each loop does little for a piece, so that the processor has many in hand
/// while it waits for memory.
class BatchSearch
{
public:
    BatchSearch(const PieceCache::Batch &batch, ShortEntry *shortEntries, MediumEntry *mediumEntries)
        : m_text(batch.text + batch.origin)
        , m_origin(batch.origin)
        , m_borders(batch.borders.data())
        , m_count(batch.borders.size() - 1)
        , m_short(shortEntries)
        , m_medium(mediumEntries)
    {}

    void run(EndSet &ends, PieceCache::Misses &misses)
    {
        makeKeys();
        fetchShort();
        EndList unsettled;
        listUnsettled(unsettled);

        Selection missed;
        for (const std::size_t number : unsettled.ends()) {
            const std::size_t i = number - 1;
            const EndMask found = endsIn(*m_shortEntries[i], m_keys[i]);
            ends.insert(m_origin + m_borders[i], found);
            missed.addIf(found == 0, i);
        }
        Selection longer;
        for (const std::size_t i : missed) {
            longer.addIf(m_sizes[i] == leastMediumSize, i);
            if (m_sizes[i] == leastMediumSize)
                fetchMedium(i);
            else
                reserveShort(i, misses);
        }
        for (const std::size_t i : longer)
            findMedium(i, ends, misses);
    }

private:
    std::string_view pieceAt(std::size_t i) const
    {
        return {m_text + m_borders[i], m_text + m_borders[i + 1]};
    }

    void makeKeys()
    {
        const std::size_t count = m_count; // For all the compiler knows, a key could be stored over it.
        for (std::size_t i = 0; i < count; ++i)
            m_sizes[i] =
                std::min(static_cast<EndList::Offset>(m_borders[i + 1] - m_borders[i]), leastMediumSize);
#pragma GCC unroll 4
        for (std::size_t i = 0; i < count; ++i)
            m_keys[i] = paddedKey(m_text + m_borders[i], keyShapes[m_sizes[i]]);
    }

    /// A load that waits for memory holds up all that follow it, and a prefetch does not.
    void fetchShort()
    {
        ShortEntry *const entries = m_short;
#pragma GCC unroll 4
        for (std::size_t i = 0; i < m_count; ++i) {
            m_shortEntries[i] = &entries[shortSlot(m_keys[i])];
            prefetch(m_shortEntries[i]);
        }
    }

    /// Most pieces are known to be one token, and need nothing more. Lists the others, counting from 1.
    void listUnsettled(EndList &unsettled) const
    {
        std::array<char, batchBytes> isSettled;
#pragma GCC unroll 4
        for (std::size_t i = 0; i < m_count; ++i)
            isSettled[i] = areEqual(*m_shortEntries[i], m_keys[i]) ? 1 : 0;
        std::fill_n(isSettled.data() + m_count, (batchBytes - m_count) % ByteBlock::size, 1);
        for (std::size_t i = 0; i < m_count; i += ByteBlock::size)
            unsettled.append(ByteBlock({isSettled.data(), isSettled.size()}, i).equalTo(0));
    }

    void reserveShort(std::size_t i, PieceCache::Misses &misses)
    {
        ShortEntry &entry = *m_shortEntries[i];
        (haveSameBytes(entry, m_keys[i]) ? misses.repeated : misses.fresh)
            .emplace_back(m_text + m_borders[i], m_sizes[i]);
        entry = withEnds(m_keys[i], 0);
    }

    void fetchMedium(std::size_t i)
    {
        const std::string_view piece = pieceAt(i).substr(0, PieceCache::maxSize);
        m_mediumEntries[i] = &m_medium[mediumSlot(piece)];
        prefetch(m_mediumEntries[i]);
        prefetch(&m_mediumEntries[i]->bytes[piece.size() - 1]);
    }

    void findMedium(std::size_t i, EndSet &ends, PieceCache::Misses &misses)
    {
        const std::string_view piece = pieceAt(i);
        MediumEntry &entry = *m_mediumEntries[i];
        if (piece.size() > PieceCache::maxSize) {
            misses.tooLong.push_back(piece);
        } else if (const EndMask found = endsIn(entry, piece)) {
            ends.insert(m_origin + m_borders[i], found);
        } else {
            const bool isReserved = entry.ends == 0 && haveSameBytes(entry, piece);
            (isReserved ? misses.repeated : misses.fresh).push_back(piece);
            fill(entry, piece, 0);
        }
    }

    const char *m_text; ///< From the origin on.
    std::size_t m_origin;
    const EndList::Offset *m_borders;
    std::size_t m_count;
    ShortEntry *m_short;
    MediumEntry *m_medium;

    // For each piece.
    std::array<EndList::Offset, batchBytes> m_sizes; ///< No more than leastMediumSize.
    std::array<Key, batchBytes> m_keys;
    std::array<ShortEntry *, batchBytes> m_shortEntries;
    std::array<MediumEntry *, batchBytes> m_mediumEntries; ///< Only for those that are not short.
};

} // namespace

struct PieceCache::Tables
{
    std::array<ShortEntry, bitAt(shortBits)> shortEntries;
    std::array<MediumEntry, bitAt(mediumBits)> mediumEntries;
};

PieceCache::PieceCache()
    : m_pages(sizeof(Tables))
    , m_tables(*static_cast<Tables *>(m_pages.data()))
{
    static_assert(std::is_trivial_v<Tables>);
    // A second page is cleared for each core, and pays for that only on texts of tens of megabytes.
    static_assert(sizeof(Tables) <= hugePageSize);
}

PieceCache::~PieceCache() = default;

EndMask PieceCache::find(std::string_view piece) const
{
    if (piece.size() >= leastMediumSize)
        return endsIn(m_tables.mediumEntries[mediumSlot(piece)], piece);
    const Key key = keyOf(piece);
    return endsIn(m_tables.shortEntries[shortSlot(key)], key);
}

void PieceCache::put(std::string_view piece, EndMask ends)
{
    if (piece.size() >= leastMediumSize) {
        fill(m_tables.mediumEntries[mediumSlot(piece)], piece, ends);
    } else {
        const Key key = keyOf(piece);
        m_tables.shortEntries[shortSlot(key)] = withEnds(key, ends);
    }
}

CW_HOT_LOOP void PieceCache::findAll(const Batch &batch, EndSet &ends, Misses &misses)
{
    BatchSearch(batch, m_tables.shortEntries.data(), m_tables.mediumEntries.data()).run(ends, misses);
}

} // namespace cw::bpe

#include "core/tokenizer/piece_cache.h"

#include "core/tokenizer/short_search.h"

namespace cw::bpe {

namespace {

struct MediumEntry
{
    EndMask ends;
    std::array<char, PieceCache::maxSize> bytes;
};

constexpr unsigned mediumSlotBits = 13;

std::size_t mediumSlot(std::string_view piece)
{
    return hashBytes(piece) >> (64 - mediumSlotBits);
}

bool haveSameBytes(const MediumEntry &entry, std::string_view piece)
{
    return piece == std::string_view(entry.bytes.data(), piece.size());
}

EndMask endsIn(const MediumEntry &entry, std::string_view piece)
{
    return entry.ends >> (piece.size() - 1) == 1 && haveSameBytes(entry, piece) ? entry.ends : 0;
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

/// Finishes the search of a batch: takes the ends of the pieces of several tokens, looks up those that are
/// not short, and lists the rest.
class BatchSearch
{
public:
    BatchSearch(const PieceCache::Batch &batch, const ShortSearch &shortSearch, MediumEntry *mediumEntries)
        : m_text(batch.text + batch.origin)
        , m_origin(batch.origin)
        , m_borders(batch.borders.data())
        , m_short(shortSearch)
        , m_medium(mediumEntries)
    {}

    void run(const EndList &unsettled, EndSet &ends, PieceCache::Misses &misses)
    {
        Selection missed;
        for (const std::size_t number : unsettled.ends()) {
            const std::size_t i = number - 1;
            const EndMask found = endsIn(m_short.entryFor(i), m_short.keyOf(i));
            ends.insert(m_origin + m_borders[i], found);
            missed.addIf(found == 0, i);
        }
        Selection longer;
        for (const std::size_t i : missed) {
            longer.addIf(!m_short.isShort(i), i);
            if (m_short.isShort(i))
                reserveShort(i, misses);
            else
                fetchMedium(i);
        }
        for (const std::size_t i : longer)
            findMedium(i, ends, misses);
    }

private:
    std::string_view pieceAt(std::size_t i) const
    {
        return {m_text + m_borders[i], m_text + m_borders[i + 1]};
    }

    void reserveShort(std::size_t i, PieceCache::Misses &misses)
    {
        ShortEntry &entry = m_short.entryFor(i);
        (haveSameBytes(entry, m_short.keyOf(i)) ? misses.repeated : misses.fresh).push_back(pieceAt(i));
        entry = withEnds(m_short.keyOf(i), 0);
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
    const ShortSearch &m_short;
    MediumEntry *m_medium;
    std::array<MediumEntry *, batchBytes> m_mediumEntries; ///< Only for the pieces that are not short.
};

} // namespace

struct PieceCache::Tables
{
    std::array<ShortEntry, bitAt(shortSlotBits)> shortEntries;
    std::array<MediumEntry, bitAt(mediumSlotBits)> mediumEntries;
};

PieceCache::PieceCache()
    : m_tables(std::make_unique_for_overwrite<Tables>())
{
    prefault(m_tables.get(), sizeof(Tables));
    m_tables->shortEntries.fill({});
    m_tables->mediumEntries.fill({});
}

PieceCache::~PieceCache() = default;

EndMask PieceCache::find(std::string_view piece) const
{
    if (piece.size() >= leastMediumSize)
        return endsIn(m_tables->mediumEntries[mediumSlot(piece)], piece);
    const ShortKey key = shortKeyOf(piece);
    return endsIn(m_tables->shortEntries[shortSlot(key)], key);
}

void PieceCache::put(std::string_view piece, EndMask ends)
{
    if (piece.size() >= leastMediumSize) {
        fill(m_tables->mediumEntries[mediumSlot(piece)], piece, ends);
    } else {
        const ShortKey key = shortKeyOf(piece);
        m_tables->shortEntries[shortSlot(key)] = withEnds(key, ends);
    }
}

CW_HOT_LOOP void PieceCache::findAll(const Batch &batch, EndSet &ends, Misses &misses)
{
    const ShortSearch shortSearch(batch.text + batch.origin, batch.borders, m_tables->shortEntries.data());
    const EndList unsettled(shortSearch.unsettled(), 0); // Counts the pieces from 1.
    BatchSearch(batch, shortSearch, m_tables->mediumEntries.data()).run(unsettled, ends, misses);
}

} // namespace cw::bpe

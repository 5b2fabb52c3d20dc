#pragma once

#include "core/tokenizer/short_entry.h"

namespace cw::bpe {

/// The first look at a batch of pieces. Most are short and known to be one token, and need nothing more.
///
/// Each loop does little for a piece, so that the processor has many in hand while it waits for memory.
class ShortSearch
{
public:
    /// Each piece lies between two neighbours among the borders, and 16 bytes are read from its start.
    ShortSearch(const char *text, std::span<const EndList::Offset> borders, ShortEntry *table);

    /// A bit for each piece. It is clear if the piece is known to be one token.
    std::span<const EndMask> unsettled() const
    {
        return {m_unsettled.data(), (m_count + EndSet::wordBits - 1) / EndSet::wordBits};
    }

    bool isShort(std::size_t piece) const { return m_sizes[piece] < leastMediumSize; }
    const ShortKey &keyOf(std::size_t piece) const { return m_keys[piece]; }

    /// Where the piece is, or would go.
    ShortEntry &entryFor(std::size_t piece) const { return *m_entries[piece]; }

private:
    void measure();
    void fetch();
    void compare();

    const char *m_text;
    const EndList::Offset *m_borders;
    std::size_t m_count;
    ShortEntry *m_table;
    std::array<EndMask, batchWords> m_unsettled;

    // For each piece.
    std::array<EndList::Offset, batchBytes> m_sizes; ///< No more than leastMediumSize.
    alignas(cacheLineSize) std::array<ShortKey, batchBytes> m_keys;
    std::array<ShortEntry *, batchBytes> m_entries;
};

} // namespace cw::bpe

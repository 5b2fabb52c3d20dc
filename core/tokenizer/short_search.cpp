#include "core/tokenizer/short_search.h"

#include "core/base/byte_block.h"

namespace cw::bpe {

CW_HOT_LOOP void ShortSearch::measure()
{
    for (std::size_t i = 0; i < m_count; ++i)
        m_sizes[i] = std::min(static_cast<EndList::Offset>(m_borders[i + 1] - m_borders[i]), leastMediumSize);
}

CW_HOT_LOOP void ShortSearch::fetch()
{
    // For all the compiler knows, a key could be stored over these.
    const char *const text = m_text;
    const EndList::Offset *const borders = m_borders;
    const std::size_t count = m_count;
    ShortEntry *const table = m_table;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < count; ++i)
        m_keys[i] = paddedKey(text + borders[i], keyShapes[m_sizes[i]]);

    // A load that waits for memory holds up all that follow it, and a prefetch does not.
#pragma GCC unroll 4
    for (std::size_t i = 0; i < count; ++i) {
        m_entries[i] = &table[shortSlot(m_keys[i])];
        prefetch(m_entries[i]);
    }
}

CW_HOT_LOOP void ShortSearch::compare()
{
    const std::size_t count = m_count;
    std::array<char, batchBytes> isSettled;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < count; ++i)
        isSettled[i] = areEqual(*m_entries[i], m_keys[i]) ? 1 : 0;
    std::fill_n(isSettled.data() + count, (batchBytes - count) % ByteBlock::size, 1);
    for (std::size_t i = 0; i < count; i += ByteBlock::size)
        m_unsettled[i / ByteBlock::size] = ByteBlock({isSettled.data(), isSettled.size()}, i).equalTo(0);
}

ShortSearch::ShortSearch(const char *text, std::span<const EndList::Offset> borders, ShortEntry *table)
    : m_text(text)
    , m_borders(borders.data())
    , m_count(borders.size() - 1)
    , m_table(table)
{
    measure();
    fetch();
    compare();
}

} // namespace cw::bpe

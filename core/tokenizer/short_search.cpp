#include "core/tokenizer/short_search.h"

#include "core/base/byte_block.h"
#include "core/tokenizer/avx512.h"

namespace cw::bpe {

CW_HOT_LOOP void ShortSearch::measure()
{
    for (std::size_t i = 0; i < m_count; ++i)
        m_sizes[i] = std::min(static_cast<EndList::Offset>(m_borders[i + 1] - m_borders[i]), leastMediumSize);
}

CW_HOT_LOOP void ShortSearch::fetchFrom(std::size_t first)
{
    // For all the compiler knows, a key could be stored over these.
    const char *const text = m_text;
    const EndList::Offset *const borders = m_borders;
    const std::size_t count = m_count;
    ShortEntry *const table = m_table;
#pragma GCC unroll 4
    for (std::size_t i = first; i < count; ++i)
        m_keys[i] = paddedKey(text + borders[i], keyShapes[m_sizes[i]]);

    // A load that waits for memory holds up all that follow it, and a prefetch does not.
#pragma GCC unroll 4
    for (std::size_t i = first; i < count; ++i) {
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

#ifdef CW_AVX512

namespace {

constexpr std::size_t keySize = sizeof(ShortKey);
constexpr std::size_t keysInVector = avx512Size / keySize;
constexpr std::size_t piecesAtOnce = 2 * keysInVector;

[[CW_AVX512]] __m512i loadFour(const void *first, const void *second, const void *third, const void *fourth)
{
    const auto load = [](const void *bytes) { return _mm_loadu_si128(static_cast<const __m128i *>(bytes)); };
    __m512i four = _mm512_zextsi128_si512(load(first));
    four = _mm512_inserti32x4(four, load(second), 1);
    four = _mm512_inserti32x4(four, load(third), 2);
    return _mm512_inserti32x4(four, load(fourth), 3);
}

/// As paddedKey().
[[CW_AVX512]] __m512i fourKeys(const char *text, const EndList::Offset *starts, const EndList::Offset *sizes)
{
    // Every byte of a key is given the size of its piece.
    const __m512i sizeOfEach = _mm512_shuffle_epi8(
        _mm512_set1_epi64(loadWord<std::int64_t>(reinterpret_cast<const char *>(sizes))),
        vectorOf<std::uint8_t>([](std::size_t byte) { return byte / keySize * sizeof(EndList::Offset); }));
    // A piece that is not short keeps no bytes.
    const __m512i keptSizes = _mm512_shuffle_epi8(
        vectorOf<std::uint8_t>([](std::size_t byte) { return byte % keySize % leastMediumSize; }),
        sizeOfEach);
    const __mmask64 kept = _mm512_cmplt_epu8_mask(
        vectorOf<std::uint8_t>([](std::size_t byte) { return byte % keySize; }), keptSizes);
    const __m512i added = _mm512_rolv_epi64(
        vectorOf<std::uint64_t>([](std::size_t word) { return word % 2 * bitAt(shortEndsShift - 1); }),
        sizeOfEach);
    return _mm512_mask_blend_epi8(
        kept, added, loadFour(text + starts[0], text + starts[1], text + starts[2], text + starts[3]));
}

/// As shortSlot().
[[CW_AVX512]] __m512i eightSlots(__m512i firstKeys, __m512i lastKeys)
{
    const __m512i lows =
        _mm512_permutex2var_epi64(firstKeys, countingVector<std::uint64_t, 0, 2>(), lastKeys);
    const __m512i highs =
        _mm512_permutex2var_epi64(firstKeys, countingVector<std::uint64_t, 1, 2>(), lastKeys);
    const __m512i hashes =
        _mm512_mullo_epi64(_mm512_add_epi64(lows, _mm512_ror_epi64(highs, shortHashRotation)),
                           _mm512_set1_epi64(static_cast<std::int64_t>(hashMultiplier)));
    return _mm512_srli_epi64(hashes, 64 - shortSlotBits);
}

/// Two bits for each of four entries, which are set where a half of it differs from its key.
[[CW_AVX512]] __mmask8 differingHalves(ShortEntry *const *entries, const ShortKey *keys)
{
    return _mm512_cmpneq_epi64_mask(loadFour(entries[0], entries[1], entries[2], entries[3]),
                                    _mm512_loadu_si512(keys));
}

} // namespace

inline void ShortSearch::placeEightFrom(std::size_t first)
{
    const std::size_t middle = first + keysInVector;
    const __m512i firstKeys = fourKeys(m_text, &m_borders[first], &m_sizes[first]);
    const __m512i lastKeys = fourKeys(m_text, &m_borders[middle], &m_sizes[middle]);
    const __m512i entries = _mm512_add_epi64(
        _mm512_set1_epi64(reinterpret_cast<std::intptr_t>(m_table)),
        _mm512_slli_epi64(eightSlots(firstKeys, lastKeys), std::countr_zero(sizeof(ShortEntry))));
    _mm512_storeu_si512(&m_keys[first], firstKeys);
    _mm512_storeu_si512(&m_keys[middle], lastKeys);
    _mm512_storeu_si512(static_cast<void *>(&m_entries[first]), entries);
}

[[gnu::flatten]] void ShortSearch::searchWithAvx512()
{
    // Fetching keeps some way behind, so that it does not wait for the hashes.
    constexpr std::size_t lag = 4 * piecesAtOnce;
    const std::size_t grouped = m_count - m_count % piecesAtOnce;
    for (std::size_t first = 0; first < grouped + lag; first += piecesAtOnce) {
        if (first < grouped)
            placeEightFrom(first);
        if (first >= lag) {
            for (const ShortEntry *entry : std::span(m_entries).subspan(first - lag).first<piecesAtOnce>())
                prefetch(entry);
        }
    }
    fetchFrom(grouped);

    m_unsettled.fill(0);
    for (std::size_t first = 0; first < grouped; first += piecesAtOnce) {
        const std::size_t middle = first + keysInVector;
        const unsigned halves = _mm512_kunpackb(differingHalves(&m_entries[middle], &m_keys[middle]),
                                                differingHalves(&m_entries[first], &m_keys[first]));
        m_unsettled[first / EndSet::wordBits] |= _pext_u64(halves | halves >> 1U, 0x5555)
                                                 << first % EndSet::wordBits;
    }
    // The last few are not worth a loop of their own, and are left unsettled.
    if (grouped < m_count)
        m_unsettled[grouped / EndSet::wordBits] |= bitsBelow(m_count - grouped) << grouped % EndSet::wordBits;
}

#endif

ShortSearch::ShortSearch(const char *text, std::span<const EndList::Offset> borders, ShortEntry *table,
                         [[maybe_unused]] CodePath path)
    : m_text(text)
    , m_borders(borders.data())
    , m_count(borders.size() - 1)
    , m_table(table)
{
    measure();
#ifdef CW_AVX512
    if (path == CodePath::Avx512) {
        searchWithAvx512();
        return;
    }
#endif
    fetchFrom(0);
    compare();
}

} // namespace cw::bpe

#include "core/tokenizer/junction_filter.h"

#include "core/base/byte_block.h"
#include "core/tokenizer/avx512.h"
#include "core/tokenizer/end_list.h"
#include "core/tokenizer/hashing.h"

#include <QtEndian>

namespace cw::bpe {

namespace {

using Slot = JunctionFilter::Slot;

constexpr unsigned slotBits = 13;
constexpr unsigned markBits = 5;
constexpr unsigned payloadBits = 6;              ///< Of a continuation byte.
constexpr std::uint32_t nearBits = 0x3F3F'FFFFU; ///< Of the byte before a junction and the three after it.
constexpr std::uint32_t nearMultiplier = hashMultiplier >> 32U;

/// The three bytes on each side of a junction.
class Junction
{
public:
    explicit Junction(const char *left)
        : m_nearHash((qFromLittleEndian(loadWord<std::uint32_t>(left + 2)) & nearBits) * nearMultiplier)
        , m_farSum(static_cast<std::uint8_t>(left[0]) + static_cast<std::uint8_t>(left[1]))
    {}

    std::size_t slot() const { return m_nearHash >> (32 - slotBits); }
    unsigned nearMark() const { return m_nearHash >> (32 - slotBits - markBits) & bitsBelow(markBits); }
    unsigned farMark() const { return m_farSum & bitsBelow(markBits); }

private:
    std::uint32_t m_nearHash;
    unsigned m_farSum;
};

CW_HOT_LOOP void addSureEndsOfBatch(const Slot *table, std::string_view text, ByteRange batch, EndSet &ends)
{
    ByteOffset first = batch.begin;
    while (first < batch.end && ByteBlock(text, first).nonAscii() == 0)
        first += ByteBlock::size;
    if (first >= batch.end)
        return;

    std::array<EndMask, batchWords> words;
    std::size_t wordCount = 0;
    for (ByteOffset offset = first; offset < batch.end; offset += ByteBlock::size) {
        const ByteMask inBatch =
            ~ByteMask{0} >> (ByteBlock::size - std::min(ByteBlock::size, batch.end - offset));
        words[wordCount++] = (inBatch & ByteBlock(text, offset).nonAscii()
                              & ByteBlock(text, offset + 1).between(firstCjkLead, lastCjkLead));
    }
    const EndList junctions({words.data(), wordCount}, 0, CodePath::Portable);
    if (junctions.ends().empty())
        return;

    const std::size_t size = junctions.ends().back();
    std::array<char, batchBytes> isSure;
    for (std::size_t offset = 0; offset < size; offset += ByteBlock::size)
        std::fill_n(&isSure[offset], ByteBlock::size, 0);
    const char *const bytes = text.data() + first;
#pragma GCC unroll 4
    for (const std::size_t end : junctions.ends()) {
        const Junction junction(bytes + end - cjkSize);
        const Slot &slot = table[junction.slot()];
        isSure[end - 1] = static_cast<char>(
            ~(slot.nearMarks >> junction.nearMark() & slot.farMarks >> junction.farMark()) & 1U);
    }
    for (std::size_t offset = 0; offset < size; offset += ByteBlock::size)
        ends.insert(first + offset, ByteBlock({isSure.data(), batchBytes}, offset).equalTo(1));
}

#ifdef CW_AVX512

/// Judges the junctions of a batch 16 at a time, as Junction does one.
class Avx512Search
{
public:
    [[CW_AVX512]] Avx512Search(std::string_view text, ByteRange batch)
        : m_text(text)
    {
        findSteps(batch);
        for (const Step &step : steps())
            addProbes(step);
    }

    [[CW_AVX512]] void addSureEnds(const Slot *table, EndSet &ends) const
    {
        std::array<std::uint64_t, mostSteps * lanes> found;
#pragma GCC unroll 8
        for (std::size_t i = 0; i < m_probeCount; ++i)
            found[i] = std::bit_cast<std::uint64_t>(table[m_probes[i].slot]);

        std::size_t first = 0;
        for (const Step &step : steps()) {
            ends.insert(step.offset,
                        _pdep_u64(unjoinedAmong(&m_probes[first], &found[first]), step.junctions));
            first += step.count();
        }
    }

private:
    static constexpr std::size_t lanes = 16;
    static constexpr std::size_t stepSize = lanes * cjkSize;
    static constexpr std::size_t mostSteps = batchBytes / stepSize + 1;

    /// A stretch of the text with junctions in it, each marked at the byte before it.
    struct Step
    {
        ByteOffset offset;
        ByteMask junctions;

        /// Only malformed text has more than there are lanes. Those after the 16th are left as joined.
        std::size_t count() const { return std::min<std::size_t>(lanes, std::popcount(junctions)); }
    };

    struct Probe
    {
        std::uint16_t marks; ///< The near one in the top bits, and the far one in the bottom bits.
        std::uint16_t slot;
    };

    std::span<const Step> steps() const { return {m_steps.data(), m_stepCount}; }

    /// From the start of the character that would end with the byte at the offset.
    [[CW_AVX512]] __m512i bytesAround(ByteOffset offset) const
    {
        const std::size_t begin = offset - (cjkSize - 1);
        return _mm512_maskz_loadu_epi8(_bzhi_u64(~ByteMask{0}, std::min(avx512Size, m_text.size() - begin)),
                                       &m_text[begin]);
    }

    [[CW_AVX512]] void findSteps(ByteRange batch)
    {
        while (batch.size() >= avx512Size
               && bytesBetween(_mm512_loadu_si512(&m_text[batch.begin + 1]), firstCjkLead, lastCjkLead) == 0)
            batch.begin += avx512Size;
        std::size_t count = 0;
        for (ByteOffset offset = batch.begin; offset < batch.end; offset += stepSize) {
            const __m512i bytes = bytesAround(offset);
            const ByteMask junctions = _mm512_movepi8_mask(bytes) >> (cjkSize - 1)
                                       & bytesBetween(bytes, firstCjkLead, lastCjkLead) >> cjkSize
                                       & bitsBelow(std::min(stepSize, batch.end - offset));
            m_steps[count] = {offset, junctions};
            count += junctions != 0 ? 1 : 0;
        }
        m_stepCount = count;
    }

    [[CW_AVX512]] void addProbes(const Step &step)
    {
        // In every byte of a lane, where the six bytes of its junction start.
        const __m512i numbers = countingVector<std::uint8_t>();
        const __m512i starts = _mm512_permutexvar_epi8(
            vectorOf<std::uint8_t>([](std::size_t byte) { return byte / sizeof(Probe); }),
            _mm512_mask_compress_epi8(numbers, step.junctions, numbers));
        const __m512i bytes = bytesAround(step.offset);
        const __m512i nearBytes =
            _mm512_permutexvar_epi8(_mm512_add_epi8(starts, _mm512_set1_epi32(0x05'04'03'02)), bytes);
        const __m512i farBytes =
            _mm512_permutexvar_epi8(_mm512_add_epi8(starts, _mm512_set1_epi32(0x01'00)), bytes);

        const __m512i nearHashes =
            _mm512_mullo_epi32(_mm512_and_si512(nearBytes, _mm512_set1_epi32(nearBits)),
                               _mm512_set1_epi32(static_cast<int>(nearMultiplier)));
        const __m512i farSums = _mm512_maddubs_epi16(farBytes, _mm512_set1_epi32(0x01'01));
        // One shift puts a hash's slot and near mark in their places. The far sum takes the byte below them.
        static_assert(slotBits <= 16 && markBits <= 8);
        constexpr __mmask64 firstBytes = 0x1111'1111'1111'1111;
        _mm512_storeu_si512(
            &m_probes[m_probeCount],
            _mm512_mask_blend_epi8(firstBytes, _mm512_srli_epi32(nearHashes, 16 - slotBits), farSums));
        m_probeCount += step.count();
    }

    /// A bit for each of the next 16 probes and their slots. Those past the step's own may be anything.
    [[CW_AVX512]] static unsigned unjoinedAmong(const Probe *probes, const std::uint64_t *found)
    {
        const __m512i marks = _mm512_loadu_si512(probes);
        const __m512i low = _mm512_loadu_si512(found);
        const __m512i high = _mm512_loadu_si512(found + lanes / 2);
        const __m512i nearMarks = _mm512_permutex2var_epi32(low, countingVector<std::uint32_t, 0, 2>(), high);
        const __m512i farMarks = _mm512_permutex2var_epi32(low, countingVector<std::uint32_t, 1, 2>(), high);
        // A rotation heeds only the bottom five bits of its count.
        const __m512i joined =
            _mm512_and_si512(_mm512_rorv_epi32(nearMarks, _mm512_srli_epi32(marks, 16 - markBits)),
                             _mm512_rorv_epi32(farMarks, marks));
        return _mm512_testn_epi32_mask(joined, _mm512_set1_epi32(1));
    }

    std::string_view m_text;
    std::size_t m_stepCount = 0;
    std::size_t m_probeCount = 0;
    std::array<Step, mostSteps> m_steps;
    std::array<Probe, mostSteps * lanes> m_probes;
};

#endif

} // namespace

JunctionFilter::JunctionFilter()
    : m_slots(bitAt(slotBits))
{}

void JunctionFilter::addMerge(std::string_view left, std::string_view right)
{
    if (!isCjkLead(right.front()) || static_cast<std::uint8_t>(left.back()) < 0x80)
        return;
    left.remove_prefix(left.size() - std::min(left.size(), cjkSize));
    right = right.substr(0, cjkSize);
    std::array<char, 2 * cjkSize> bytes{};
    std::ranges::copy(left, &bytes[cjkSize - left.size()]);
    std::ranges::copy(right, &bytes[cjkSize]);

    // A few tokens hold only a part of a character. The bytes that they lack may be any.
    const std::size_t lacking = cjkSize - right.size();
    const std::uint32_t farMarks = left.size() == cjkSize ? 1U << Junction(bytes.data()).farMark() : ~0U;
    if (right.size() == 1 && !m_loneLeads.emplace(left.back(), right.front(), farMarks).second)
        return;
    for (std::size_t payloads = 0; payloads < bitAt(lacking * payloadBits); ++payloads) {
        for (std::size_t i = 0; i < lacking; ++i)
            bytes[bytes.size() - 1 - i] = static_cast<char>(payloads >> i * payloadBits);
        const Junction junction(bytes.data());
        Slot &slot = m_slots[junction.slot()];
        slot.nearMarks |= 1U << junction.nearMark();
        slot.farMarks |= farMarks;
    }
}

void JunctionFilter::addSureEnds(std::string_view text, ByteRange part, EndSet &ends,
                                 [[maybe_unused]] CodePath path) const
{
    const ByteOffset end = std::min(part.end, text.size() - std::min(text.size(), cjkSize));
    for (ByteOffset begin = std::max(part.begin, cjkSize - 1); begin < end; begin += batchBytes) {
        const ByteRange batch{begin, std::min(end, begin + batchBytes)};
#ifdef CW_AVX512
        if (path == CodePath::Avx512) {
            Avx512Search(text, batch).addSureEnds(m_slots.data(), ends);
            continue;
        }
#endif
        addSureEndsOfBatch(m_slots.data(), text, batch, ends);
    }
}

} // namespace cw::bpe

#include "core/tokenizer/junction_filter.h"

#include "core/base/byte_block.h"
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
    const EndList junctions({words.data(), wordCount}, 0);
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

void JunctionFilter::addSureEnds(std::string_view text, ByteRange part, EndSet &ends) const
{
    const ByteOffset end = std::min(part.end, text.size() - std::min(text.size(), cjkSize));
    for (ByteOffset begin = std::max(part.begin, cjkSize - 1); begin < end; begin += batchBytes)
        addSureEndsOfBatch(m_slots.data(), text, {begin, std::min(end, begin + batchBytes)}, ends);
}

} // namespace cw::bpe

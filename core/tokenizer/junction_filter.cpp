#include "core/tokenizer/junction_filter.h"

#include "core/base/byte_block.h"
#include "core/tokenizer/hashing.h"

#include <QtEndian>

namespace cw::bpe {

namespace {

constexpr unsigned filterWordBits = 13;

/// The three bytes on each side of a junction.
class Junction
{
public:
    explicit Junction(const char *left)
        : m_firstFour(qFromLittleEndian(loadWord<std::uint32_t>(left)))
        , m_lastFour(qFromLittleEndian(loadWord<std::uint32_t>(left + 2)))
    {}

    /// From the byte before the junction and the two after it.
    std::size_t word() const { return (m_lastFour * (0x9E3779U << 8U)) >> (32 - filterWordBits); }

    std::size_t bit() const { return (m_firstFour * 0x85EBCA6BU + m_lastFour * 0xC2B2AE35U) >> 26U; }

private:
    std::uint32_t m_firstFour;
    std::uint32_t m_lastFour;
};

} // namespace

JunctionFilter::JunctionFilter()
    : m_words(bitAt(filterWordBits))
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
    const bool isWhole = left.size() + right.size() == 2 * cjkSize;
    for (int second = 0; second < (right.size() == 1 ? 256 : 1); ++second) {
        if (right.size() == 1)
            bytes[cjkSize + 1] = static_cast<char>(second);
        const Junction junction(bytes.data());
        m_words[junction.word()] |= isWhole ? bitAt(junction.bit()) : ~std::uint64_t{0};
    }
}

CW_HOT_LOOP void JunctionFilter::addSureEnds(std::string_view text, ByteRange part, EndSet &ends) const
{
    // Bit i of a block's masks stands for the junction after byte i.
    const ByteOffset end = std::min(part.end, text.size() - std::min(text.size(), cjkSize));
    for (ByteOffset offset = std::max(part.begin, cjkSize - 1); offset < end; offset += ByteBlock::size) {
        ByteMask junctions = ByteBlock(text, offset).nonAscii();
        if (junctions == 0)
            continue;
        junctions &= ByteBlock(text, offset + 1).between(firstCjkLead, lastCjkLead);
        if (end - offset < ByteBlock::size)
            junctions &= bitsBelow(end - offset);

        EndMask joined = 0;
        for (ByteMask rest = junctions; rest != 0; rest &= rest - 1) {
            const std::size_t place = std::countr_zero(rest);
            const Junction junction(&text[offset + place + 1 - cjkSize]);
            joined |= (m_words[junction.word()] >> junction.bit() & 1U) << place;
        }
        ends.insert(offset, junctions & ~joined);
    }
}

} // namespace cw::bpe

#include "core/tokenizer/junction_filter.h"

#include "core/base/text.h"
#include "core/tokenizer/hashing.h"

namespace cw::bpe {

namespace {

constexpr unsigned filterWordBits = 13;

std::uint32_t packedBytes(std::string_view bytes)
{
    std::uint32_t packed = 0;
    for (const char byte : bytes)
        packed = packed << 8U | static_cast<std::uint8_t>(byte);
    return packed;
}

/// The bytes of the last character, or the last byte if they are not all there.
std::uint32_t lastCharacter(std::string_view bytes)
{
    for (std::size_t size = 1; size <= std::min<std::size_t>(4, bytes.size()); ++size) {
        if (!isContinuationByte(bytes[bytes.size() - size]))
            return packedBytes(bytes.substr(bytes.size() - size));
    }
    return static_cast<std::uint8_t>(bytes.back());
}

/// The bytes of the first character, or the first byte if they are not all there.
std::uint32_t firstCharacter(std::string_view bytes)
{
    const std::size_t size = std::clamp(std::countl_one(static_cast<std::uint8_t>(bytes.front())), 1, 4);
    return packedBytes(bytes.substr(0, size <= bytes.size() ? size : 1));
}

bool isFilteredJunction(char left, char right)
{
    return ((left | right) & 0x80) != 0 && !isContinuationByte(right);
}

std::size_t bytePair(char left, char right)
{
    return std::size_t{static_cast<std::uint8_t>(right)} << 8U | static_cast<std::uint8_t>(left);
}

struct FilterBits
{
    FilterBits(std::uint32_t left, std::uint32_t right)
    {
        const std::uint64_t hash = (left * 0xD6E8FEB86659FD93ULL ^ right) * hashMultiplier;
        word = hash >> (64 - filterWordBits);
        bits = bitAt((hash >> 32U) % 64) | bitAt((hash >> 38U) % 64) | bitAt((hash >> 44U) % 64);
    }

    std::size_t word;
    std::uint64_t bits;
};

} // namespace

JunctionFilter::JunctionFilter()
    : m_words(bitAt(filterWordBits))
{}

void JunctionFilter::addMerge(std::string_view left, std::string_view right)
{
    if (!isFilteredJunction(left.back(), right.front()))
        return;
    const FilterBits junction(lastCharacter(left), firstCharacter(right));
    if (lastCharacter(left) <= 0xFFU || firstCharacter(right) <= 0xFFU)
        m_joinsHalves[bytePair(left.back(), right.front())] = true;
    m_words[junction.word] |= junction.bits;
}

std::uint64_t JunctionFilter::missingBits(std::uint32_t left, std::uint32_t right) const
{
    const FilterBits junction(left, right);
    return junction.bits & ~m_words[junction.word];
}

CW_HOT_LOOP void JunctionFilter::addSureEnds(std::string_view piece, std::size_t offset, EndSet &ends) const
{
    // Only borders between two characters of three bytes are looked at.
    const auto byteAt = [piece](std::size_t i) -> std::uint32_t {
        return static_cast<std::uint8_t>(piece[i]);
    };
    const auto characterAt = [&](std::size_t i) {
        return byteAt(i) << 16U | byteAt(i + 1) << 8U | byteAt(i + 2);
    };
    const auto isWhole = [](std::uint32_t character) { return (character & 0xF0C0C0U) == 0xE08080U; };
    for (std::size_t end = 3; end + 3 <= piece.size();) {
        const std::uint32_t left = characterAt(end - 3);
        const std::uint32_t right = characterAt(end);
        if (!isWhole(left) || !isWhole(right)) {
            ++end;
            continue;
        }
        std::uint64_t leastMissing = missingBits(left, right);
        if (m_joinsHalves[bytePair(piece[end - 1], piece[end])]) {
            leastMissing = std::min({leastMissing, missingBits(left & 0xFFU, right >> 16U),
                                     missingBits(left, right >> 16U), missingBits(left & 0xFFU, right)});
        }
        ends.insertIf(offset + end, leastMissing != 0);
        end += 3;
    }
}

} // namespace cw::bpe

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
    m_words[junction.word] |= junction.bits;
}

bool JunctionFilter::mayJoin(std::uint32_t left, std::uint32_t right) const
{
    const FilterBits junction(left, right);
    return (m_words[junction.word] & junction.bits) == junction.bits;
}

EndMask JunctionFilter::sureEnds(std::string_view piece) const
{
    EndMask ends = 0;
    for (std::size_t end = 1; end < piece.size(); ++end) {
        if (!isFilteredJunction(piece[end - 1], piece[end]))
            continue;
        // Either token of a merge may hold only a part of its character.
        const std::uint32_t left = lastCharacter(piece.substr(0, end));
        const std::uint32_t right = firstCharacter(piece.substr(end));
        const std::uint32_t leftByte = static_cast<std::uint8_t>(piece[end - 1]);
        const std::uint32_t rightByte = static_cast<std::uint8_t>(piece[end]);
        const bool isSure = !mayJoin(leftByte, rightByte) && !mayJoin(left, rightByte)
                            && !mayJoin(leftByte, right) && !mayJoin(left, right);
        ends |= static_cast<EndMask>(isSure) << (end - 1);
    }
    return ends;
}

} // namespace cw::bpe

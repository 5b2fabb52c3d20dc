#include "core/tokenizer/spellings.h"

#include "core/base/text.h"

#include <array>

namespace cw::bpe {

namespace {

/// The file spells a printable byte of Latin-1 as itself, and the others as the characters from U+0100 on.
constexpr auto bytesBySpelling = [] {
    std::array<std::int16_t, 256 + 68> bytes{};
    bytes.fill(-1);
    std::size_t nextStandIn = 256;
    for (std::int16_t byte = 0; byte < 256; ++byte) {
        const bool isPrintable = (byte > ' ' && byte <= '~') || (byte > 0xA0 && byte != 0xAD);
        bytes[isPrintable ? byte : nextStandIn++] = byte;
    }
    return bytes;
}();

} // namespace

std::string_view bytesSpeltBy(std::string_view spelling, std::string &buffer)
{
    if (const std::size_t needed = spelling.size() + TokenList::padding; buffer.size() < needed)
        buffer.resize(needed);
    char *const bytes = buffer.data();
    std::size_t size = 0;
    for (std::size_t i = 0; i < spelling.size(); ++i) {
        std::size_t codePoint = static_cast<std::uint8_t>(spelling[i]);
        if (codePoint >= 0x80) {
            ++i;
            if (codePoint < 0xC2 || i == spelling.size() || !isContinuationByte(spelling[i]))
                return {};
            codePoint = (codePoint & 0x3FU) << 6U | (spelling[i] & 0x3FU);
        }
        if (codePoint >= bytesBySpelling.size() || bytesBySpelling[codePoint] < 0)
            return {};
        bytes[size++] = static_cast<char>(bytesBySpelling[codePoint]);
    }
    return {bytes, size};
}

SpellingIndex::SpellingIndex(std::span<const std::uint64_t> hashes)
    : m_slots(slotCountFor(2 * hashes.size()), emptySlot) // Sparse, so that few searches take a second step.
{
    for (TokenId id = 0; id < hashes.size(); ++id) {
        if (id + prefetchDistance < hashes.size())
            prefetchSlot(hashes[id + prefetchDistance]);
        std::uint64_t &slot = m_slots[slotOf(hashes[id])];
        slot = hashes[id] << idBits | (slot == emptySlot ? id : idLimit);
    }
}

} // namespace cw::bpe

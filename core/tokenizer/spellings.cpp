#include "core/tokenizer/spellings.h"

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

bool appendSpelt(std::string_view spelling, std::string &bytes)
{
    for (std::size_t i = 0; i < spelling.size(); ++i) {
        std::size_t codePoint = static_cast<std::uint8_t>(spelling[i]);
        if (codePoint >= 0xE0)
            return false;
        if (codePoint >= 0x80) // The parser has checked the UTF-8.
            codePoint = (codePoint & 0x1FU) << 6U | (spelling[++i] & 0x3FU);
        if (codePoint >= bytesBySpelling.size() || bytesBySpelling[codePoint] < 0)
            return false;
        bytes += static_cast<char>(bytesBySpelling[codePoint]);
    }
    return !spelling.empty();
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

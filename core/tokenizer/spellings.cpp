#include "core/tokenizer/spellings.h"

#include <array>

namespace cw::bpe {

namespace {

/// The bytes that open the characters of a spelling that are not ASCII.
constexpr std::array<std::uint8_t, 4> leads{0xC2, 0xC3, 0xC4, 0xC5};

/// What a byte of a spelling means after the one before it.
enum StepFlag : std::uint16_t { Completes = 1U << 8U, IsWrong = 1U << 9U };

/// By the byte before: 0 unless it is a lead, and then one more than its place among them.
constexpr auto rowsByPrevious = [] {
    std::array<std::uint8_t, 256> rows{};
    for (std::size_t i = 0; i < leads.size(); ++i)
        rows[leads[i]] = static_cast<std::uint8_t>(i + 1);
    return rows;
}();

/// The file spells a printable byte of Latin-1 as itself, and the others as the characters from U+0100 on. An
/// entry has the byte that is spelt below its flags.
constexpr auto steps = [] {
    std::array<std::array<std::uint16_t, 256>, 1 + leads.size()> rows{};
    for (auto &row : rows)
        row.fill(IsWrong);
    for (const std::uint8_t lead : leads)
        rows[0][lead] = 0;
    std::size_t nextStandIn = 256;
    for (std::size_t byte = 0; byte < 256; ++byte) {
        const bool isPrintable = (byte > ' ' && byte <= '~') || (byte > 0xA0 && byte != 0xAD);
        const std::size_t codePoint = isPrintable ? byte : nextStandIn++;
        std::uint16_t &step = codePoint < 0x80
                                  ? rows[0][codePoint]
                                  : rows[rowsByPrevious[0xC0 | codePoint >> 6U]][0x80 | (codePoint & 0x3FU)];
        step = static_cast<std::uint16_t>(Completes | byte);
    }
    return rows;
}();

} // namespace

std::string_view bytesSpeltBy(std::string_view spelling, std::string &buffer)
{
    if (const std::size_t needed = spelling.size() + TokenList::padding; buffer.size() < needed)
        buffer.resize(needed);
    char *const bytes = buffer.data();
    std::size_t size = 0;
    std::size_t row = 0;
    unsigned flags = 0;
    // No branch on the kind of byte, as none could be predicted.
    for (const char byte : spelling) {
        const unsigned step = steps[row][static_cast<std::uint8_t>(byte)];
        row = rowsByPrevious[static_cast<std::uint8_t>(byte)];
        flags |= step;
        bytes[size] = static_cast<char>(step);
        size += step / Completes % 2;
    }
    return {bytes, row == 0 && (flags & IsWrong) == 0 ? size : 0};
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

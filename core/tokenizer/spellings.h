#pragma once

// A tokenizer.json spells the bytes of its tokens as printable characters.

#include "core/tokenizer/hashing.h"
#include "core/tokenizer/token_table.h"

#include <string>

namespace cw::bpe {

/// The bytes of a token, which are put into the buffer with the padding of a TokenList. Empty for one that no
/// text can lead to, such as a listed special token.
std::string_view bytesSpeltBy(std::string_view spelling, std::string &buffer);

/// Takes a spelling with the padding of a TokenList, and takes no branch on its size unless it is long.
inline std::uint64_t hashSpelling(std::string_view spelling)
{
    if (spelling.size() > 2 * sizeof(std::uint64_t))
        return hashBytes(spelling);
    const auto [first, second] = firstWords<2>(spelling.data(), spelling.size());
    return mixIn(mixIn(spelling.size() * hashMultiplier, first), second);
}

/// Tokens by the hashes of their spellings, so that the three tokens of a merge are found with no decoding
/// and no comparing. It never takes one of its tokens for another: two that it cannot tell apart are not
/// found.
class SpellingIndex
{
public:
    /// Takes hashSpelling() of each token, in the order of their ids.
    explicit SpellingIndex(std::span<const std::uint64_t> hashes);

    void prefetchSlot(std::uint64_t hash) const
    {
        prefetch(&m_slots[firstSlot(hash) & (m_slots.size() - 1)]);
    }

    /// Gives idLimit for no token.
    TokenId find(std::uint64_t hash) const { return m_slots[slotOf(hash)] & idLimit; }

private:
    static constexpr std::uint64_t emptySlot = ~std::uint64_t{0};

    /// Where the hash is, or would go.
    std::size_t slotOf(std::uint64_t hash) const
    {
        for (std::size_t slot = firstSlot(hash);; ++slot) {
            slot &= m_slots.size() - 1;
            if ((m_slots[slot] ^ hash << idBits) <= idLimit || m_slots[slot] == emptySlot)
                return slot;
        }
    }

    Table<std::uint64_t> m_slots; ///< The low bits of a hash above an id. The high bits choose the slot.
};

} // namespace cw::bpe

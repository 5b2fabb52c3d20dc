#pragma once

// A tokenizer.json spells the bytes of its tokens as printable characters.

#include "core/tokenizer/hashing.h"
#include "core/tokenizer/token_table.h"

#include <string>

namespace cw::bpe {

/// Appends the bytes of a token. False for one that no text can lead to, such as a listed special token.
/// The spelling is valid UTF-8.
bool appendSpelt(std::string_view spelling, std::string &bytes);

/// Tokens by the hashes of their spellings, so that the three tokens of a merge are found with no decoding
/// and no comparing. It never takes one of its tokens for another: two that it cannot tell apart are not
/// found.
class SpellingIndex
{
public:
    /// Takes hashBytes() of each token's spelling, in the order of their ids.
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

#include "core/tokenizer/token_table.h"

#include "core/tokenizer/hashing.h"

#include <algorithm>

namespace cw::bpe {

namespace {

constexpr std::uint32_t emptyTokenSlot = ~std::uint32_t{0};

/// Within a list, where the two may overlap.
void copyToken(std::string_view token, char *target)
{
    constexpr std::size_t block = 16; // The most that is moved with no call.
    static_assert(block <= TokenList::padding);
    if (token.size() <= block)
        std::memmove(target, token.data(), block);
    else
        std::ranges::copy(token, target);
}

std::uint32_t tagOf(std::uint64_t hash)
{
    return static_cast<std::uint32_t>(hash >> 8U) & ~idLimit;
}

} // namespace

TokenList::TokenList(std::size_t expectedCount)
{
    m_bytes.reserve(expectedCount * 8);
    m_starts.reserve(expectedCount + 1);
    m_starts.push_back(0);
}

void TokenList::appendJoined(TokenId left, TokenId right)
{
    const std::size_t leftSize = (*this)[left].size();
    char *target = grow(leftSize + (*this)[right].size());
    copyToken((*this)[left], target);
    copyToken((*this)[right], target + leftSize);
}

TokenTable::TokenTable(TokenList tokens)
    : m_tokens(std::move(tokens))
    , m_slots(slotCountFor(m_tokens.size()), emptyTokenSlot)
{
    std::vector<std::uint64_t> hashes(m_tokens.size());
    for (TokenId id = 0; id < hashes.size(); ++id)
        hashes[id] = hashBytes(m_tokens[id]);

    const std::size_t slotMask = m_slots.size() - 1;
    for (TokenId id = 0; id < hashes.size(); ++id) {
        if (id + prefetchDistance < hashes.size())
            prefetch(&m_slots[firstSlot(hashes[id + prefetchDistance]) & slotMask]);
        std::size_t slot = firstSlot(hashes[id]) & slotMask;
        // A token that is listed again gets no slot, or each copy would have to pass all before it.
        while (m_slots[slot] != emptyTokenSlot && !holds(m_slots[slot], hashes[id], m_tokens[id]))
            slot = (slot + 1) & slotMask;
        if (m_slots[slot] == emptyTokenSlot)
            m_slots[slot] = tagOf(hashes[id]) | id;
    }
}

bool TokenTable::holds(std::uint32_t entry, std::uint64_t hash, std::string_view bytes) const
{
    return (entry & ~idLimit) == tagOf(hash) && m_tokens[entry & idLimit] == bytes;
}

std::optional<TokenId> TokenTable::find(std::string_view bytes) const
{
    const std::uint64_t hash = hashBytes(bytes);
    for (std::size_t slot = firstSlot(hash);; ++slot) {
        const std::uint32_t entry = m_slots[slot & (m_slots.size() - 1)];
        if (entry == emptyTokenSlot)
            return std::nullopt;
        if (holds(entry, hash, bytes))
            return entry & idLimit;
    }
}

CW_HOT_LOOP std::vector<TokenId> TokenTable::findAll(std::span<const std::string_view> wanted) const
{
    const std::size_t slotMask = m_slots.size() - 1;
    std::vector<std::uint64_t> hashes(wanted.size());
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        hashes[i] = hashBytes(wanted[i]);
        prefetch(&m_slots[firstSlot(hashes[i]) & slotMask]);
    }

    std::vector<std::pair<std::size_t, TokenId>> likely;
    likely.reserve(wanted.size());
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        for (std::size_t slot = firstSlot(hashes[i]); m_slots[slot & slotMask] != emptyTokenSlot; ++slot) {
            if (const std::uint32_t entry = m_slots[slot & slotMask];
                (entry & ~idLimit) == tagOf(hashes[i])) {
                m_tokens.prefetchPlaceOf(likely.emplace_back(i, entry & idLimit).second);
                break;
            }
        }
    }
    for (const auto &[i, id] : likely)
        prefetch(m_tokens[id].data());

    std::vector<TokenId> found(wanted.size(), idLimit);
    for (const auto &[i, id] : likely)
        found[i] = m_tokens[id] == wanted[i] ? id : find(wanted[i]).value_or(idLimit);
    return found;
}

} // namespace cw::bpe

#include "core/tokenizer/vocabulary.h"

#include "core/tokenizer/built_in_tables.h"
#include "core/tokenizer/hashing.h"

#include <QtEndian>

#include <bit>

namespace cw::bpe {

namespace {

constexpr std::uint32_t emptyTokenSlot = ~std::uint32_t{0};

/// Leaves a table at most half full.
std::size_t slotCountFor(std::size_t entries)
{
    return std::bit_ceil(entries * 2 + 1);
}

struct TokenHash
{
    explicit TokenHash(std::string_view bytes)
    {
        const std::uint64_t hash = hashBytes(bytes);
        slot = hash >> 40U;
        tag = static_cast<std::uint32_t>(hash >> 8U) & ~idLimit;
    }

    std::size_t slot;
    std::uint32_t tag;
};

} // namespace

void TokenList::append(std::string_view token)
{
    m_bytes += token;
    m_starts.push_back(static_cast<std::uint32_t>(m_bytes.size()));
}

void TokenList::appendJoined(TokenId left, TokenId right)
{
    m_bytes += (*this)[left];
    append((*this)[right]);
}

Vocabulary::Vocabulary(TokenList tokens, std::span<const Merge> merges, bool takesWholePieces)
    : m_tokens(std::move(tokens))
    , m_takesWholePieces(takesWholePieces)
{
    indexTokens();
    indexMerges(merges);
}

Vocabulary Vocabulary::builtIn(const QString &name)
{
    constexpr std::size_t singleBytes = 256;
    constexpr std::size_t mergeSize = 2 * sizeof(TokenId);
    const std::string table = builtInTable(name);

    TokenList tokens;
    for (std::size_t i = 0; i < singleBytes; ++i)
        tokens.append({&table[i], 1});
    std::vector<Merge> merges;
    merges.reserve(table.size() / mergeSize);
    for (std::size_t offset = singleBytes; offset < table.size(); offset += mergeSize) {
        const Merge merge{.left = qFromLittleEndian<TokenId>(&table[offset]),
                          .right = qFromLittleEndian<TokenId>(&table[offset + sizeof(TokenId)]),
                          .result = static_cast<TokenId>(tokens.size())};
        tokens.appendJoined(merge.left, merge.right);
        merges.push_back(merge);
    }
    return {std::move(tokens), merges, true};
}

std::optional<TokenId> Vocabulary::find(std::string_view bytes) const
{
    const TokenHash hash(bytes);
    for (std::size_t slot = hash.slot;; ++slot) {
        const std::uint32_t entry = m_tokenSlots[slot & (m_tokenSlots.size() - 1)];
        if (entry == emptyTokenSlot)
            return std::nullopt;
        if ((entry & ~idLimit) == hash.tag && m_tokens[entry & idLimit] == bytes)
            return entry & idLimit;
    }
}

void Vocabulary::indexTokens()
{
    m_tokenSlots.assign(slotCountFor(m_tokens.size()), emptyTokenSlot);
    const std::size_t slotMask = m_tokenSlots.size() - 1;
    for (TokenId id = 0; id < m_tokens.size(); ++id) {
        const std::string_view token = m_tokens[id];
        if (token.size() == 1)
            m_byteIds[static_cast<std::uint8_t>(token[0])] = id;
        const TokenHash hash(token);
        std::size_t slot = hash.slot & slotMask;
        while (m_tokenSlots[slot] != emptyTokenSlot)
            slot = (slot + 1) & slotMask;
        m_tokenSlots[slot] = hash.tag | id;
    }
}

void Vocabulary::indexMerges(std::span<const Merge> merges)
{
    m_pairs.assign(slotCountFor(merges.size()), emptyPair);
    m_results.reserve(merges.size());
    for (const Merge &merge : merges) {
        const std::uint64_t key = pairKey(merge.left, merge.right);
        m_pairs[pairSlot(key)] = key << idBits | m_results.size();
        m_results.push_back(merge.result);
    }

    m_bytePairRanks.reserve(m_byteIds.size() * m_byteIds.size());
    for (const TokenId left : m_byteIds) {
        for (const TokenId right : m_byteIds)
            m_bytePairRanks.push_back(rankOf(left, right));
    }
}

} // namespace cw::bpe

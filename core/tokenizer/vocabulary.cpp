#include "core/tokenizer/vocabulary.h"

#include "core/tokenizer/built_in_tables.h"

#include <QtEndian>

namespace cw::bpe {

Vocabulary::Vocabulary(TokenTable tokens, std::span<const Merge> merges, WholePieces wholePieces)
    : m_tokens(std::move(tokens))
    , m_wholePieces(wholePieces)
{
    for (std::size_t value = 0; value < m_byteIds.size(); ++value) {
        const auto byte = static_cast<char>(value);
        m_byteIds[value] = m_tokens.find({&byte, 1}).value();
    }
    indexJunctions(merges);
    indexPairs(merges);
    indexResults(merges);
}

Vocabulary Vocabulary::builtIn(const QString &name)
{
    constexpr std::size_t singleBytes = 256;
    constexpr std::size_t mergeSize = 2 * sizeof(TokenId);
    const std::vector<char> table = builtInTable(name);

    TokenList tokens(singleBytes + table.size() / mergeSize);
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
    return {TokenTable(std::move(tokens)), merges, WholePieces::Shortcut};
}

std::uint64_t &Vocabulary::slotOf(std::uint64_t key)
{
    for (std::size_t index = firstBucket(key);; index = nextBucket(index)) {
        for (std::uint64_t &pair : m_buckets[index].pairs) {
            if (pair >> idBits == key || pair == emptyPair)
                return pair;
        }
    }
}

void Vocabulary::indexJunctions(std::span<const Merge> merges)
{
    // Few merges matter, and this tells which without fetching their tokens from memory.
    std::vector<std::uint8_t> opensWithCjk(m_tokens.size());
    for (TokenId id = 0; id < opensWithCjk.size(); ++id)
        opensWithCjk[id] = isCjkLead(m_tokens[id].front()) ? 1 : 0;
    for (const Merge &merge : merges) {
        if (opensWithCjk[merge.right] != 0)
            m_junctions.addMerge(m_tokens[merge.left], m_tokens[merge.right]);
    }
}

void Vocabulary::indexPairs(std::span<const Merge> merges)
{
    const auto pairOf = [&](std::size_t rank) { return TokenPair(merges[rank].left, merges[rank].right); };
    Bucket empty;
    empty.pairs.fill(emptyPair);
    m_buckets.assign(std::max(bucketSize, slotCountFor(merges.size())) / bucketSize, empty);
    for (std::size_t rank = 0; rank < merges.size(); ++rank) {
        if (rank + prefetchDistance < merges.size())
            prefetchRankOf(pairOf(rank + prefetchDistance));
        slotOf(pairOf(rank).key) = pairOf(rank).key << idBits | rank;
    }

    m_bytePairRanks.assign(m_byteIds.size() * m_byteIds.size(), noMerge);
    for (Rank rank = 0; rank < merges.size(); ++rank) {
        if (const std::string_view bytes = m_tokens[merges[rank].result]; bytes.size() == 2)
            m_bytePairRanks[bytePairIndex(bytes[0], bytes[1])] = rank;
    }
}

void Vocabulary::indexResults(std::span<const Merge> merges)
{
    const auto isOutOfStep = [](const Merge &merge, const Merge &next) {
        return next.result != merge.result + 1;
    };
    if (std::ranges::adjacent_find(merges, isOutOfStep) != merges.end()) {
        m_results.resize(merges.size());
        std::ranges::transform(merges, m_results.begin(), &Merge::result);
    } else if (!merges.empty()) {
        m_firstResult = merges.front().result;
    }
}

} // namespace cw::bpe

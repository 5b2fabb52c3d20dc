#pragma once

#include "core/tokenizer/hashing.h"
#include "core/tokenizer/junction_filter.h"
#include "core/tokenizer/token_table.h"

#include <QString>

#include <array>
#include <span>

namespace cw::bpe {

/// Of two merges, the one with the lower rank is made first.
using Rank = std::uint32_t;

constexpr Rank noMerge = idLimit;

struct Merge
{
    TokenId left = 0;
    TokenId right = 0;
    TokenId result = 0;
};

/// Two tokens side by side.
struct TokenPair
{
    TokenPair() = default;

    TokenPair(TokenId left, TokenId right)
        : key(std::uint64_t{left} << idBits | right)
    {}

    std::uint64_t key;
};

/// What becomes of a piece that is itself in the vocabulary.
enum class WholePieces : std::uint8_t {
    Merged,   ///< Whatever the merges make of it.
    Shortcut, ///< One token, which the merges would also make of it.
    Override, ///< One token, even if the merges would make several.
};

/// The tokens and merges of a byte-pair encoding, in flat hash tables.
class Vocabulary
{
public:
    /// Every single byte is among the tokens. The merges come in the order of their ranks.
    Vocabulary(TokenTable tokens, std::span<const Merge> merges, WholePieces wholePieces);

    /// Takes the name of a table in resources/tokenizers.
    static Vocabulary builtIn(const QString &name);

    const TokenTable &tokens() const { return m_tokens; }
    const JunctionFilter &junctions() const { return m_junctions; }
    WholePieces wholePieces() const { return m_wholePieces; }

    /// Whether the piece is one token without a look at the merges.
    bool takesWhole(std::string_view piece) const
    {
        return m_wholePieces != WholePieces::Merged && m_tokens.find(piece);
    }

    TokenId idOfByte(char byte) const { return m_byteIds[static_cast<std::uint8_t>(byte)]; }
    TokenId resultOf(Rank rank) const { return m_results.empty() ? m_firstResult + rank : m_results[rank]; }

    Rank rankOfBytes(char left, char right) const { return m_bytePairRanks[bytePairIndex(left, right)]; }

    Rank rankOf(TokenPair tokens) const
    {
        // A whole bucket is compared at once, so that the one branch nearly always goes the same way.
        // Taking the key out of its own entry leaves the rank, and out of any other leaves something larger.
        const std::uint64_t key = tokens.key;
        for (std::size_t index = firstBucket(key);; index = nextBucket(index)) {
            const auto &pairs = m_buckets[index].pairs;
            std::uint64_t least = noMerge;
            for (const std::uint64_t pair : pairs)
                least = std::min(least, pair ^ key << idBits);
            if (((least ^ noMerge) | pairs.back() >> 63U) != 0)
                return static_cast<Rank>(least);
        }
    }

    void prefetchRankOf(TokenPair tokens) const { prefetch(&m_buckets[firstBucket(tokens.key)]); }

private:
    /// No entry in use has the top bit.
    static constexpr std::uint64_t emptyPair = ~std::uint64_t{0};
    static constexpr std::size_t bucketSize = 4;

    /// Aligned, so that none lies in two cache lines.
    struct alignas(bucketSize * sizeof(std::uint64_t)) Bucket
    {
        std::array<std::uint64_t, bucketSize> pairs; ///< Each a pair's key above its rank.
    };

    static std::size_t bytePairIndex(char left, char right)
    {
        return std::size_t{static_cast<std::uint8_t>(left)} << 8U | static_cast<std::uint8_t>(right);
    }

    std::size_t firstBucket(std::uint64_t key) const
    {
        return firstSlot(key * hashMultiplier) & (m_buckets.size() - 1);
    }

    std::size_t nextBucket(std::size_t index) const { return (index + 1) & (m_buckets.size() - 1); }

    /// Where the pair is, or would go.
    std::uint64_t &slotOf(std::uint64_t key);

    void indexJunctions(std::span<const Merge> merges);
    void indexPairs(std::span<const Merge> merges);
    void indexResults(std::span<const Merge> merges);

    TokenTable m_tokens;
    WholePieces m_wholePieces;
    JunctionFilter m_junctions;
    std::array<TokenId, 256> m_byteIds{};
    std::vector<Bucket> m_buckets;
    std::vector<Rank> m_bytePairRanks;
    /// Empty where the results count up from the first, which saves a look-up.
    std::vector<TokenId> m_results;
    TokenId m_firstResult = 0;
};

} // namespace cw::bpe

#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cw::bpe {

using TokenId = std::uint32_t;

/// Of two merges, the one with the lower rank is made first.
using Rank = std::uint32_t;

/// Ids and ranks lie below this, so that two ids and a rank fit in 64 bits.
constexpr unsigned idBits = 21;
constexpr std::uint32_t idLimit = (1U << idBits) - 1;
constexpr Rank noMerge = idLimit;

struct Merge
{
    TokenId left = 0;
    TokenId right = 0;
    TokenId result = 0;
};

/// The bytes of tokens, by id.
class TokenList
{
public:
    std::size_t size() const { return m_starts.size() - 1; }

    std::string_view operator[](TokenId id) const
    {
        return {m_bytes.data() + m_starts[id], m_starts[id + 1] - m_starts[id]};
    }

    void append(std::string_view token);
    void appendJoined(TokenId left, TokenId right);

private:
    std::string m_bytes;
    std::vector<std::uint32_t> m_starts{0};
};

/// The tokens and merges of a byte-pair encoding, in flat hash tables.
class Vocabulary
{
public:
    /// Every single byte is among the tokens. The merges come in the order of their ranks.
    Vocabulary(TokenList tokens, std::span<const Merge> merges, bool takesWholePieces);

    /// Takes the name of a table in resources/tokenizers.
    static Vocabulary builtIn(const QString &name);

    std::optional<TokenId> find(std::string_view bytes) const;

    /// Whether the piece is one token without a look at the merges.
    bool takesWhole(std::string_view piece) const { return m_takesWholePieces && find(piece); }

    TokenId idOfByte(char byte) const { return m_byteIds[static_cast<std::uint8_t>(byte)]; }
    TokenId resultOf(Rank rank) const { return m_results[rank]; }

    Rank rankOfBytes(char left, char right) const
    {
        return m_bytePairRanks[static_cast<std::uint8_t>(left) * 256U + static_cast<std::uint8_t>(right)];
    }

    Rank rankOf(TokenId left, TokenId right) const
    {
        return static_cast<Rank>(m_pairs[pairSlot(pairKey(left, right))] & idLimit);
    }

private:
    /// Its low bits read as noMerge.
    static constexpr std::uint64_t emptyPair = ~std::uint64_t{0};

    static std::uint64_t pairKey(TokenId left, TokenId right)
    {
        return std::uint64_t{left} << idBits | right;
    }

    /// Where the pair is, or would go.
    std::size_t pairSlot(std::uint64_t key) const
    {
        for (std::size_t slot = (key * 0x9E3779B97F4A7C15ULL) >> 40U;; ++slot) {
            slot &= m_pairs.size() - 1;
            if (m_pairs[slot] >> idBits == key || m_pairs[slot] == emptyPair)
                return slot;
        }
    }

    void indexTokens();
    void indexMerges(std::span<const Merge> merges);

    TokenList m_tokens;
    bool m_takesWholePieces;
    std::array<TokenId, 256> m_byteIds{};
    std::vector<std::uint32_t> m_tokenSlots; ///< Some bits of a token's hash above its id.
    std::vector<std::uint64_t> m_pairs;      ///< A pair's key above its rank.
    std::vector<Rank> m_bytePairRanks;
    std::vector<TokenId> m_results;
};

} // namespace cw::bpe

#include "core/tokenizer/merging.h"

namespace cw::bpe {

namespace {

/// A rank for each position, with the lowest and leftmost at hand. Unlike a heap, it takes no branches that
/// depend on the ranks, and keeps no stale entries.
class Tournament
{
public:
    template<typename RankAt>
    Tournament(std::size_t size, RankAt rankAt)
        : m_nodes(2 * size)
    {
        for (std::size_t position = 0; position < size; ++position)
            m_nodes[size + position] = entry(position, rankAt(position));
        for (std::size_t node = size - 1; node > 0; --node)
            m_nodes[node] = std::min(m_nodes[2 * node], m_nodes[2 * node + 1]);
    }

    Rank bestRank() const { return static_cast<Rank>(m_nodes[1] >> rankShift); }
    std::size_t bestPosition() const { return m_nodes[1] & bitsBelow(rankShift); }

    void set(std::size_t position, Rank rank)
    {
        std::uint64_t winner = entry(position, rank);
        for (std::size_t node = m_nodes.size() / 2 + position; node > 0; node /= 2) {
            m_nodes[node] = winner;
            winner = std::min(winner, m_nodes[node ^ 1U]);
        }
    }

private:
    static constexpr unsigned rankShift = 64 - idBits;

    static std::uint64_t entry(std::size_t position, Rank rank)
    {
        return std::uint64_t{rank} << rankShift | position;
    }

    std::vector<std::uint64_t> m_nodes; ///< The root is at 1, and the leaves fill the second half.
};

} // namespace

EndMask mergeByScan(const Vocabulary &vocabulary, std::string_view bytes)
{
    // Both arrays go by a token's last byte. A candidate holds the rank of joining the token to the next one
    // above that position, so the least candidate is the merge to make.
    constexpr unsigned positionBits = 6;
    constexpr std::uint32_t none = noMerge << positionBits;
    std::array<TokenId, maxScanMergeSize> ids;
    std::array<std::uint32_t, maxScanMergeSize> candidates;
    const auto last = static_cast<unsigned>(bytes.size() - 1);
    for (unsigned i = 0; i < last; ++i) {
        ids[i] = vocabulary.idOfByte(bytes[i]);
        candidates[i] = vocabulary.rankOfBytes(bytes[i], bytes[i + 1]) << positionBits | i;
    }
    ids[last] = vocabulary.idOfByte(bytes[last]);

    EndMask ends = bitsBelow(last) | bitAt(last);
    for (;;) {
        std::uint32_t best = none;
        for (unsigned i = 0; i < last; ++i)
            best = std::min(best, candidates[i]);
        if (best == none)
            return ends;

        const unsigned left = best % maxScanMergeSize;
        ends &= ~bitAt(left);
        candidates[left] = none;
        const unsigned joined = std::countr_zero(ends & ~bitsBelow(left));
        ids[joined] = vocabulary.resultOf(best >> positionBits);
        if (joined < last) {
            const unsigned next = std::countr_zero(ends & ~bitsBelow(joined + 1));
            candidates[joined] = vocabulary.rankOf(ids[joined], ids[next]) << positionBits | joined;
        }
        if (const EndMask earlier = ends & bitsBelow(left)) {
            const unsigned previous = 63 - std::countl_zero(earlier);
            candidates[previous] = vocabulary.rankOf(ids[previous], ids[joined]) << positionBits | previous;
        }
    }
}

EndSet mergeByTournament(const Vocabulary &vocabulary, std::string_view bytes)
{
    struct Part
    {
        TokenId id = 0;
        std::size_t start = 0;
        std::size_t nextEnd = 0;
    };

    // Parts go by their end, from 1. Each has a candidate at its last byte.
    std::vector<Part> parts(bytes.size() + 1);
    for (std::size_t end = 1; end <= bytes.size(); ++end)
        parts[end] = {.id = vocabulary.idOfByte(bytes[end - 1]), .start = end - 1, .nextEnd = end + 1};
    Tournament candidates(bytes.size(), [&](std::size_t i) {
        return i + 1 < bytes.size() ? vocabulary.rankOfBytes(bytes[i], bytes[i + 1]) : noMerge;
    });
    const auto rankWithNext = [&](std::size_t end) {
        return end < bytes.size() ? vocabulary.rankOf(parts[end].id, parts[parts[end].nextEnd].id) : noMerge;
    };

    while (candidates.bestRank() != noMerge) {
        const std::size_t leftEnd = candidates.bestPosition() + 1;
        const Part &left = parts[leftEnd];
        parts[left.nextEnd].id = vocabulary.resultOf(candidates.bestRank());
        parts[left.nextEnd].start = left.start;
        candidates.set(leftEnd - 1, noMerge);
        candidates.set(left.nextEnd - 1, rankWithNext(left.nextEnd));
        if (left.start > 0) {
            parts[left.start].nextEnd = left.nextEnd;
            candidates.set(left.start - 1, rankWithNext(left.start));
        }
    }

    EndSet ends(bytes.size());
    for (std::size_t end = bytes.size(); end > 0; end = parts[end].start)
        ends.insert(end);
    return ends;
}

} // namespace cw::bpe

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

/// One short piece on its way to tokens, a merge at a time.
class ScanMerger
{
public:
    void start(const Vocabulary &vocabulary, std::string_view bytes)
    {
        m_last = static_cast<unsigned>(bytes.size() - 1);
        m_candidates.fill(none);
        for (unsigned i = 0; i < m_last; ++i) {
            m_ids[i] = vocabulary.idOfByte(bytes[i]);
            m_candidates[i] = vocabulary.rankOfBytes(bytes[i], bytes[i + 1]) << positionBits | i;
        }
        m_ids[m_last] = vocabulary.idOfByte(bytes[m_last]);
        m_ends = bitsBelow(m_last) | bitAt(m_last);
    }

    // A merge takes these three steps.

    void rankNeighbours(const Vocabulary &vocabulary)
    {
        // With no token before it, the first candidate is the second's, which is then overwritten.
        m_candidates[m_previous] =
            vocabulary.rankOf(m_ids[m_previous], m_ids[m_joined]) << positionBits | m_previous;
        const std::uint32_t withNext =
            vocabulary.rankOf(m_ids[m_joined], m_ids[m_next]) << positionBits | m_joined;
        m_candidates[m_joined] = m_next == m_joined ? none : withNext;
    }

    /// False if nothing is left to merge.
    bool findBest()
    {
        std::uint32_t best = none;
        for (const std::uint32_t candidate : m_candidates)
            best = std::min(best, candidate);
        m_best = best;
        return best != none;
    }

    void mergeBest(const Vocabulary &vocabulary)
    {
        const unsigned left = m_best % maxScanMergeSize;
        m_ends &= ~bitAt(left);
        m_candidates[left] = none;
        const EndMask earlier = m_ends & bitsBelow(left);
        const EndMask onwards = m_ends ^ earlier;
        const EndMask later = onwards & (onwards - 1);
        m_joined = std::countr_zero(onwards);
        m_previous = 63 - std::countl_zero(earlier | (earlier == 0 ? bitAt(m_joined) : 0));
        m_next = std::countr_zero(later | (later == 0 ? bitAt(m_joined) : 0));
        m_ids[m_joined] = vocabulary.resultOf(m_best >> positionBits);
        vocabulary.prefetchRankOf(m_ids[m_previous], m_ids[m_joined]);
        vocabulary.prefetchRankOf(m_ids[m_joined], m_ids[m_next]);
    }

    EndMask ends() const { return m_ends; }

private:
    static constexpr unsigned positionBits = 6;
    static constexpr std::uint32_t none = noMerge << positionBits;

    // Both arrays go by a token's last byte. A candidate holds the rank of joining the token to the next one
    // above that position, so the least candidate is the merge to make.
    alignas(cacheLineSize) std::array<TokenId, maxScanMergeSize> m_ids;
    std::array<std::uint32_t, maxScanMergeSize> m_candidates;
    EndMask m_ends = 0;
    unsigned m_last = 0;
    std::uint32_t m_best = none;

    // The latest merge's token and its neighbours, whose ranks are still to be looked up. Where it has no
    // neighbour, it stands for that itself.
    unsigned m_previous = 0;
    unsigned m_joined = 0;
    unsigned m_next = 0;
};

} // namespace

CW_HOT_LOOP EndMask mergeByScan(const Vocabulary &vocabulary, std::string_view bytes)
{
    ScanMerger merger;
    merger.start(vocabulary, bytes);
    while (merger.findBest()) {
        merger.mergeBest(vocabulary);
        merger.rankNeighbours(vocabulary);
    }
    return merger.ends();
}

CW_HOT_LOOP void mergeByTurns(const Vocabulary &vocabulary, std::span<const std::string_view> pieces,
                              std::span<EndMask> ends)
{
    struct Lane
    {
        ScanMerger merger;
        std::size_t piece = 0;
    };
    constexpr std::size_t laneCount = 32;
    std::array<Lane, laneCount> lanes;
    std::uint64_t busy = 0;
    const auto forEachOf = [&lanes](std::uint64_t chosen, auto step) {
        for (; chosen != 0; chosen &= chosen - 1)
            step(lanes[std::countr_zero(chosen)], chosen & (0 - chosen));
    };

    // Each step is taken in all lanes before the next, so that no lane waits for its own last result.
    for (std::size_t started = 0; started < pieces.size() || busy != 0;) {
        const std::uint64_t merged = busy;
        for (; started < pieces.size() && busy != bitsBelow(laneCount); busy |= busy + 1) {
            Lane &lane = lanes[std::countr_one(busy)];
            lane.merger.start(vocabulary, pieces[started]);
            lane.piece = started++;
        }
        forEachOf(merged, [&](Lane &lane, std::uint64_t) { lane.merger.rankNeighbours(vocabulary); });
        std::uint64_t finished = 0;
        forEachOf(busy, [&](Lane &lane, std::uint64_t bit) {
            finished |= bit & (std::uint64_t{lane.merger.findBest()} - 1); // A branch would be a guess.
        });
        busy ^= finished;
        forEachOf(busy, [&](Lane &lane, std::uint64_t) { lane.merger.mergeBest(vocabulary); });
        forEachOf(finished, [&](Lane &lane, std::uint64_t) { ends[lane.piece] = lane.merger.ends(); });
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

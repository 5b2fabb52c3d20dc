#include "core/tokenizer/merging.h"

#include <QtGlobal>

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

/// The rank of joining a token to the next one, above the position of the token's last byte. So the least
/// candidate is the merge to make.
using Candidate = std::uint32_t;

constexpr unsigned positionBits = 6;
constexpr Candidate noCandidate = noMerge << positionBits;

void setRank(Candidate &candidate, Rank rank)
{
    candidate = rank << positionBits | candidate % maxScanMergeSize;
}

/// One short piece on its way to tokens, a merge at a time.
class ScanMerger
{
public:
    void start(const Vocabulary &vocabulary, std::string_view bytes)
    {
        const auto last = static_cast<unsigned>(bytes.size() - 1);
        if (last < usualSize)
            std::fill_n(m_candidates.begin(), usualSize, noCandidate);
        else
            m_candidates.fill(noCandidate);
        for (unsigned i = 0; i < last; ++i) {
            m_ids[i] = vocabulary.idOfByte(bytes[i]);
            m_candidates[i] = vocabulary.rankOfBytes(bytes[i], bytes[i + 1]) << positionBits | i;
        }
        m_ids[last] = vocabulary.idOfByte(bytes[last]);
        m_ends = bitsBelow(last) | bitAt(last);
    }

    /// False if nothing is left to merge.
    bool findBest()
    {
        m_best = m_ends >> usualSize == 0 ? leastOfFirst<usualSize>() : leastOfFirst<maxScanMergeSize>();
        return m_best != noCandidate;
    }

    /// Leaves it to the function to rank the new token with each of its neighbours, where it has one.
    template<typename RankIf>
    void mergeBest(const Vocabulary &vocabulary, RankIf rankIf)
    {
        const unsigned left = m_best % maxScanMergeSize;
        const TokenId id = vocabulary.resultOf(m_best >> positionBits);
        const EndMask ends = m_ends ^ bitAt(left);
        const EndMask earlier = ends & bitsBelow(left);
        const EndMask onwards = ends ^ earlier;
        const EndMask later = onwards & (onwards - 1);

        // Where there is no neighbour, another token's place stands in.
        const unsigned joined = std::countr_zero(onwards);
        const unsigned previous = 63 - std::countl_zero(earlier | 1U);
        const unsigned next = std::countr_zero(later) % maxScanMergeSize;
        const TokenId previousId = m_ids[previous];
        const TokenId nextId = m_ids[next];
        m_ends = ends;
        m_candidates[left] = noCandidate;
        m_ids[joined] = id;
        rankIf(earlier != 0, TokenPair(previousId, id), m_candidates[previous]);
        rankIf(later != 0, TokenPair(id, nextId), m_candidates[joined]);
    }

    EndMask ends() const { return m_ends; }

private:
    /// Few pieces are longer, so the rest of the candidates are seldom looked at.
    static constexpr std::size_t usualSize = 16;

    template<std::size_t Count>
    Candidate leastOfFirst() const
    {
        Candidate least = noCandidate;
#pragma GCC unroll 1 // Unrolled, it would not be made into vector steps.
        for (std::size_t i = 0; i < Count; ++i)
            least = std::min(least, m_candidates[i]);
        return least;
    }

    // Both go by a token's last byte.
    alignas(cacheLineSize) std::array<Candidate, maxScanMergeSize> m_candidates;
    std::array<TokenId, maxScanMergeSize> m_ids;
    EndMask m_ends;
    Candidate m_best;
};

/// Pieces that are merged side by side. Each step is taken in all lanes before the next, so that no lane
/// waits for its own last result. Lists are written whatever the outcome and then grown or not, as no branch
/// on it could be predicted.
class MergeLanes
{
public:
    explicit MergeLanes(const Vocabulary &vocabulary)
        : m_vocabulary(vocabulary)
    {
        for (std::size_t i = 0; i < laneCount; ++i)
            m_idle[i] = &m_lanes[i];
    }

    ~MergeLanes() = default;
    Q_DISABLE_COPY_MOVE(MergeLanes)

    bool hasRoom() const { return m_busyCount < laneCount; }
    bool isBusy() const { return m_busyCount > 0; }

    void start(std::string_view piece, EndMask &result)
    {
        Lane *lane = m_idle[laneCount - 1 - m_busyCount];
        m_busy[m_busyCount++] = lane;
        lane->merger.start(m_vocabulary, piece);
        lane->result = &result;
    }

    void rankNeighbours()
    {
        for (const Query &query : std::span(m_queries).first(m_queryCount))
            setRank(*query.candidate, m_vocabulary.rankOf(query.pair));
    }

    void findBest()
    {
        std::array<bool, laneCount> goesOn;
        const std::size_t count = m_busyCount;
        for (std::size_t i = 0; i < count; ++i)
            goesOn[i] = m_busy[i]->merger.findBest();
        std::size_t busy = 0;
        for (std::size_t i = 0; i < count; ++i) {
            Lane *lane = m_busy[i];
            *lane->result = lane->merger.ends();
            m_idle[laneCount - count + i - busy] = lane;
            m_busy[busy] = lane;
            busy += goesOn[i] ? 1 : 0;
        }
        m_busyCount = busy;
    }

    void mergeBest()
    {
        std::size_t count = 0;
        for (Lane *lane : std::span(m_busy).first(m_busyCount)) {
            lane->merger.mergeBest(m_vocabulary, [&](bool isNeeded, TokenPair pair, Candidate &candidate) {
                m_queries[count] = {pair, &candidate};
                count += isNeeded ? 1 : 0;
                // Here and not in a loop of its own, where all would queue for memory at once. Pairs that are
                // not needed all become the same one.
                pair.key *= isNeeded ? 1 : 0;
                m_vocabulary.prefetchRankOf(pair);
            });
        }
        m_queryCount = count;
    }

private:
    static constexpr std::size_t laneCount = 16;

    struct Lane
    {
        ScanMerger merger;
        EndMask *result;
    };

    struct Query
    {
        TokenPair pair;
        Candidate *candidate;
    };

    const Vocabulary &m_vocabulary;
    std::array<Lane, laneCount> m_lanes;
    std::array<Lane *, laneCount> m_busy;
    std::array<Lane *, laneCount> m_idle;
    std::array<Query, 2 * laneCount> m_queries;
    std::size_t m_busyCount = 0;
    std::size_t m_queryCount = 0;
};

} // namespace

CW_HOT_LOOP EndMask mergeByScan(const Vocabulary &vocabulary, std::string_view bytes)
{
    ScanMerger merger;
    merger.start(vocabulary, bytes);
    while (merger.findBest()) {
        merger.mergeBest(vocabulary, [&](bool isNeeded, TokenPair pair, Candidate &candidate) {
            if (isNeeded)
                setRank(candidate, vocabulary.rankOf(pair));
        });
    }
    return merger.ends();
}

CW_HOT_LOOP void mergeByTurns(const Vocabulary &vocabulary, std::span<const std::string_view> pieces,
                              std::span<EndMask> ends)
{
    // One group works while the other's ranks come from memory.
    std::array groups{MergeLanes(vocabulary), MergeLanes(vocabulary)};
    for (std::size_t started = 0;
         started < pieces.size() || std::ranges::any_of(groups, &MergeLanes::isBusy);) {
        for (MergeLanes &lanes : groups) {
            for (; started < pieces.size() && lanes.hasRoom(); ++started)
                lanes.start(pieces[started], ends[started]);
            lanes.rankNeighbours();
            lanes.findBest();
            lanes.mergeBest();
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
        return end < bytes.size() ? vocabulary.rankOf({parts[end].id, parts[parts[end].nextEnd].id})
                                  : noMerge;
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

#include "core/tokenizer/merging.h"

#include <queue>

namespace cw::bpe {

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

EndSet mergeByHeap(const Vocabulary &vocabulary, std::string_view bytes)
{
    struct Part
    {
        TokenId id = 0;
        Rank rankWithNext = noMerge;
        std::size_t start = 0;
        std::size_t nextEnd = 0;
    };
    using Candidate = std::pair<Rank, std::size_t>;

    // Parts go by their end, from 1. A candidate that a merge has overtaken no longer has its part's rank.
    std::vector<Part> parts(bytes.size() + 1);
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> candidates;
    const auto rankPart = [&](std::size_t end) {
        Part &part = parts[end];
        part.rankWithNext = end < bytes.size() ? vocabulary.rankOf(part.id, parts[part.nextEnd].id) : noMerge;
        if (part.rankWithNext != noMerge)
            candidates.emplace(part.rankWithNext, end);
    };
    for (std::size_t end = bytes.size(); end > 0; --end) {
        parts[end] = {.id = vocabulary.idOfByte(bytes[end - 1]), .start = end - 1, .nextEnd = end + 1};
        rankPart(end);
    }

    while (!candidates.empty()) {
        const auto [rank, end] = candidates.top();
        candidates.pop();
        Part &left = parts[end];
        if (left.rankWithNext != rank)
            continue;
        left.rankWithNext = noMerge;
        parts[left.nextEnd].id = vocabulary.resultOf(rank);
        parts[left.nextEnd].start = left.start;
        rankPart(left.nextEnd);
        if (left.start > 0) {
            parts[left.start].nextEnd = left.nextEnd;
            rankPart(left.start);
        }
    }

    EndSet ends(bytes.size());
    for (std::size_t end = bytes.size(); end > 0; end = parts[end].start)
        ends.insert(end);
    return ends;
}

} // namespace cw::bpe

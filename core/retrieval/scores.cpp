#include "core/retrieval/scores.h"

#include "core/base/text.h"
#include "core/retrieval/ranking.h"

#include <cmath>
#include <numeric>

namespace cw {
namespace {

std::int64_t charactersIn(const Corpus &corpus, std::span<const IndexedPassage> passages)
{
    std::int64_t count = 0;
    for (const auto &[document, range] : passages)
        count += corpus.documents[document].chunker->ruler().charactersIn(range);
    return count;
}

std::vector<IndexedPassage> without(std::vector<IndexedPassage> passages,
                                    std::span<const IndexedPassage> taken)
{
    for (const auto &[document, gap] : taken) {
        std::vector<IndexedPassage> rest;
        for (const IndexedPassage &passage : passages) {
            const ByteRange range = passage.range;
            if (passage.document != document || !range.overlaps(gap)) {
                rest.push_back(passage);
                continue;
            }
            if (range.begin < gap.begin)
                rest.push_back({document, {range.begin, gap.begin}});
            if (gap.end < range.end)
                rest.push_back({document, {gap.end, range.end}});
        }
        passages = std::move(rest);
    }
    return passages;
}

std::vector<IndexedPassage> withoutOverlaps(std::span<const IndexedPassage> passages)
{
    std::vector<IndexedPassage> apart;
    for (const IndexedPassage &passage : passages)
        std::ranges::copy(without({passage}, apart), std::back_inserter(apart));
    return apart;
}

std::span<const IndexedPassage> chunksOver(const CutCorpus &cut, const IndexedPassage &part)
{
    const auto first = std::ranges::upper_bound(
        cut.passages, std::pair(part.document, part.range.begin), {},
        [](const IndexedPassage &chunk) { return std::pair(chunk.document, chunk.range.end); });
    return {first, std::find_if(first, cut.passages.end(), [&part](const IndexedPassage &chunk) {
                return chunk.document != part.document || chunk.range.begin >= part.range.end;
            })};
}

void addCuts(SearchOutcome &outcome, const CutCorpus &cut, const IndexedPassage &part)
{
    const auto chunks = chunksOver(cut, part);
    if (std::ranges::any_of(chunks,
                            [&part](const IndexedPassage &chunk) { return chunk.range.covers(part.range); }))
        return;
    for (const auto &[document, range] : chunks) {
        if (range.end < part.range.end)
            outcome.cuts.push_back({document, {range.end, range.end}});
    }
}

std::optional<int> rankOfMissed(const SearchOutcome &outcome, const CutCorpus &cut,
                                std::span<const float> scores)
{
    std::optional<std::size_t> best;
    for (const IndexedPassage &part : outcome.missed) {
        for (const IndexedPassage &chunk : chunksOver(cut, part)) {
            const auto index = static_cast<std::size_t>(&chunk - cut.passages.data());
            best = scores[index] > (best ? scores[*best] : 0) ? index : best;
        }
    }
    if (!best)
        return std::nullopt;
    const float own = scores[*best];
    return static_cast<int>(1 + std::ranges::count_if(scores, [own](float score) { return score > own; })
                            + std::ranges::count(scores.first(*best), own));
}

struct Mean
{
    double value = 0;
    double error = 0;
};

Mean meanOf(std::span<const double> values)
{
    const auto count = static_cast<double>(values.size());
    const double mean = std::reduce(values.begin(), values.end()) / count;
    const double squares =
        std::transform_reduce(values.begin(), values.end(), 0.0, std::plus(),
                              [mean](double value) { return (value - mean) * (value - mean); });
    return {mean, count > 1 ? std::sqrt(squares / (count - 1) / count) : 0};
}

/// Student's quantile from the normal one, by the first terms of its expansion.
double quantileFor(double normal, std::size_t count)
{
    const double freedom = std::max(static_cast<double>(count) - 1, 1.0);
    return normal + (std::pow(normal, 3) + normal) / (4 * freedom)
           + (5 * std::pow(normal, 5) + 16 * std::pow(normal, 3) + 3 * normal) / (96 * freedom * freedom);
}

} // namespace

SearchOutcome outcomeOf(const Corpus &corpus, const CutCorpus &cut, const TestQuestion &question,
                        std::span<const float> scores, std::size_t top)
{
    SearchOutcome outcome;
    for (const int chunk : bestOf(scores, top)) {
        outcome.retrieved.push_back(cut.passages[chunk]);
        outcome.tokens += cut.chunks[chunk].tokens;
    }
    std::vector<IndexedPassage> &answer = outcome.answer;
    answer = question.isAnyOne ? question.answer : withoutOverlaps(question.answer);
    if (question.isAnyOne)
        answer = {std::ranges::min(question.answer, {}, [&](const IndexedPassage &place) {
            return charactersIn(corpus, without({place}, outcome.retrieved));
        })};
    outcome.missed = without(answer, outcome.retrieved);
    for (const IndexedPassage &part : answer)
        addCuts(outcome, cut,
                {part.document, trimmedIn(corpus.documents[part.document].document().text, part.range)});
    outcome.rank = rankOfMissed(outcome, cut, scores);

    const auto missed = static_cast<double>(charactersIn(corpus, outcome.missed));
    const auto retrieved = static_cast<double>(charactersIn(corpus, outcome.retrieved));
    const double found = static_cast<double>(charactersIn(corpus, answer)) - missed;
    outcome.recall = found / std::max(found + missed, 1.0);
    outcome.precision = found / std::max(retrieved, 1.0);
    outcome.iou = found / std::max(retrieved + missed, 1.0);
    return outcome;
}

Score scoreOf(std::span<const SearchOutcome> outcomes, const CutCorpus &cut)
{
    Score score{.chunks = static_cast<int>(cut.chunks.size())};
    if (outcomes.empty())
        return score;
    for (const SearchOutcome &outcome : outcomes) {
        score.recalls.push_back(outcome.recall);
        score.precision += outcome.precision;
        score.iou += outcome.iou;
        score.answersCut += outcome.cuts.empty() ? 0 : 1;
        score.tokens += outcome.tokens.toDouble();
    }
    for (double *sum : {&score.precision, &score.iou, &score.answersCut, &score.tokens})
        *sum /= static_cast<double>(outcomes.size());
    const Mean recall = meanOf(score.recalls);
    score.recall = recall.value;
    score.recallMargin = quantileFor(1.96, outcomes.size()) * recall.error;
    return score;
}

std::size_t recommendedOf(std::span<const Score> scores)
{
    const Score &best = *std::ranges::max_element(scores, {}, &Score::recall);
    const Score *cheapest = &best;
    for (const Score &score : scores) {
        std::vector<double> losses;
        std::ranges::transform(best.recalls, score.recalls, std::back_inserter(losses), std::minus());
        const Mean loss = meanOf(losses);
        if (score.tokens < cheapest->tokens && loss.value <= quantileFor(1.645, losses.size()) * loss.error)
            cheapest = &score;
    }
    return static_cast<std::size_t>(cheapest - scores.data());
}

} // namespace cw

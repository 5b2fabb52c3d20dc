#include "core/align/alignment.h"

#include "core/base/text.h"
#include "core/text/sentences.h"
#include "core/text/text_measures.h"

#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <unordered_map>

namespace cw {
namespace {

// Costs are negative natural logarithms of probabilities. They were fitted on the half of the documents that
// docs/benchmarks/omissions.md names.

struct Shape
{
    std::size_t sources = 0;
    std::size_t results = 0;
    double cost = 0;
};

constexpr auto shapes = std::to_array<Shape>({{1, 1, 0},
                                              {2, 1, 3.2},
                                              {1, 2, 2.6},
                                              {2, 2, 5.5},
                                              {3, 1, 5.4},
                                              {1, 3, 4.8},
                                              {4, 1, 7.6},
                                              {1, 4, 7},
                                              {2, 3, 7.7},
                                              {3, 2, 7.7}});
constexpr double droppedCost = 3.3;
constexpr double shortenedCost = 4;
constexpr double addedCost = 5.5;
constexpr double lengthenedCost = 7.5;
constexpr double otherEndingCost = 1.5;
constexpr double lostNumberCost = 1.5;
constexpr double sharedWordGain = 0.7;

/// Paragraphs are joined and split far more rarely than sentences.
constexpr double regroupedParagraphCost = 5;

/// Less substance than this is no sentence that anyone would miss.
constexpr double leastSentence = 22;

/// What is added to the usual costs.
struct Surcharges
{
    double imbalance = 0;
    double regrouping = 0;
};

struct Stretch
{
    double substance = 0;
    char ending = '.';
    HashBag clues; ///< Stems and numbers, each once.
    HashBag numbers;
    int lostNumbers = 0; ///< That are nowhere in the result.
};

char endingOf(std::string_view text)
{
    const QString tail = toQString(tailOf(text, 8));
    if (tail.contains(u'?') || tail.contains(u'？') || tail.contains(u'؟'))
        return '?';
    return tail.contains(u'!') || tail.contains(u'！') ? '!' : '.';
}

std::vector<Stretch> stretchesOf(std::span<const std::string_view> texts)
{
    std::vector<Stretch> stretches;
    stretches.reserve(texts.size());
    for (const std::string_view text : texts) {
        Stretch &stretch = stretches.emplace_back(Stretch{substanceOf(text), endingOf(text)});
        for (const Word &word : wordsOf(text)) {
            if (word.isNumber && word.substance > 1)
                stretch.numbers.push_back(word.hash);
            if (word.isNumber || word.stem != 0)
                stretch.clues.push_back(word.isNumber ? word.hash : word.stem);
        }
        std::ranges::sort(stretch.clues);
        stretch.clues.erase(std::ranges::unique(stretch.clues).begin(), stretch.clues.end());
    }
    return stretches;
}

class Aligner
{
public:
    Aligner(std::span<const std::string_view> source, std::span<const std::string_view> result,
            LengthRatio ratio, Surcharges surcharges)
        : m_source(stretchesOf(source))
        , m_result(stretchesOf(result))
        , m_ratio(ratio)
        , m_surcharges(surcharges)
        , m_links(source.size())
        , m_below(slackFor(source.size()) + source.size() - std::min(source.size(), result.size()))
        , m_width(std::min(result.size() + 1, widthFor(source.size(), result.size())))
    {
        linkRareWords();
    }

    /// Of the band round the diagonal in which pairs are looked for.
    static std::size_t widthFor(std::size_t sources, std::size_t results)
    {
        return std::max(sources, results) - std::min(sources, results) + 2 * slackFor(sources) + 1;
    }

    std::vector<Bead> run()
    {
        m_cells.resize((m_source.size() + 1) * m_width);
        m_cells.front().cost = 0;
        for (std::size_t source = 0; source <= m_source.size(); ++source) {
            for (std::size_t result = firstInRow(source); result < firstInRow(source) + m_width; ++result)
                extend(source, result);
        }
        std::vector<Bead> beads;
        for (std::size_t source = m_source.size(), result = m_result.size(); source + result > 0;) {
            const Cell &cell = *cellAt(source, result);
            beads.push_back({source - cell.sources, source, result - cell.results, result, cell.balance});
            source -= cell.sources;
            result -= cell.results;
        }
        std::ranges::reverse(beads);
        return beads;
    }

private:
    struct Cell
    {
        float cost = std::numeric_limits<float>::infinity();
        std::uint8_t sources = 0;
        std::uint8_t results = 0;
        Balance balance = Balance::Even;
    };

    static std::size_t slackFor(std::size_t sources) { return std::min<std::size_t>(20 + sources / 50, 100); }

    std::size_t firstInRow(std::size_t source) const
    {
        return std::min(source - std::min(source, m_below), m_result.size() + 1 - m_width);
    }

    Cell *cellAt(std::size_t source, std::size_t result)
    {
        const std::size_t column = result - firstInRow(source);
        return column < m_width ? &m_cells[source * m_width + column] : nullptr;
    }

    /// A word that many stretches have says nothing about which belong together.
    void linkRareWords()
    {
        constexpr std::size_t mostPlaces = 2;
        std::unordered_map<std::uint64_t, std::array<std::vector<std::size_t>, 2>> places;
        for (std::size_t index = 0; index < m_source.size(); ++index) {
            for (const std::uint64_t clue : m_source[index].clues)
                places[clue][0].push_back(index);
        }
        for (std::size_t index = 0; index < m_result.size(); ++index) {
            for (const std::uint64_t clue : m_result[index].clues) {
                if (const auto found = places.find(clue); found != places.end())
                    found->second[1].push_back(index);
            }
        }
        for (const auto &[clue, sides] : places) {
            for (std::size_t index = 0; sides[0].size() == sides[1].size() && sides[0].size() <= mostPlaces
                                        && index < sides[0].size();
                 ++index)
                ++m_links[sides[0][index]][sides[1][index]];
        }
        for (Stretch &stretch : m_source)
            stretch.lostNumbers = static_cast<int>(std::ranges::count_if(
                stretch.numbers, [&places](std::uint64_t number) { return places[number][1].empty(); }));
    }

    void offer(std::size_t source, std::size_t result, Shape shape, Balance balance)
    {
        const double cost = cellAt(source, result)->cost + shape.cost
                            + (balance == Balance::Even ? 0 : m_surcharges.imbalance);
        if (Cell *next = cellAt(source + shape.sources, result + shape.results); next && cost < next->cost)
            *next = {static_cast<float>(cost), static_cast<std::uint8_t>(shape.sources),
                     static_cast<std::uint8_t>(shape.results), balance};
    }

    void extend(std::size_t source, std::size_t result)
    {
        if (source < m_source.size()) {
            const bool isSlight = m_source[source].substance < leastSentence;
            offer(source, result, {1, 0, droppedCost + (isSlight ? 2 : 0)},
                  isSlight ? Balance::Even : Balance::Lacking);
        }
        if (result < m_result.size()) {
            const double found = m_result[result].substance / m_ratio.ratio;
            offer(source, result, {0, 1, addedCost + std::log(found + 1)},
                  found < leastSentence ? Balance::Even : Balance::Surplus);
        }
        for (const Shape shape : shapes) {
            if (source + shape.sources <= m_source.size() && result + shape.results <= m_result.size())
                pair(source, result, shape);
        }
    }

    void pair(std::size_t source, std::size_t result, Shape shape)
    {
        double expected = 0;
        double found = 0;
        double lostNumbers = 0;
        shape.cost += shape.sources + shape.results > 2 ? m_surcharges.regrouping : 0;
        for (std::size_t index = source; index < source + shape.sources; ++index) {
            expected += m_source[index].substance;
            lostNumbers += m_source[index].lostNumbers;
            for (auto link = m_links[index].lower_bound(result);
                 link != m_links[index].end() && link->first < result + shape.results; ++link)
                shape.cost -= sharedWordGain * link->second;
        }
        for (std::size_t index = result; index < result + shape.results; ++index)
            found += m_result[index].substance / m_ratio.ratio;
        shape.cost +=
            m_source[source + shape.sources - 1].ending == m_result[result + shape.results - 1].ending
                ? 0
                : otherEndingCost;

        // Student's distribution, since a free translation strays further than the normal one allows.
        constexpr double freedom = 6;
        const double variance =
            1.6 * (expected + 10) + (0.004 + m_ratio.spread * m_ratio.spread) * expected * expected;
        const double misfit =
            std::log(variance) / 2
            + (freedom + 1) / 2 * std::log1p((expected - found) * (expected - found) / variance / freedom);
        offer(source, result,
              {shape.sources, shape.results, shape.cost + misfit + lostNumberCost * lostNumbers},
              Balance::Even);

        // A sentence that became two may have lost one of them.
        if (expected - found > leastSentence)
            offer(source, result,
                  {shape.sources, shape.results, shape.cost + shortenedCost + std::log(expected)},
                  Balance::Lacking);
        else if (found - expected > 2 * leastSentence)
            offer(source, result,
                  {shape.sources, shape.results, shape.cost + lengthenedCost + std::log(found)},
                  Balance::Surplus);
    }

    std::vector<Stretch> m_source;
    std::vector<Stretch> m_result;
    LengthRatio m_ratio;
    Surcharges m_surcharges;
    std::vector<std::map<std::size_t, int>>
        m_links;         ///< For each of the source, the words that it shares with each of the result.
    std::size_t m_below; ///< How far the band reaches below the diagonal.
    std::size_t m_width;
    std::vector<Cell> m_cells;
};

std::vector<std::string_view> textsOf(std::string_view text, std::span<const ByteRange> ranges)
{
    std::vector<std::string_view> texts;
    texts.reserve(ranges.size());
    for (const ByteRange range : ranges)
        texts.push_back(range.of(text));
    return texts;
}

ByteRange spanOf(std::span<const ByteRange> ranges, std::size_t first, std::size_t end)
{
    const ByteOffset reached = end == 0 ? 0 : ranges[end - 1].end;
    return {first < end ? ranges[first].begin : reached, reached};
}

std::vector<Bead> alignStretches(std::span<const std::string_view> source,
                                 std::span<const std::string_view> result, LengthRatio ratio,
                                 Surcharges surcharges)
{
    constexpr std::size_t mostCells = 50'000'000;
    if (source.size() * std::min(result.size(), Aligner::widthFor(source.size(), result.size())) > mostCells)
        return {};
    return Aligner(source, result, ratio, surcharges).run();
}

} // namespace

std::vector<Bead> alignParagraphs(std::span<const std::string_view> source,
                                  std::span<const std::string_view> result, LengthRatio ratio)
{
    return alignStretches(source, result, ratio, {.regrouping = regroupedParagraphCost});
}

std::vector<ByteRange> sentencesOf(std::string_view text)
{
    std::vector<ByteRange> sentences;
    for (const ByteRange paragraph : paragraphsOf(text))
        appendSentences(text, paragraph, sentences);
    return sentences;
}

std::vector<SentencePair> alignSentences(std::string_view source, std::span<const ByteRange> sourceSentences,
                                         std::string_view result, std::span<const ByteRange> resultSentences,
                                         LengthRatio ratio, double caution)
{
    std::vector<SentencePair> pairs;
    for (const Bead &bead : alignStretches(textsOf(source, sourceSentences), textsOf(result, resultSentences),
                                           ratio, {.imbalance = caution}))
        pairs.push_back({spanOf(sourceSentences, bead.source, bead.sourceEnd),
                         spanOf(resultSentences, bead.result, bead.resultEnd), bead.balance});
    if (pairs.empty())
        pairs.push_back({trimmedRange(source), trimmedRange(result)});

    // A source with little punctuation becomes more sentences than one pair can hold, but no more text.
    const double surplus = substanceOf(result) - ratio.ratio * substanceOf(source);
    const bool lacksText = std::ranges::count(pairs, Balance::Lacking, &SentencePair::balance) > 0;
    for (SentencePair &pair : pairs) {
        if (pair.balance == Balance::Surplus && !lacksText && pair.source.empty()
            && surplus < substanceOf(pair.result.of(result)) / 2)
            pair.balance = Balance::Even;
    }
    return pairs;
}

} // namespace cw

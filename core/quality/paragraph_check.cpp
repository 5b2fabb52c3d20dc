#include "core/quality/paragraph_check.h"

#include "core/base/text.h"
#include "core/text/text_measures.h"

#include <algorithm>
#include <iterator>
#include <limits>

namespace cw {
namespace {

/// What a translation keeps of a paragraph, roughly.
struct Shape
{
    double substance = 0;
    double sentences = 0;

    Shape operator+(Shape other) const { return {substance + other.substance, sentences + other.sentences}; }
};

Shape shapeOf(std::string_view text)
{
    Shape shape{substanceOf(text)};
    for (ByteOffset offset = 0; offset < text.size();)
        shape.sentences +=
            std::u32string_view(U".!?。！？؟।").find(nextCodePoint(text, offset)) == std::u32string_view::npos
                ? 0
                : 1;
    return shape;
}

struct Layout
{
    std::string_view text;
    std::vector<ByteRange> blocks;
    bool isByLine = false; ///< The text has no blank line, so its lines stand in for paragraphs.

    explicit Layout(std::string_view whole)
        : text(whole)
        , blocks(paragraphsOf(whole))
        , isByLine(blocks.size() == 1)
    {
        if (isByLine)
            blocks = linesOf(whole);
    }

    std::string_view at(std::size_t index) const { return blocks[index].of(text); }

    std::vector<Shape> shapes() const
    {
        std::vector<Shape> result;
        result.reserve(blocks.size());
        for (const ByteRange block : blocks)
            result.push_back(shapeOf(block.of(text)));
        return result;
    }

    /// A rewrite may well drop an "Um." or a rule.
    bool matters(std::size_t index) const
    {
        return substanceOf(at(index)) >= (isByLine ? 30 : 8) && wordsOf(at(index)).size() > 1;
    }

    ParagraphLoss loss(std::size_t index, bool isMerged) const
    {
        return {blocks[index], isMerged, index + 1 == blocks.size()};
    }
};

HashBag surplusOf(const HashBag &bag, const HashBag &other)
{
    HashBag surplus;
    std::ranges::set_difference(bag, other, std::back_inserter(surplus));
    return surplus;
}

/// `missing` holds the pairs of words that the source has more often than the answer, so this works in a text
/// that repeats itself too. `shortfall` is how many words fewer the answer has.
std::vector<ParagraphLoss> lostByWording(const Layout &source, const HashBag &missing, double shortfall)
{
    std::vector<std::pair<double, std::size_t>> suspects;
    for (std::size_t index = 0; index < source.blocks.size(); ++index) {
        const HashBag pairs = phrasesOf(wordsOf(source.at(index)), 2);
        const auto lacking = std::ranges::count_if(
            pairs, [&missing](std::uint64_t pair) { return std::ranges::binary_search(missing, pair); });
        const double share =
            static_cast<double>(lacking) / static_cast<double>(std::max<std::size_t>(pairs.size(), 1));
        if (share >= 0.9 && source.matters(index))
            suspects.emplace_back(-share, index);
    }
    std::ranges::sort(suspects);
    std::vector<ParagraphLoss> losses;
    for (const auto &[share, index] : suspects) {
        // A paragraph that was only reworded has left other words in its place.
        const auto words = static_cast<double>(wordsOf(source.at(index)).size());
        if (shortfall >= 0.7 * words) {
            losses.push_back(source.loss(index, false));
            shortfall -= words;
        }
    }
    std::ranges::sort(losses, {}, [](const ParagraphLoss &loss) { return loss.source.begin; });
    return losses;
}

struct Alignment
{
    double cost = std::numeric_limits<double>::infinity();
    std::vector<std::pair<std::size_t, bool>> gaps; ///< A paragraph of the source, and whether it was merged.
};

/// Pairs the paragraphs by length, given that the answer has fewer and is `ratio` times as wordy.
Alignment alignByLength(const std::vector<Shape> &source, const std::vector<Shape> &answer, double ratio)
{
    enum class Move : std::uint8_t { Pair, Drop, Merge };
    struct Cell
    {
        double cost = std::numeric_limits<double>::infinity();
        Move move = Move::Pair;
    };
    const auto misfit = [ratio](Shape from, Shape to) {
        const auto deviation = [](double expected, double found) {
            return std::pow(expected - found, 2) / (expected + found + 1);
        };
        // Some scripts do not mark their sentences.
        const bool areMarked = from.sentences > 0 && to.sentences > 0;
        return deviation(from.substance * ratio, to.substance)
               + (areMarked ? 10 * deviation(from.sentences, to.sentences) : 0);
    };
    const std::size_t deficit = source.size() - answer.size();
    // By the paragraphs of the answer that are used up, and the gaps so far.
    std::vector cells(answer.size() + 1, std::vector<Cell>(deficit + 1));
    cells[0][0].cost = 0;
    for (std::size_t used = 0; used <= answer.size(); ++used) {
        for (std::size_t gaps = 0; gaps <= deficit; ++gaps) {
            Cell &cell = cells[used][gaps];
            const auto offer = [&cell](double cost, Move move) {
                cell = cost < cell.cost ? Cell{cost, move} : cell;
            };
            const std::size_t last = used + gaps - 1;
            if (used > 0)
                offer(cells[used - 1][gaps].cost + misfit(source[last], answer[used - 1]), Move::Pair);
            if (gaps > 0)
                offer(cells[used][gaps - 1].cost, Move::Drop);
            if (used > 0 && gaps > 0)
                offer(cells[used - 1][gaps - 1].cost
                          + misfit(source[last - 1] + source[last], answer[used - 1]),
                      Move::Merge);
        }
    }
    Alignment alignment{.cost = cells.back().back().cost};
    for (std::size_t used = answer.size(), gaps = deficit; gaps > 0;) {
        const Move move = cells[used][gaps].move;
        if (move != Move::Pair)
            alignment.gaps.emplace_back(used + --gaps, move == Move::Merge);
        used -= move == Move::Drop ? 0 : 1;
    }
    std::ranges::reverse(alignment.gaps);
    return alignment;
}

std::vector<ParagraphLoss> lostByLength(const Layout &source, const Layout &answer, bool keepsWording)
{
    constexpr std::size_t mostGaps = 32;
    const std::size_t count = source.blocks.size();
    // With much fewer paragraphs, the layout was changed on purpose, or the answer's length will give it
    // away.
    if (answer.blocks.size() >= count
        || count - answer.blocks.size() > std::clamp<std::size_t>(count * 2 / 5, 1, mostGaps))
        return {};
    const auto from = source.shapes();
    const auto to = answer.shapes();
    // The ratio of the whole is right if paragraphs were merged, and that of an undamaged edge if they were
    // dropped.
    Alignment best;
    for (const double ratio :
         {substanceOf(answer.text) / substanceOf(source.text), to.front().substance / from.front().substance,
          to.back().substance / from.back().substance}) {
        if (Alignment alignment = alignByLength(from, to, ratio); alignment.cost < best.cost)
            best = std::move(alignment);
    }
    std::vector<ParagraphLoss> losses;
    for (const auto &[index, isMerged] : best.gaps) {
        const bool mendsSentence = isMerged && endsOpen(source.at(index - 1));
        if (source.matters(index) && !mendsSentence && (isMerged || !keepsWording))
            losses.push_back(source.loss(index, isMerged));
    }
    return losses;
}

} // namespace

std::vector<ParagraphLoss> findLostParagraphs(std::string_view sourceText, std::string_view answerText)
{
    const Layout source(sourceText);
    const Layout answer(answerText);
    if (source.blocks.size() < 2 || answer.blocks.empty())
        return {};
    const HashBag sourcePairs = phrasesOf(wordsOf(sourceText), 2);
    const HashBag answerPairs = phrasesOf(wordsOf(answerText), 2);
    const double shortfall =
        static_cast<double>(sourcePairs.size()) - static_cast<double>(answerPairs.size());
    const double kept = shareFound(answerPairs, sourcePairs);
    const bool keepsWording = kept >= 0.7;

    // With as many paragraphs as the source, one can still be missing, but only a near copy proves it.
    if (shortfall > 0 && (answer.blocks.size() < source.blocks.size() ? keepsWording : kept >= 0.98)) {
        if (auto losses = lostByWording(source, surplusOf(sourcePairs, answerPairs), shortfall);
            !losses.empty())
            return losses;
    }
    // Lines that end in the middle of a sentence were only wrapped, and may be wrapped anew.
    const auto openLines = std::ranges::count_if(
        source.blocks, [sourceText](ByteRange line) { return endsOpen(line.of(sourceText)); });
    if (keepsWording ? answer.isByLine || source.isByLine
                     : source.isByLine && 5 * openLines > std::ssize(source.blocks))
        return {};
    return lostByLength(source, answer, keepsWording);
}

} // namespace cw

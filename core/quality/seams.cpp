#include "core/quality/seams.h"

#include "core/text/text_measures.h"

#include <algorithm>

namespace cw {
namespace {

constexpr std::size_t seamReach = 2000;

HashBag vocabularyOf(std::span<const Word> words)
{
    HashBag stems = stemsOf(words);
    const auto repeats = std::ranges::unique(stems);
    stems.erase(repeats.begin(), repeats.end());
    return stems;
}

/// The words on one side of a seam.
struct SeamSide
{
    std::vector<Word> words;
    HashBag vocabulary;

    explicit SeamSide(std::string_view text)
        : words(wordsOf(text))
        , vocabulary(vocabularyOf(words))
    {}
};

double scoreOfSeam(const SeamSide &before, const SeamSide &after)
{
    // About what two unrelated pages of one book share.
    constexpr double chance = 0.1;
    const double cosine = std::sqrt(shareFound(before.vocabulary, after.vocabulary)
                                    * shareFound(after.vocabulary, before.vocabulary));
    return cosine * cosine / (cosine * cosine + chance * chance);
}

/// The share of the opening that was already said before the seam.
double openingSaidBefore(const SeamSide &before, const SeamSide &after)
{
    constexpr std::size_t openingWords = 20;
    constexpr std::size_t phraseWords = 4;
    if (after.words.size() < openingWords)
        return 0;
    return shareFound(phrasesOf(std::span(after.words).first(openingWords), phraseWords),
                      phrasesOf(before.words, phraseWords));
}

/// By their short words, which texts in one language share whatever their subject.
bool isSameLanguage(const SeamSide &one, const SeamSide &other)
{
    const HashBag known = phrasesOf(other.words, 1);
    double shared = 0;
    double all = 0;
    for (const Word &word : one.words) {
        if (word.stem != 0 || word.isNumber)
            continue;
        all += word.substance;
        shared += std::ranges::binary_search(known, hashOfPhrase({&word, 1})) ? word.substance : 0;
    }
    return shared > 0.3 * all;
}

} // namespace

double coherenceOf(const Rewriting &previous, const Rewriting &current)
{
    constexpr std::size_t fewestTerms = 16;
    const SeamSide sourceBefore(tailOf(previous.source, seamReach));
    const SeamSide answerBefore(tailOf(previous.answer, seamReach));
    const SeamSide source(headOf(current.source, seamReach));
    const SeamSide answer(headOf(current.answer, seamReach));
    const double sourceSeam = scoreOfSeam(sourceBefore, source);
    const double answerSeam = scoreOfSeam(answerBefore, answer);

    if (openingSaidBefore(answerBefore, answer) == 1 && source.words.size() >= fewestTerms
        && shareFound(phrasesOf(std::span(source.words).first(fewestTerms), 2),
                      phrasesOf(sourceBefore.words, 2))
               < 0.5
        && openingSaidBefore(source, answer) < 0.5) {
        return 0.25;
    }
    // A translation also has none of its source's words, but then neither had the answer before it.
    const bool hasLeftItsSource = answer.vocabulary.size() >= fewestTerms
                                  && source.vocabulary.size() >= fewestTerms
                                  && shareFound(answerBefore.vocabulary, sourceBefore.vocabulary) >= 0.8
                                  && shareFound(answer.vocabulary, source.vocabulary) < 0.25
                                  && shareFound(source.vocabulary, answer.vocabulary) < 0.25;

    if (hasLeftItsSource && isSameLanguage(source, sourceBefore)
        && (isSameLanguage(answer, source) || (sourceSeam > 0.5 && answerSeam < 0.1)))
        return 0.45 * answerSeam;
    return 1 - 0.5 * std::max(0.0, sourceSeam - answerSeam);
}

} // namespace cw

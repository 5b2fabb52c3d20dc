#include "core/plan/quick_summary.h"

#include "core/base/text.h"
#include "core/formats/plain_text/plain_text_blocks.h"
#include "core/text/text_measures.h"

#include <map>

namespace cw {
namespace {

constexpr std::size_t longestKeySentence = 200;

std::string_view keySentence(std::string_view text, std::span<const ByteRange> sentences)
{
    // A word counts only by whether it recurs, so that an edit elsewhere seldom changes the choice.
    const HashBag stems = stemsOf(wordsOf(text));
    const auto meritOf = [&](ByteRange sentence) {
        HashBag own = sentence.size() > longestKeySentence ? HashBag() : stemsOf(wordsOf(sentence.of(text)));
        own.erase(std::ranges::unique(own).begin(), own.end());
        return std::ranges::count_if(
            own, [&stems](std::uint64_t stem) { return std::ranges::equal_range(stems, stem).size() > 1; });
    };
    ByteRange best = sentences.front();
    std::ptrdiff_t highest = 0;
    for (const ByteRange sentence : sentences) {
        if (const std::ptrdiff_t merit = meritOf(sentence); merit > highest) {
            highest = merit;
            best = sentence;
        }
    }
    return best.of(text);
}

/// Capitalised words inside sentences, the commonest first.
std::string recurringNames(std::string_view text, std::span<const ByteRange> sentences)
{
    constexpr std::size_t mostNames = 4;
    constexpr std::size_t shortestName = 3;
    std::map<std::string_view, int> counts;
    for (const ByteRange sentence : sentences) {
        for (ByteOffset at = text.find(' ', sentence.begin); at < sentence.end && at + 1 < text.size();
             at = text.find(' ', at)) {
            const ByteOffset begin = ++at;
            for (ByteOffset next = at; next < text.size()
                                       && (at == begin ? QChar::isUpper(nextCodePoint(text, next))
                                                       : QChar::isLetter(nextCodePoint(text, next)));)
                at = next;
            if (at - begin >= shortestName)
                ++counts[ByteRange{begin, at}.of(text)];
        }
    }
    std::vector<std::pair<std::string_view, int>> names(counts.begin(), counts.end());
    std::ranges::stable_sort(names, std::greater(), &std::pair<std::string_view, int>::second);
    std::string list;
    for (const auto &[name, count] : std::span(names).first(std::min(names.size(), mostNames))) {
        if (count > 1)
            list.append(list.empty() ? " Names: " : ", ").append(name);
    }
    return list;
}

} // namespace

std::string quickSummary(const Document &document, ByteRange range)
{
    // The end of a long chunk matters most to the next.
    constexpr std::size_t mostBytes = 4000;
    constexpr qsizetype longestTitle = 40;
    const std::string_view all = trimmed(range.of(document.text));
    const std::string_view text = tailOf(all, mostBytes);
    std::vector<ByteRange> sentences = splitSentences(text);
    if (sentences.size() > 1 && text.size() < all.size())
        sentences.erase(sentences.begin());
    if (sentences.empty())
        return {};
    std::string summary = excerpt(keySentence(text, sentences), longestKeySentence).toStdString()
                          + recurringNames(text, sentences);
    const auto headings = document.headingPathAt(range.end - 1);
    if (!headings.empty() && headings != document.headingPathAt(range.begin))
        summary += " Topic: " + excerpt(headings.back(), longestTitle).toStdString();
    return summary;
}

} // namespace cw

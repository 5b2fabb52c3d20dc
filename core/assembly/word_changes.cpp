#include "core/assembly/word_changes.h"

#include "core/base/scripts.h"
#include "core/base/text.h"

#include <span>

namespace cw {
namespace {

bool joinsIntoWords(char32_t codePoint)
{
    return !isWrittenWithoutSpaces(codePoint)
           && (QChar::isLetterOrNumber(codePoint) || QChar::isMark(codePoint));
}

/// Views into the text, without the white space between them.
std::vector<std::string_view> wordsOfText(std::string_view text)
{
    std::vector<std::string_view> words;
    bool isInWord = false;
    for (ByteOffset at = 0; at < text.size();) {
        const ByteOffset start = at;
        const char32_t codePoint = nextCodePoint(text, at);
        const bool joins = joinsIntoWords(codePoint);
        if (joins && isInWord)
            words.back() = {words.back().data(), words.back().size() + at - start};
        else if (!QChar::isSpace(codePoint))
            words.push_back(text.substr(start, at - start));
        isInWord = joins;
    }
    return words;
}

/// From the start of the first word to the end of the last.
ByteRange rangeOfWords(std::string_view text, std::span<const std::string_view> words)
{
    return {static_cast<ByteOffset>(words.front().data() - text.data()),
            static_cast<ByteOffset>(words.back().data() - text.data()) + words.back().size()};
}

struct WordPair
{
    std::ptrdiff_t before = 0;
    std::ptrdiff_t after = 0;
};

/// How far into the old words each diagonal gets with some number of edits, from the lowest diagonal up.
using Reaches = std::vector<std::int32_t>;

/// Whether a diagonal is best reached by an insertion, given the reaches with one edit fewer.
bool comesByInsertion(const Reaches &fewer, std::size_t slot)
{
    return slot == 0 || (slot < fewer.size() && fewer[slot - 1] < fewer[slot]);
}

/// Where a diagonal is entered, before the words that then match.
std::ptrdiff_t entryOf(const std::vector<Reaches> &rounds, std::size_t edits, std::size_t slot)
{
    if (edits == 0)
        return 0;
    const Reaches &fewer = rounds[edits - 1];
    return comesByInsertion(fewer, slot) ? fewer[slot] : fewer[slot - 1] + 1;
}

std::ptrdiff_t diagonalOf(std::size_t edits, std::size_t slot)
{
    return 2 * static_cast<std::ptrdiff_t>(slot) - static_cast<std::ptrdiff_t>(edits);
}

std::vector<WordPair> tracedBack(const std::vector<Reaches> &rounds, std::size_t slot)
{
    std::vector<WordPair> pairs;
    for (std::size_t edits = rounds.size(); edits-- > 0;) {
        for (std::ptrdiff_t at = rounds[edits][slot]; at-- > entryOf(rounds, edits, slot);)
            pairs.push_back({at, at - diagonalOf(edits, slot)});
        if (edits > 0 && !comesByInsertion(rounds[edits - 1], slot))
            --slot;
    }
    std::ranges::reverse(pairs);
    return pairs;
}

/// A longest common subsequence, by Myers' algorithm, or none if the texts are too far apart. Debian's dtl
/// has no such bound, and Clang 19 rejects its header.
std::vector<WordPair> commonWords(std::span<const std::string_view> before,
                                  std::span<const std::string_view> after)
{
    constexpr std::size_t mostEdits = 4000;
    std::vector<Reaches> rounds;
    for (std::size_t edits = 0; edits <= mostEdits; ++edits) {
        Reaches &reaches = rounds.emplace_back();
        for (std::size_t slot = 0; slot <= edits; ++slot) {
            std::ptrdiff_t at = entryOf(rounds, edits, slot);
            const std::ptrdiff_t diagonal = diagonalOf(edits, slot);
            while (at < std::ssize(before) && at - diagonal < std::ssize(after)
                   && before[at] == after[at - diagonal])
                ++at;
            reaches.push_back(static_cast<std::int32_t>(at));
            if (at >= std::ssize(before) && at - diagonal >= std::ssize(after))
                return tracedBack(rounds, slot);
        }
    }
    return {};
}

} // namespace

WordChanges compareWords(std::string_view before, std::string_view after)
{
    const std::vector<std::string_view> oldWords = wordsOfText(before);
    const std::vector<std::string_view> newWords = wordsOfText(after);

    WordChanges result;
    ByteOffset copied = 0;
    const auto copyUpTo = [&](ByteOffset end) {
        result.text += ByteRange{std::exchange(copied, end), end}.of(after);
    };
    const auto addChange = [&result](std::string_view words, bool isInsertion) {
        result.changes.push_back({{result.text.size(), result.text.size() + words.size()}, isInsertion});
        result.text += words;
    };
    const auto addChangesBetween = [&](WordPair from, WordPair to) {
        const std::span removed(oldWords.begin() + from.before, oldWords.begin() + to.before);
        const std::span added(newWords.begin() + from.after, newWords.begin() + to.after);
        if (!added.empty())
            copyUpTo(rangeOfWords(after, added).begin);
        if (!removed.empty()) {
            ByteRange gone = rangeOfWords(before, removed);
            // With nothing in their place, they bring the space that set them apart.
            if (added.empty() && from.before > 0)
                gone.begin = rangeOfWords(before, {&oldWords[from.before - 1], 1}).end;
            addChange(gone.of(before), false);
        }
        if (!added.empty()) {
            addChange(rangeOfWords(after, added).of(after), true);
            copied = rangeOfWords(after, added).end;
        }
    };
    WordPair next;
    for (const WordPair common : commonWords(oldWords, newWords)) {
        addChangesBetween(next, common);
        copyUpTo(rangeOfWords(after, {&newWords[common.after], 1}).end);
        next = {common.before + 1, common.after + 1};
    }
    addChangesBetween(next, {std::ssize(oldWords), std::ssize(newWords)});
    copyUpTo(after.size());
    return result;
}

} // namespace cw

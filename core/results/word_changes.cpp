#include "core/results/word_changes.h"

#include "core/base/text.h"
#include "core/text/word_diff.h"

namespace cw {
namespace {

/// Views into the text, without the white space between them.
std::vector<std::string_view> wordsOfText(std::string_view text)
{
    std::vector<std::string_view> words = splitIntoWords(text);
    std::erase_if(words, [](std::string_view word) {
        ByteOffset start = 0;
        return QChar::isSpace(nextCodePoint(word, start)) && start == word.size();
    });
    return words;
}

/// From the start of the first word to the end of the last.
ByteRange rangeOfWords(std::string_view text, WordSpan words)
{
    return {static_cast<ByteOffset>(words.front().data() - text.data()),
            static_cast<ByteOffset>(words.back().data() - text.data()) + words.back().size()};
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
    constexpr std::size_t mostEdits = 4000;
    WordPair next;
    for (const WordPair common : commonWords(oldWords, newWords, mostEdits)) {
        addChangesBetween(next, common);
        copyUpTo(rangeOfWords(after, {&newWords[common.after], 1}).end);
        next = {common.before + 1, common.after + 1};
    }
    addChangesBetween(next, {std::ssize(oldWords), std::ssize(newWords)});
    copyUpTo(after.size());
    return result;
}

} // namespace cw

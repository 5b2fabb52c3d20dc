#include "core/assembly/word_changes.h"

#include "core/base/text.h"

#include <dtl/dtl.hpp>

namespace cw {
namespace {

bool joinsIntoWords(char32_t codePoint)
{
    const QChar::Script script = QChar::script(codePoint);
    const bool hasNoSpaces = script == QChar::Script_Han || script == QChar::Script_Hiragana
                             || script == QChar::Script_Katakana || script == QChar::Script_Thai;
    return !hasNoSpaces && (QChar::isLetterOrNumber(codePoint) || QChar::isMark(codePoint));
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

} // namespace

WordChanges compareWords(std::string_view before, std::string_view after)
{
    const std::vector<std::string_view> oldWords = wordsOfText(before);
    const std::vector<std::string_view> newWords = wordsOfText(after);
    dtl::Diff<std::string_view> difference(oldWords, newWords);
    difference.compose();

    WordChanges result;
    ByteOffset copied = 0;
    const auto copyUpTo = [&](ByteOffset end) {
        result.text += ByteRange{std::exchange(copied, end), end}.of(after);
    };
    const auto addChange = [&result](std::string_view words, bool isInsertion) {
        result.changes.push_back({{result.text.size(), result.text.size() + words.size()}, isInsertion});
        result.text += words;
    };
    // The words of each side that have been seen since the last one they had in common.
    std::span<const std::string_view> removed(oldWords.data(), 0);
    std::span<const std::string_view> added(newWords.data(), 0);
    const auto closeRun = [&] {
        if (!added.empty())
            copyUpTo(rangeOfWords(after, added).begin);
        if (!removed.empty()) {
            ByteRange gone = rangeOfWords(before, removed);
            // With nothing in their place, they bring the space that set them apart.
            if (added.empty() && gone.begin > 0 && isBlank(before.substr(gone.begin - 1, 1)))
                --gone.begin;
            addChange(gone.of(before), false);
        }
        if (!added.empty()) {
            addChange(rangeOfWords(after, added).of(after), true);
            copied = rangeOfWords(after, added).end;
        }
    };
    for (const auto &[word, edit] : difference.getSes().getSequence()) {
        if (edit.type == dtl::SES_DELETE) {
            removed = {removed.data(), removed.size() + 1};
        } else if (edit.type == dtl::SES_ADD) {
            added = {added.data(), added.size() + 1};
        } else {
            closeRun();
            copyUpTo(rangeOfWords(after, {added.data() + added.size(), 1}).end);
            removed = {removed.data() + removed.size() + 1, 0};
            added = {added.data() + added.size() + 1, 0};
        }
    }
    closeRun();
    copyUpTo(after.size());
    return result;
}

} // namespace cw

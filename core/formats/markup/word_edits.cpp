#include "core/formats/markup/word_edits.h"

#include "core/text/word_diff.h"

namespace cw {

std::vector<WordEdit> wordEdits(std::string_view oldText, std::string_view newText)
{
    if (oldText == newText)
        return {};
    const std::vector<std::string_view> oldWords = splitIntoWords(oldText);
    const std::vector<std::string_view> newWords = splitIntoWords(newText);
    WordSpan before = oldWords;
    WordSpan after = newWords;
    ByteOffset start = 0;
    for (; !before.empty() && !after.empty() && before.front() == after.front(); after = after.subspan(1)) {
        start += before.front().size();
        before = before.subspan(1);
    }
    std::size_t tail = 0;
    for (; !before.empty() && !after.empty() && before.back() == after.back();
         after = after.first(after.size() - 1)) {
        tail += before.back().size();
        before = before.first(before.size() - 1);
    }

    constexpr std::size_t mostEdits = 512;
    std::vector<WordEdit> edits;
    ByteOffset oldBegin = start;
    ByteOffset newBegin = start;
    const auto addEditUpTo = [&](ByteOffset oldEnd, ByteOffset newEnd) {
        if (oldBegin < oldEnd || newBegin < newEnd)
            edits.push_back({{oldBegin, oldEnd}, ByteRange{newBegin, newEnd}.of(newText)});
    };
    for (const WordPair common : commonWords(before, after, mostEdits)) {
        const std::string_view word = before[common.before];
        const auto oldAt = static_cast<ByteOffset>(word.data() - oldText.data());
        const auto newAt = static_cast<ByteOffset>(after[common.after].data() - newText.data());
        addEditUpTo(oldAt, newAt);
        oldBegin = oldAt + word.size();
        newBegin = newAt + word.size();
    }
    addEditUpTo(oldText.size() - tail, newText.size() - tail);
    return edits;
}

} // namespace cw

#include "core/document/markup/word_edits.h"

#include "core/base/scripts.h"
#include "core/base/text.h"

#include <algorithm>
#include <span>

namespace cw {
namespace {

using WordSpan = std::span<const std::string_view>;

/// Each word, and each other character on its own.
std::vector<std::string_view> splitIntoWords(std::string_view text)
{
    std::vector<std::string_view> words;
    bool isInWord = false;
    for (ByteOffset at = 0; at < text.size();) {
        const ByteOffset start = at;
        const char32_t codePoint = nextCodePoint(text, at);
        const bool joins = (QChar::isLetterOrNumber(codePoint) && !isWrittenWithoutSpaces(codePoint))
                           || QChar::isMark(codePoint);
        if (joins && isInWord)
            words.back() = {words.back().data(), words.back().size() + at - start};
        else
            words.push_back(text.substr(start, at - start));
        isInWord = joins;
    }
    return words;
}

/// The indexes of the words that both have in common, by Myers's algorithm, from the last to the first.
class CommonWords
{
public:
    CommonWords(WordSpan before, WordSpan after)
        : m_before(before)
        , m_after(after)
    {}

    std::vector<std::pair<int, int>> find()
    {
        constexpr int mostChanges = 512;
        for (int changes = 0; changes <= mostChanges; ++changes) {
            for (int diagonal = -changes; diagonal <= changes; diagonal += 2) {
                int x = startOn(changes, diagonal);
                while (x < std::ssize(m_before) && x - diagonal < std::ssize(m_after)
                       && m_before[x] == m_after[x - diagonal])
                    ++x;
                m_furthest.push_back(x);
                if (x == std::ssize(m_before) && x - diagonal == std::ssize(m_after))
                    return traceBack(changes, diagonal);
            }
        }
        return {};
    }

private:
    int furthest(int changes, int diagonal) const
    {
        return m_furthest[changes * (changes + 1) / 2 + (diagonal + changes) / 2];
    }

    bool comesByInsertion(int changes, int diagonal) const
    {
        return diagonal == -changes
               || (diagonal != changes
                   && furthest(changes - 1, diagonal - 1) < furthest(changes - 1, diagonal + 1));
    }

    int startOn(int changes, int diagonal) const
    {
        if (changes == 0)
            return 0;
        return comesByInsertion(changes, diagonal) ? furthest(changes - 1, diagonal + 1)
                                                   : furthest(changes - 1, diagonal - 1) + 1;
    }

    std::vector<std::pair<int, int>> traceBack(int changes, int diagonal) const
    {
        std::vector<std::pair<int, int>> common;
        for (; changes >= 0; --changes) {
            for (int x = furthest(changes, diagonal) - 1; x >= startOn(changes, diagonal); --x)
                common.emplace_back(x, x - diagonal);
            if (changes > 0)
                diagonal += comesByInsertion(changes, diagonal) ? 1 : -1;
        }
        return common;
    }

    WordSpan m_before;
    WordSpan m_after;
    std::vector<int> m_furthest; ///< For each number of changes, and each diagonal that it can reach.
};

} // namespace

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

    std::vector<WordEdit> edits;
    ByteOffset oldEnd = oldText.size() - tail;
    ByteOffset newEnd = newText.size() - tail;
    const auto addEditFrom = [&](ByteOffset oldBegin, ByteOffset newBegin) {
        if (oldBegin < oldEnd || newBegin < newEnd)
            edits.push_back({{oldBegin, oldEnd}, ByteRange{newBegin, newEnd}.of(newText)});
    };
    for (const auto &[x, y] : CommonWords(before, after).find()) {
        const auto oldAt = static_cast<ByteOffset>(before[x].data() - oldText.data());
        const auto newAt = static_cast<ByteOffset>(after[y].data() - newText.data());
        addEditFrom(oldAt + before[x].size(), newAt + after[y].size());
        oldEnd = oldAt;
        newEnd = newAt;
    }
    addEditFrom(start, start);
    std::ranges::reverse(edits);
    return edits;
}

} // namespace cw

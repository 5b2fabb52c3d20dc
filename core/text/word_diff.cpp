#include "core/text/word_diff.h"

#include "core/base/scripts.h"
#include "core/base/text.h"

namespace cw {
namespace {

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

} // namespace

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

/// Myers's algorithm. Debian's dtl has no bound on the edits, and Clang 19 rejects its header.
std::vector<WordPair> commonWords(WordSpan before, WordSpan after, std::size_t mostEdits)
{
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

} // namespace cw

#include "core/results/overlap.h"

#include "core/base/scripts.h"
#include "core/base/text.h"

#include <vector>

namespace cw {
namespace {

/// The lengths at which the end of one text equals the start of the other, by Knuth, Morris and Pratt's
/// table.
std::vector<std::size_t> sharedEdges(std::string_view before, std::string_view after)
{
    // 0xFF is never part of UTF-8, so no match runs across it.
    const std::string joined = std::string(after).append(1, '\xFF').append(before);
    std::vector<std::size_t> border(joined.size(), 0);
    for (std::size_t index = 1, length = 0; index < joined.size(); ++index) {
        while (length > 0 && joined[index] != joined[length])
            length = border[length - 1];
        border[index] = length += joined[index] == joined[length] ? 1 : 0;
    }
    std::vector<std::size_t> lengths;
    for (std::size_t length = border.back(); length > 0; length = border[length - 1])
        lengths.push_back(length);
    return lengths;
}

bool isWordEdge(std::string_view text, ByteOffset offset)
{
    if (offset == 0 || offset == text.size())
        return true;
    const auto joinsWords = [text](ByteOffset at) {
        const char32_t character = nextCodePoint(text, at);
        return QChar::isLetterOrNumber(character) && !isWrittenWithoutSpaces(character);
    };
    return !joinsWords(codePointStart(text, offset - 1)) || !joinsWords(offset);
}

} // namespace

std::optional<std::size_t> repeatedOverlap(std::string_view resultSoFar, std::string_view answer,
                                           const SentOverlap &sent)
{
    constexpr double shortestConvincing = 16;
    const double expected = static_cast<double>(sent.source.size()) * sent.lengthRatio;
    const std::size_t reach = 2 * std::max(sent.source.size(), static_cast<std::size_t>(expected));
    const std::string_view tail =
        resultSoFar.substr(resultSoFar.size() - std::min(reach, resultSoFar.size()));
    const auto distance = [expected](std::size_t length) {
        return std::abs(static_cast<double>(length) - expected);
    };

    std::optional<std::size_t> best;
    for (const std::size_t length : sharedEdges(tail, answer.substr(0, reach))) {
        // Two chunks may well get the same answer, and none is all overlap.
        if (length == answer.size())
            continue;
        if (length == sent.source.size())
            return length;
        const bool convinces = static_cast<double>(length) >= std::max(shortestConvincing, expected / 2)
                               && static_cast<double>(length) <= 2 * expected && isWordEdge(answer, length)
                               && isWordEdge(resultSoFar, resultSoFar.size() - length);
        if (convinces && (!best || distance(length) < distance(*best)))
            best = length;
    }
    return best;
}

} // namespace cw

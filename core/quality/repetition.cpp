#include "core/quality/repetition.h"

#include "core/text/text_measures.h"

#include <algorithm>
#include <unordered_set>

namespace cw {
namespace {

constexpr std::size_t shortestLoop = 400;
constexpr std::size_t fewestTurns = 4;

/// White space counts here, since models also run away in line ends.
double bulkOf(std::string_view text)
{
    return substanceOf(text) + static_cast<double>(std::ranges::count_if(text, [](char byte) {
               return byte >= '\t' && byte <= ' ';
           }));
}

struct Loop
{
    std::size_t length = 0;
    std::size_t period = 0;
};

/// The longest end of the text that is one string over and over: the prefix function, read backwards.
Loop loopAtEnd(std::string_view text)
{
    const auto fromEnd = text.rbegin();
    std::vector<std::uint32_t> borders(text.size());
    Loop loop;
    for (std::uint32_t index = 1, border = 0; index < text.size(); ++index) {
        while (border > 0 && fromEnd[index] != fromEnd[border])
            border = borders[border - 1];
        border += fromEnd[index] == fromEnd[border] ? 1 : 0;
        borders[index] = border;
        const std::size_t length = std::size_t{index} + 1;
        if (length >= fewestTurns * (length - border))
            loop = {length, length - border};
    }
    return loop;
}

/// The longest stretch that is made wholly of what came before it.
std::string_view longestRepeat(std::string_view text)
{
    constexpr std::size_t window = 12;
    std::unordered_set<std::string_view> seen;
    std::string_view longest;
    ByteRange stretch;
    for (ByteOffset start = 0; start + window <= text.size(); ++start) {
        if (seen.insert(text.substr(start, window)).second)
            continue;
        // A small difference, such as a number, does not end it: a rewrite may iron that out.
        stretch = {start > stretch.end + window ? start : stretch.begin, start + window};
        if (stretch.size() > longest.size())
            longest = stretch.of(text);
    }
    return longest;
}

} // namespace

RepetitionGuard::RepetitionGuard(std::string_view source)
    : m_source(source)
    , m_nextLook(shortestLoop)
{}

bool RepetitionGuard::accept(std::string_view delta)
{
    m_answer += delta;
    // Each look reads the whole answer, so they grow further apart to keep the work linear.
    for (; !m_hasRunAway && m_nextLook <= m_answer.size();
         m_nextLook += std::max(shortestLoop, m_nextLook / 8))
        m_hasRunAway = endsInLoop(std::string_view(m_answer).substr(0, m_nextLook));
    return !m_hasRunAway;
}

bool RepetitionGuard::hasRunAway()
{
    return m_hasRunAway || endsInLoop(m_answer);
}

bool RepetitionGuard::endsInLoop(std::string_view answer)
{
    constexpr double widestTranslation = 3;
    constexpr std::size_t longestLabel = 40;
    const Loop loop = loopAtEnd(answer);
    if (loop.length < shortestLoop)
        return false;
    // The same short label for each line of the source is an answer.
    const auto lines = static_cast<std::size_t>(std::ranges::count(m_source, '\n')) + 1;
    const bool isListed =
        answer.substr(answer.size() - loop.period).find_first_of(",\n") != std::string_view::npos;
    if (loop.period <= longestLabel && loop.length / loop.period <= lines && isListed)
        return false;
    if (!m_allowance)
        m_allowance = widestTranslation * bulkOf(longestRepeat(m_source));
    return bulkOf(tailOf(answer, loop.length - loop.period)) > std::max(*m_allowance, 0.75 * shortestLoop);
}

double repetitionShare(std::string_view text, double phraseLength)
{
    const std::vector<Word> words = wordsOf(text);
    HashBag phrases;
    double length = 0;
    for (auto first = words.begin(), end = first; first != words.end(); length -= (first++)->substance) {
        // The margin keeps rounding from ending the same phrase in two places.
        while (length < phraseLength - 0.01 && end != words.end())
            length += (end++)->substance;
        if (length < phraseLength - 0.01)
            break;
        phrases.push_back(hashOfPhrase({first, end}));
    }
    std::ranges::sort(phrases);
    const std::size_t repeats = std::ranges::unique(phrases).size();
    return phrases.empty() ? 0 : static_cast<double>(repeats) / static_cast<double>(phrases.size());
}

} // namespace cw

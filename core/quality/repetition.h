#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cw {

/// Watches a stream for runaway repetition that its source does not have. The source must outlive it.
class RepetitionGuard
{
public:
    explicit RepetitionGuard(std::string_view source);

    /// False once the answer has run away.
    bool accept(std::string_view delta);

    /// Looks at the end of the answer now, which accept() does only from time to time.
    bool hasRunAway();

private:
    bool endsInLoop(std::string_view answer);

    std::string_view m_source;
    std::string m_answer;
    std::size_t m_nextLook;
    std::optional<double> m_allowance; ///< The repetition that the source accounts for, once it matters.
    bool m_hasRunAway = false;
};

/// From 0 to 1: the share of a text's phrases that it has used before. Their length is in Latin letters, or
/// what says as much in another script.
double repetitionShare(std::string_view text, double phraseLength = 35);

} // namespace cw

#pragma once

#include <string>
#include <string_view>

namespace cw {

/// Watches a stream for runaway repetition that its source does not have. The source must outlive it.
class RepetitionGuard
{
public:
    explicit RepetitionGuard(std::string_view source);

    /// False once the answer has run away.
    bool accept(std::string_view piece);
};

} // namespace cw

#pragma once

// How long answers are expected to be, and what that leaves of a model's limits.

#include "core/plan/job.h"

namespace cw {

/// What a chat template adds round the messages.
inline constexpr Tokens messageFraming{12};

/// A summary that a model writes as context for later chunks.
inline constexpr Tokens contextSummaryLength{70};

Tokens tokensForWords(std::int64_t words);
/// To the nearest ten below, as a prompt asks for it.
std::int64_t wordsForTokens(Tokens tokens);

/// "120 words."
std::string lengthInWords(Tokens tokens);

/// The room for a note or a summary of that likely length.
Tokens noteLimit(Tokens expected);

/// The model's allowance, cut down where it would crowd out the answer.
Tokens reasoningRoom(const ModelProfile &model);

/// The model's, or a common size where it is not known.
Tokens assumedWindow(const ModelProfile &model);

} // namespace cw

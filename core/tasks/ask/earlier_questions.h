#pragma once

// What a follow-up question builds on.

#include "core/config/settings.h"

#include <span>

namespace cw {

struct Exchange
{
    std::string question;
    std::string answer;
};

/// Oldest first.
std::vector<Exchange> earlierQuestionsIn(const Settings &settings);

/// The settings for a question that follows those.
Settings withEarlierQuestions(Settings settings, std::span<const Exchange> exchanges);

/// For a system prompt. Empty if there are none.
std::string backgroundOf(std::span<const Exchange> exchanges);

} // namespace cw

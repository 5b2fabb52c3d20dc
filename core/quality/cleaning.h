#pragma once

#include "core/quality/answer_check.h"

namespace cw {

/// The answer without the reasoning, chatter, tags and fence that a model put round it. It touches only the
/// edges, and only what the source does not have there. Each removal adds a note.
std::string_view cleanedAnswer(const AnswerUnderTest &subject, std::vector<Finding> &notes);

struct ReasonedText
{
    std::string_view reasoning;
    std::string_view content; ///< With its white space, unless there was reasoning.
};

/// Parts a reply from the reasoning between tags that it opens with. If they never close, all is reasoning.
ReasonedText splitReasoning(std::string_view reply);

} // namespace cw

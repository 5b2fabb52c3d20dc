#pragma once

#include "core/quality/answer_check.h"

namespace cw {

/// The answer without the reasoning, chatter, tags and fence that a model put round it. It touches only the
/// edges, and only what the source does not have there. Each removal adds a note.
std::string_view cleanedAnswer(const AnswerUnderTest &subject, std::vector<Finding> &notes);

} // namespace cw

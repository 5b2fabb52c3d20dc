#pragma once

// A model reads each unit of a rewrite beside its source, and names errors of meaning.

#include "core/plan/estimate.h"
#include "core/plan/prompt.h"
#include "core/quality/answer_check.h"

namespace cw {

std::string_view readerRole();
Prompt readingPrompt(const Job &job, const Plan &plan, const Step &reading, const Adjustments &adjustments);
Question readingQuestion(const Job &job, const Plan &plan, const Step &reading);
void estimateReadings(Tally &tally, const Job &job, int document);

/// The verdict's answer is the list of errors as JSON.
Verdict checkReading(const AnswerUnderTest &subject);

/// The chunk with a finding for each error whose words are in its text. Empty if there is none.
std::optional<Step> withErrorsOfReading(const Job &job, const Plan &plan, const Step &reading);

} // namespace cw

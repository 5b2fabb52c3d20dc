#pragma once

#include "core/plan/plan.h"
#include "core/quality/answer_check.h"

namespace cw {

/// The subject need not say what follows from the job. The ranges of the verdict's findings count from the
/// start of the segment's sent range.
Verdict checkSegment(const Job &job, const Plan &plan, const Step &step, const Segment &segment,
                     AnswerUnderTest subject, const QualityOptions &options);

} // namespace cw

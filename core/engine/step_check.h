#pragma once

// Which checks a step's answer gets, by the kind of task, and how a checked answer goes into the step.

#include "core/quality/answer_check.h"
#include "core/task/plan.h"

namespace cw {

/// The subject need not say what follows from the job. The ranges of the verdict's findings count from the
/// start of the segment's sent range.
Verdict checkSegment(const Job &job, const Plan &plan, const Step &step, const Segment &segment,
                     AnswerUnderTest subject, const QualityOptions &options);

/// One with markers must have all its blocks.
void fillSegment(const Job &job, StepId id, Segment &segment, const Verdict &verdict);
/// Answers the parts of the open segment whose blocks the verdict keeps, and leaves the others open.
void keepCheckedBlocks(const Job &job, Step &step, const Verdict &verdict, const QualityOptions &options);

/// For a model's answer from the store: takes back each segment that was flagged, or that these checks fault.
void reopenDoubtfulSegments(const Job &job, const Plan &plan, Step &step, const QualityOptions &options);

std::vector<Finding> placedInDocument(std::vector<Finding> findings, ByteRange sent);

} // namespace cw

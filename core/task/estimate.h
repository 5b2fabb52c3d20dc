#pragma once

#include "core/task/job.h"

namespace cw {

/// What a job is likely to take if no answer is reused, with context, merges and reasoning.
struct Estimate
{
    int requests = 0;
    Tokens input;
    Tokens output;
    std::optional<Money> cost; ///< Empty for an unpriced model.
    Millis duration{0};
};

/// Reads no text, so it is quick enough to follow a slider.
Estimate estimateJob(const Job &job);

/// The analysis of the documents together with the estimate.
Json estimateToJson(const Job &job, const Estimate &estimate);

} // namespace cw

#pragma once

#include "core/plan/estimate.h"
#include "core/project/preparation.h"

#include <stop_token>

namespace cw {

class Store;

/// What the job is likely to take in all its languages, less what it would find in its memory, and in the
/// store if there is one. Reads all the text and waits for the store, so it belongs on a worker.
Result<Estimate> forecastOf(const Job &job, Store *store, const std::stop_token &stop = {});

struct ReadingPrices
{
    Estimate everything;
    Estimate search;
};

/// Of a job with a question, which was made of that batch. Nothing for another task. Slow.
std::optional<ReadingPrices> readingPricesOf(const Job &job, const Batch &batch,
                                             const std::stop_token &stop = {});

} // namespace cw

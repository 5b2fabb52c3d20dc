#pragma once

#include "core/plan/estimate.h"

#include <stop_token>

namespace cw {

class Store;

/// What the job is likely to take, less all that it would find in the store. Reads all the text and waits for
/// the store, so it belongs on a worker.
Result<Estimate> estimateWithStore(const Job &job, Store &store, const std::stop_token &stop = {});

} // namespace cw

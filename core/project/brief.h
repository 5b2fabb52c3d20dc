#pragma once

#include "core/plan/plan.h"

namespace cw {

/// One request, which asks the job's model for a brief from passages of all its documents.
Result<Job> jobForBrief(const Job &job);

/// Of that job. Empty until it is answered.
QString proposedBrief(const Plan &plan);

} // namespace cw

#pragma once

// The stored form of steps, attempts and documents. A field that a record lacks gets its default.

#include "core/monitoring/attempt.h"
#include "core/plan/cell_decision.h"
#include "core/plan/decision.h"
#include "core/plan/job.h"

namespace cw {

Json stepToJson(const Step &step);
Step stepFromJson(const Json &json);

Json decisionToJson(const Decision &decision);
Decision decisionFromJson(const Json &json);

Json cellDecisionsToJson(const std::vector<CellDecision> &decisions);
std::vector<CellDecision> cellDecisionsFromJson(const Json &json);

Json attemptToJson(const Attempt &attempt);
Attempt attemptFromJson(const Json &json);

/// All but the text, which is stored in parts beside it.
Json documentToJson(const JobDocument &entry);

struct StoredContent
{
    std::string text;
    std::string structure; ///< These two are empty for a file that is its own text.
    std::string file;
};

Result<JobDocument> documentFromJson(const Json &json, StoredContent content);

} // namespace cw

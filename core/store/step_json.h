#pragma once

// The stored form of steps, and of what a person has decided about their answers.

#include "core/base/json.h"
#include "core/plan/cell_decision.h"
#include "core/plan/decision.h"
#include "core/plan/step.h"

namespace cw {

Json stepIdToJson(StepId id);
StepId stepIdFromJson(const Json &json);

Json findingToJson(const Finding &finding);
Finding findingFromJson(const Json &json);

Json stepToJson(const Step &step);
Step stepFromJson(const Json &json);

Json decisionToJson(const Decision &decision);
Decision decisionFromJson(const Json &json);

Json cellDecisionsToJson(const std::vector<CellDecision> &decisions);
std::vector<CellDecision> cellDecisionsFromJson(const Json &json);

} // namespace cw

#pragma once

#include "core/base/json.h"
#include "core/monitoring/attempt.h"

namespace cw {

Json attemptToJson(const Attempt &attempt);
Attempt attemptFromJson(const Json &json);

} // namespace cw

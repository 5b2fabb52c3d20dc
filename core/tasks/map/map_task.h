#pragma once

#include "core/plan/task_registry.h"

namespace cw {

/// Each chunk gives any answer, and the result is those in order.
TaskType mapTask();

} // namespace cw

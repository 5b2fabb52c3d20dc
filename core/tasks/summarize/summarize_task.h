#pragma once

#include "core/plan/task_registry.h"

namespace cw {

/// One summary of each document.
TaskType summarizeTask();

} // namespace cw

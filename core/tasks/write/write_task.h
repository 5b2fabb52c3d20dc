#pragma once

#include "core/plan/task_registry.h"

namespace cw {

/// A long answer to a request: an outline, and then its sections.
TaskType writeTask();

} // namespace cw

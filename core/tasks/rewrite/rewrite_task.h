#pragma once

#include "core/plan/task_registry.h"

namespace cw {

/// Each chunk gives its own text, changed: a translation, a proofreading.
TaskType rewriteTask();

} // namespace cw

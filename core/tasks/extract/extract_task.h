#pragma once

#include "core/plan/task_registry.h"

namespace cw {

/// One table for all the documents, with a quote for each value.
TaskType extractTask();

} // namespace cw

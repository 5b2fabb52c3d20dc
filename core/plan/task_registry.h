#pragma once

#include "core/config/settings.h"
#include "core/config/task_settings.h"
#include "core/plan/task.h"

namespace cw {

using TaskResult = Result<std::shared_ptr<const Task>>;

struct TaskType
{
    TaskKind kind;
    TaskResult (*create)(const Settings &settings) = nullptr;
};

/// Makes it a value of task.kind. While the program starts, after its language is set.
void addTaskType(TaskType type);

/// The task that the settings name.
TaskResult createTask(const Settings &settings);

} // namespace cw

#include "core/plan/task_registry.h"

#include <QHash>

namespace cw {
namespace {

QHash<QString, decltype(TaskType::create)> &taskMakers()
{
    static QHash<QString, decltype(TaskType::create)> makers;
    return makers;
}

} // namespace

void addTaskType(TaskType type)
{
    taskMakers().insert(type.kind.name, type.create);
    addTaskKind(std::move(type.kind));
}

TaskResult createTask(const Settings &settings)
{
    const auto create = taskMakers().value(settings.get(keys::taskKind));
    Q_ASSERT_X(create, "createTask", "addBuiltInTasks() has not been called");
    return create(settings);
}

} // namespace cw

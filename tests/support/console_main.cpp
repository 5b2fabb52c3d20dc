#include "core/base/application.h"
#include "core/tasks/built_in_tasks.h"
#include "tests/support/test_registry.h"

#include <QCoreApplication>

int main(int argc, char *argv[])
{
    const cw::test::IsolatedEnvironment environment;
    QCoreApplication application(argc, argv);
    cw::setUpApplication();
    cw::installLanguage();
    cw::addBuiltInTasks();
    return cw::test::runRegisteredTests(QCoreApplication::arguments());
}

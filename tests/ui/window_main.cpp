#include "core/base/application.h"
#include "core/tasks/built_in_tasks.h"
#include "tests/support/test_registry.h"
#include "ui/kit/theme.h"

#include <QApplication>

int main(int argc, char *argv[])
{
    const cw::test::IsolatedEnvironment environment;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication application(argc, argv);
    cw::setUpApplication();
    cw::installLanguage();
    cw::addBuiltInTasks();
    cw::ui::applyTheme(cw::ui::ThemeChoice::Light);
    return cw::test::runRegisteredTests(QCoreApplication::arguments());
}

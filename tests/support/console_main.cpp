#include "core/base/application.h"
#include "tests/support/test_registry.h"

#include <QCoreApplication>

int main(int argc, char *argv[])
{
    const cw::test::IsolatedEnvironment environment;
    QCoreApplication application(argc, argv);
    cw::setUpApplication();
    cw::installLanguage();
    return cw::test::runRegisteredTests(QCoreApplication::arguments());
}

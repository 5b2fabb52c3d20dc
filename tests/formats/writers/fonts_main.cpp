#include "core/base/application.h"
#include "core/formats/writers/writers.h"
#include "tests/support/test_registry.h"

#include <QCoreApplication>

int main(int argc, char *argv[])
{
    const cw::test::IsolatedEnvironment environment;
    const std::unique_ptr<QCoreApplication> application = cw::makeApplicationWithFonts(argc, argv);
    cw::setUpApplication();
    cw::installLanguage();
    return cw::test::runRegisteredTests(QCoreApplication::arguments());
}

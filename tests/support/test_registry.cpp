#include "tests/support/test_registry.h"

#include "core/base/text.h"

#include <QFileInfo>
#include <QProcessEnvironment>
#include <QRegularExpression>
#include <QTest>

#include <map>

namespace cw::test {
namespace {

std::map<QString, TestFactory> &registry()
{
    static std::map<QString, TestFactory> factories;
    return factories;
}

} // namespace

bool registerTest(const char *file, TestFactory factory)
{
    return registry().emplace(QFileInfo(QString::fromUtf8(file)).baseName(), factory).second;
}

int runRegisteredTests(QStringList arguments)
{
    if (arguments.size() > 1 && !arguments[1].startsWith(u'-')) {
        const auto found = registry().find(arguments.takeAt(1));
        if (found == registry().end()) {
            qCritical("This program holds no test of that name.");
            return 2;
        }
        return QTest::qExec(found->second().get(), arguments);
    }
    int failures = 0;
    for (const auto &[name, factory] : registry())
        failures += QTest::qExec(factory().get(), arguments);
    return failures == 0 ? 0 : 1;
}

IsolatedEnvironment::IsolatedEnvironment()
{
    const QRegularExpression usersOwn(
        u"API_KEY|^CHUNK_|^MAX_PARALLEL$|^RATE_LIMIT_RPM$|^ENABLE_|^WEBHOOK_URL$|"
        "^LOG_LEVEL$|^FRONTEND_|^LANGUAGE$|^CHUNKWRIGHT_(PASSPHRASE|LANGUAGE|QUEUE.*|SERVE_TOKEN)$|_PROXY$"_s,
        QRegularExpression::CaseInsensitiveOption);
    for (const QString &name : QProcessEnvironment::systemEnvironment().keys().filter(usersOwn))
        qunsetenv(name.toLatin1().constData());
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(m_home.filePath(u"config"_s)));
    qputenv("XDG_DATA_HOME", QFile::encodeName(m_home.filePath(u"data"_s)));
    qputenv("LC_ALL", "C.UTF-8");
    // Set only by the script that starts a keyring of the tests' own.
    if (!qEnvironmentVariableIsSet("CHUNKWRIGHT_TEST_KEYRING"))
        qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + QFile::encodeName(m_home.filePath(u"no-bus"_s)));
}

} // namespace cw::test

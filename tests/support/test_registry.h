#pragma once

#include <QObject>
#include <QTemporaryDir>

#include <memory>

namespace cw::test {

using TestFactory = std::unique_ptr<QObject> (*)();

/// Lists a test class under the stem of its file's name.
bool registerTest(const char *file, TestFactory factory);

/// Runs the test that the first argument names, or all of them. Further arguments go to Qt Test.
int runRegisteredTests(QStringList arguments);

/// Keeps tests away from the user's files, keys, keychain and proxy. Make one before the application object.
class IsolatedEnvironment
{
public:
    IsolatedEnvironment();

private:
    QTemporaryDir m_home;
};

} // namespace cw::test

#define CW_REGISTER_TEST(Class)                                                                              \
    [[maybe_unused]] const bool registered##Class = cw::test::registerTest(                                  \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

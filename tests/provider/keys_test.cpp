#include "tests/provider/profiles.h"
#include "tests/support/server/memory_keychain.h"

#include <QScopeGuard>

namespace cw::test {

class KeysTest : public QObject
{
    Q_OBJECT

    template<typename T>
    static T awaited(const QFuture<T> &future)
    {
        if (!QTest::qWaitFor([&future] { return future.isFinished(); }, 60'000))
            qFatal("The keychain never answered.");
        return future.result();
    }

private slots:
    void variablesGoOnlyWhereTheyBelong_data()
    {
        QTest::addColumn<QByteArray>("variable");
        QTest::addColumn<std::string>("settings");
        QTest::addColumn<bool>("isSent");
        const auto row = [](const char *variable, const char *settings, bool isSent) {
            QTest::addRow("%s %s", variable, settings)
                << QByteArray(variable) << std::string(settings) << isSent;
        };
        row("API_KEY_OPENAI", "'provider':'openai','base_url':'https://gateway.test/v1'", true);
        row("API_KEY_OPENAI", "'connection':'groq'", false);
        row("API_KEY_OPENAI", "'provider':'anthropic'", false);
        row("API_KEY_LLAMA_CPP", "'connection':'llama.cpp'", true);
        row("OPENAI_API_KEY", "'provider':'openai'", true);
        row("OPENAI_API_KEY", "'provider':'openai','base_url':'http://[::1]:9/v1'", true);
        row("OPENAI_API_KEY", "'connection':'openai','base_url':'https://gateway.test/v1'", false);
        row("OPENAI_API_KEY", "'provider':'openai','base_url':'http://api.openai.com/v1'", false);
        row("OPENAI_API_KEY", "'provider':'openai','base_url':'http://localhost.test/v1'", false);
        row("OPENAI_API_KEY", "'provider':'openai','base_url':'https://api.groq.com/openai/v1'", false);
        row("GROQ_API_KEY", "'provider':'openai','base_url':'https://api.groq.com/openai/v1'", true);
        row("GOOGLE_API_KEY", "'provider':'gemini'", true);
    }

    void variablesGoOnlyWhereTheyBelong()
    {
        QFETCH(const QByteArray, variable);
        QFETCH(const std::string, settings);
        qputenv(variable.constData(), "secret\n");
        const auto restore = qScopeGuard([&variable] { qunsetenv(variable.constData()); });
        MemoryKeychain keychain;
        ApiKeys keys(keychain);
        QTEST(awaited(keys.find(profileOf(settings))) == "secret"_L1, "isSent");
    }

    void keptKeyIsBoundToItsOrigin()
    {
        MemoryKeychain keychain;
        const ModelProfile model = profileOf("'provider':'openai','base_url':'https://a.test/v1'");
        CW_VERIFY_OK(awaited(ApiKeys(keychain).keep(model, u" secret "_s)));

        ApiKeys keys(keychain);
        QCOMPARE(awaited(keys.find(profileOf("'provider':'anthropic','base_url':'https://A.test:443'"))),
                 u"secret"_s);
        for (const std::string other : {"http://a.test", "https://a.test:8443", "https://b.test"})
            QCOMPARE(awaited(keys.find(profileOf("'provider':'openai','base_url':'" + other + "'"))),
                     QString());
        CW_VERIFY_OK(awaited(keys.forget(model)));
        QCOMPARE(awaited(keys.find(model)), QString());
    }

    void withNoKeychainTheKeyStaysInMemory()
    {
        MemoryKeychain keychain;
        keychain.isAvailable = false;
        ApiKeys keys(keychain);
        const ModelProfile model = profileOf("'provider':'openai'");
        QCOMPARE(awaited(keys.find(model)), QString());
        QVERIFY(!awaited(keys.keep(model, u"secret"_s)));
        QCOMPARE(awaited(keys.find(model)), u"secret"_s);
    }

    /// Runs twice: with no session bus, and under with-keyring.sh.
    void systemKeychain()
    {
        const auto keychain = createSystemKeychain();
        const QString name = u"test secret"_s;
        if (!qEnvironmentVariableIsSet("CHUNKWRIGHT_TEST_KEYRING")) {
            CW_VERIFY_CONTAINS(errorOf(awaited(keychain->write(name, u"x"_s))), u"keychain cannot be used");
            QVERIFY(!awaited(keychain->read(name)));
            return;
        }
        QCOMPARE(must(awaited(keychain->read(name))), QString());
        CW_VERIFY_OK(awaited(keychain->write(name, u"sk-Größe"_s)));
        QCOMPARE(must(awaited(createSystemKeychain()->read(name))), u"sk-Größe"_s);
        CW_VERIFY_OK(awaited(keychain->remove(name)));
        QCOMPARE(must(awaited(keychain->read(name))), QString());
        CW_VERIFY_OK(awaited(keychain->remove(name)));
    }
};

CW_REGISTER_TEST(KeysTest)

} // namespace cw::test

#include "keys_test.moc"

#include "core/project/store_opening.h"

#include "core/base/async.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/run_settings.h"

#include <QPromise>
#include <QRandomGenerator>

namespace cw {
namespace {

/// One for all of a user's stores, so that a store can be moved.
constexpr QLatin1StringView storeSecretName("store-key");

QString newStoreSecret()
{
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return QString::fromLatin1(
        QByteArray(reinterpret_cast<const char *>(words.data()), sizeof words).toBase64());
}

/// The steps of opening, each of which waits for the store or the keychain. It deletes itself at the end.
class StoreOpener : public QObject
{
public:
    StoreOpener(Settings settings, Keychain &keychain, QString passphrase, QObject *parent)
        : QObject(parent)
        , m_settings(std::move(settings))
        , m_keychain(keychain)
        , m_secret(std::move(passphrase))
        , m_store(std::make_shared<Store>(storeFolderIn(m_settings)))
    {}

    QFuture<Result<std::shared_ptr<Store>>> start()
    {
        m_promise.start();
        open();
        return m_promise.future();
    }

private:
    void open()
    {
        whenReady(m_store->open(m_secret), this, [this](const Result<bool> &isEncrypted) {
            if (!isEncrypted && isEncrypted.error().kind == ErrorKind::Locked && m_secret.isEmpty())
                unlockFromKeychain(isEncrypted.error());
            else if (!isEncrypted)
                fail(m_lockedError.value_or(isEncrypted.error()));
            else if (*isEncrypted || !m_settings.get(keys::encryptionEnabled))
                tidy();
            else if (m_secret.isEmpty())
                encryptFromKeychain();
            else
                encrypt();
        });
    }

    void unlockFromKeychain(const Error &locked)
    {
        m_lockedError = locked;
        whenReady(m_keychain.read(storeSecretName), this, [this](const Result<QString> &secret) {
            m_secret = secret.value_or(QString());
            if (m_secret.isEmpty())
                fail(*m_lockedError);
            else
                open();
        });
    }

    void encryptFromKeychain()
    {
        whenReady(m_keychain.read(storeSecretName), this, [this](const Result<QString> &secret) {
            m_secret = secret.value_or(QString());
            if (!secret)
                failForLackOfKeychain();
            else if (m_secret.isEmpty())
                makeSecret();
            else
                encrypt();
        });
    }

    void makeSecret()
    {
        m_secret = newStoreSecret();
        whenReady(m_keychain.write(storeSecretName, m_secret), this, [this](const Result<> &written) {
            if (written)
                encrypt();
            else
                failForLackOfKeychain();
        });
    }

    void encrypt()
    {
        whenReady(m_store->encrypt(m_secret), this, [this](const Result<> &encrypted) {
            if (encrypted)
                tidy();
            else
                fail(encrypted.error());
        });
    }

    void tidy()
    {
        const Retention retention{std::chrono::days(m_settings.get(keys::retentionDays)),
                                  m_settings.get(keys::compressOldChunks)};
        whenReady(m_store->tidy(retention), this,
                  [this](const Result<> &tidied) { conclude(tidied.map([this] { return m_store; })); });
    }

    void failForLackOfKeychain()
    {
        fail({ErrorKind::Locked,
              Tr::tr("There is no keychain to hold the key of an encrypted store; give a passphrase.")});
    }

    void fail(const Error &error) { conclude(tl::unexpected(error)); }

    void conclude(Result<std::shared_ptr<Store>> result)
    {
        m_store.reset();
        m_promise.addResult(std::move(result));
        m_promise.finish();
        deleteLater();
    }

    Settings m_settings;
    Keychain &m_keychain;
    QString m_secret;
    std::shared_ptr<Store> m_store;
    std::optional<Error> m_lockedError; ///< A keychain's secret that does not fit is no wrong passphrase.
    QPromise<Result<std::shared_ptr<Store>>> m_promise;
};

} // namespace

QFuture<Result<std::shared_ptr<Store>>> openStore(const Settings &settings, Keychain &keychain,
                                                  const QString &passphrase, QObject *context)
{
    return (new StoreOpener(settings, keychain, passphrase, context))->start();
}

} // namespace cw

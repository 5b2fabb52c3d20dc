#pragma once

#include "core/base/result.h"
#include "core/provider/model_profile.h"

#include <QFuture>
#include <QHash>
#include <QObject>

#include <memory>

namespace cw {

/// Named secrets. Call it on the main thread; its futures finish in that thread's event loop, so never block
/// on one.
class Keychain
{
public:
    virtual ~Keychain() = default;

    /// An empty string if there is no such secret; an error if there is no keychain.
    virtual QFuture<Result<QString>> read(const QString &name) = 0;
    virtual QFuture<Result<>> write(const QString &name, const QString &secret) = 0;
    virtual QFuture<Result<>> remove(const QString &name) = 0;
};

std::unique_ptr<Keychain> createSystemKeychain();

/// The keys to models, each bound to the origin of its endpoint. Lives on the main thread.
class ApiKeys : public QObject
{
    Q_OBJECT

public:
    explicit ApiKeys(Keychain &keychain, QObject *parent = nullptr);

    /// From memory, the environment or the keychain. Empty if there is none.
    QFuture<QString> find(const ModelProfile &model);

    /// Keeps the key in memory in any case. The error says why the keychain did not take it.
    QFuture<Result<>> keep(const ModelProfile &model, const QString &key);
    QFuture<Result<>> forget(const ModelProfile &model);

private:
    Keychain &m_keychain;
    QHash<QString, QString> m_keysByOrigin;
};

} // namespace cw

#pragma once

#include "core/provider/keychain.h"
#include "core/store/store.h"

namespace cw {

/// Opens the store that the settings name, encrypts it if they ask for that, and applies retention. Its key
/// is the passphrase if there is one, and else a secret in the keychain. ErrorKind::Locked means: ask the
/// user for a passphrase and call again. Call it on the main thread; the keychain must outlive the context.
QFuture<Result<std::shared_ptr<Store>>> openStore(const Settings &settings, Keychain &keychain,
                                                  const QString &passphrase, QObject *context);

} // namespace cw

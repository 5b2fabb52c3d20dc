#pragma once

#include "core/config/setting_spec.h"

namespace cw {

SettingGroup queueSettings();

/// Whether attempts go to workers instead of the local pool.
bool usesQueue(const Settings &settings);

namespace keys {

inline constexpr Key<QString> queue{"execution.queue"};
inline constexpr Key<QString> workerName{"execution.worker.name"};
inline constexpr Key<qint64> workerLostAfterMs{"execution.worker.lost_after_ms"};
inline constexpr Key<QString> brokerCaFile{"execution.broker.ca_file"};
inline constexpr Key<QString> brokerCertificateFile{"execution.broker.certificate_file"};
inline constexpr Key<QString> brokerKeyFile{"execution.broker.key_file"};
inline constexpr Key<QString> brokerCredentialsFile{"execution.broker.credentials_file"};

} // namespace keys
} // namespace cw

#pragma once

#include "core/base/result.h"

#include <QUrl>

namespace cw {

class Settings;

/// Where the broker is, and how to get in. It holds secrets, so it is never stored or shown.
struct BrokerOptions
{
    QUrl url; ///< With a port, and with no credentials: it may be shown.
    QString user;
    QString password;
    QString token;
    QString credentialsFile;
    QString caFile;
    QString certificateFile;
    QString keyFile;

    QString address() const { return url.toString(); }

    /// From the settings and the environment. Refuses files that cannot be read, and a build with no libnats.
    static Result<BrokerOptions> fromSettings(const Settings &settings);
};

} // namespace cw

#include "core/queue/broker_options.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/queue_settings.h"
#include "core/config/settings.h"
#include "core/queue/connection.h"

#include <QFileInfo>

namespace cw {

Result<BrokerOptions> BrokerOptions::fromSettings(const Settings &settings)
{
    constexpr int usualPort = 4222;
    if (const auto supported = checkBrokerSupport(); !supported)
        return failure(supported);
    if (!usesQueue(settings)) {
        return failure(ErrorKind::Input,
                       Tr::tr("No broker is chosen; set execution.queue to one, such as nats://HOST:4222."));
    }
    for (const auto key : {keys::brokerCredentialsFile, keys::brokerCaFile, keys::brokerCertificateFile,
                           keys::brokerKeyFile}) {
        const QString path = settings.get(key);
        if (const QFileInfo file(path); !path.isEmpty() && !(file.isFile() && file.isReadable()))
            return failure(ErrorKind::Input,
                           Tr::tr("“%1” is no file that can be read; check %2.").arg(path, key.name()));
    }
    BrokerOptions options{
        .url = QUrl(settings.get(keys::queue)).adjusted(QUrl::RemovePath | QUrl::RemoveFragment),
        .user = qEnvironmentVariable("CHUNKWRIGHT_QUEUE_USER"),
        .password = qEnvironmentVariable("CHUNKWRIGHT_QUEUE_PASSWORD"),
        .token = qEnvironmentVariable("CHUNKWRIGHT_QUEUE_TOKEN"),
        .credentialsFile = settings.get(keys::brokerCredentialsFile),
        .caFile = settings.get(keys::brokerCaFile),
        .certificateFile = settings.get(keys::brokerCertificateFile),
        .keyFile = settings.get(keys::brokerKeyFile)};
    options.url.setPort(options.url.port(usualPort));
    const auto halfOfPair = [](const QString &one, const QString &other) {
        return failure(ErrorKind::Input,
                       Tr::tr("%1 and %2 go together; set both or neither.").arg(one, other));
    };
    if (options.certificateFile.isEmpty() != options.keyFile.isEmpty())
        return halfOfPair(keys::brokerCertificateFile.name(), keys::brokerKeyFile.name());
    if (options.user.isEmpty() != options.password.isEmpty())
        return halfOfPair(u"CHUNKWRIGHT_QUEUE_USER"_s, u"CHUNKWRIGHT_QUEUE_PASSWORD"_s);
    return options;
}

} // namespace cw

#include "core/config/queue_settings.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/settings.h"

namespace cw {
namespace {

SettingSpec brokerFileRow(Key<QString> key, const QString &label, const QString &help)
{
    return {.key = key.name(), .label = label, .help = help, .fixedDefault = u""_s};
}

} // namespace

SettingGroup queueSettings()
{
    std::vector<SettingSpec> rows{
        {.key = keys::queue.name(),
         .type = SettingType::Url,
         .label = Tr::tr("Queue"),
         .help = Tr::tr("A NATS broker, as nats://HOST:PORT or tls://HOST:PORT. Requests then go to the "
                        "workers there, and this machine needs no key."),
         .fixedDefault = u""_s,
         .variable = u"CHUNKWRIGHT_QUEUE"_s,
         .common = true},
        {.key = keys::workerLostAfterMs.name(),
         .type = SettingType::Integer,
         .label = Tr::tr("Worker lost after"),
         .help = Tr::tr("The requests of a worker that gives no sign of life for this long go to another. A "
                        "worker whose model is slow still gives signs."),
         .fixedDefault = 10'000,
         .unit = Tr::tr("ms"),
         .minimum = 3000,
         .maximum = 3'600'000},
        {.key = keys::workerName.name(),
         .label = Tr::tr("Worker name"),
         .help = Tr::tr("What runs call a worker that is started with these settings."),
         .fixedDefault = u""_s,
         .defaultNote = Tr::tr("its host and process id")},
        brokerFileRow(keys::brokerCaFile, Tr::tr("Broker’s authority"),
                      Tr::tr("A PEM file of certificates to trust for the broker, besides the system’s.")),
        brokerFileRow(keys::brokerCertificateFile, Tr::tr("Own certificate"),
                      Tr::tr("A PEM file with this machine’s certificate, for a broker that asks for one.")),
        brokerFileRow(keys::brokerKeyFile, Tr::tr("Certificate’s key"),
                      Tr::tr("A PEM file with that certificate’s private key.")),
        brokerFileRow(keys::brokerCredentialsFile, Tr::tr("Credentials file"),
                      Tr::tr("A NATS .creds file. A password or a token is taken from the environment.")),
    };
    return {u"workers"_s, Tr::tr("Workers"), std::move(rows)};
}

bool usesQueue(const Settings &settings)
{
    return !settings.get(keys::queue).isEmpty();
}

} // namespace cw

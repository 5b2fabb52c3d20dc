#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/queue/connection.h"

#include <QFile>
#include <QRegularExpression>

#include <nats/nats.h>
#include <nlohmann/json.hpp>

#include <condition_variable>
#include <mutex>

namespace cw {
namespace {

constexpr Millis connectTimeout(4000);
constexpr Millis writeTimeout(30'000);
constexpr Millis farewellTimeout(300);
constexpr Millis pingInterval(5000);
constexpr int mostUnansweredPings = 3;

/// libnats puts credentials between the quotes of a JSON string as they are.
std::string escapedForJson(const QString &text)
{
    const std::string quoted = toJsonText(text.toStdString());
    return quoted.substr(1, quoted.size() - 2);
}

/// The library's words for this thread's last error, less the place in its source.
QString lastNatsError()
{
    static const QRegularExpression place(uR"(^\(\S+:\d+\): )"_s);
    return excerpt(QString::fromUtf8(nats_GetLastError(nullptr)).remove(place).toStdString(), 200);
}

void ignoreNatsError(natsConnection * /*connection*/, natsSubscription * /*subscription*/,
                     natsStatus /*status*/, void * /*closure*/)
{}

bool setBehaviour(natsOptions *nats, const BrokerOptions &options)
{
    const std::array statuses{
        natsOptions_SetURL(nats, options.url.toEncoded().constData()),
        natsOptions_SetName(nats, "chunkwright"),
        // Its own way to reconnect would send stale messages, and try addresses that the user never gave.
        natsOptions_SetAllowReconnect(nats, false),
        natsOptions_SetIgnoreDiscoveredServers(nats, true),
        natsOptions_SetTimeout(nats, connectTimeout.count()),
        natsOptions_SetWriteDeadline(nats, writeTimeout.count()),
        natsOptions_SetPingInterval(nats, pingInterval.count()),
        natsOptions_SetMaxPingsOut(nats, mostUnansweredPings),
        natsOptions_SetSendAsap(nats, true),
        // Without a handler it prints them.
        natsOptions_SetErrorHandler(nats, ignoreNatsError, nullptr),
    };
    return std::ranges::all_of(statuses, [](natsStatus status) { return status == NATS_OK; });
}

bool setCredentials(natsOptions *nats, const BrokerOptions &options)
{
    if (!options.credentialsFile.isEmpty())
        return natsOptions_SetUserCredentialsFromFiles(
                   nats, QFile::encodeName(options.credentialsFile).constData(), nullptr)
               == NATS_OK;
    if (!options.user.isEmpty())
        return natsOptions_SetUserInfo(nats, escapedForJson(options.user).c_str(),
                                       escapedForJson(options.password).c_str())
               == NATS_OK;
    return options.token.isEmpty()
           || natsOptions_SetToken(nats, escapedForJson(options.token).c_str()) == NATS_OK;
}

bool setTls(natsOptions *nats, const BrokerOptions &options)
{
    const bool hasAuthority = !options.caFile.isEmpty();
    const bool hasCertificate = !options.certificateFile.isEmpty();
    // The name is checked even where it is the broker that insists on TLS.
    return natsOptions_SetExpectedHostname(nats, options.url.host(QUrl::FullyEncoded).toLatin1().constData())
               == NATS_OK
           && natsOptions_SetSecure(nats, options.url.scheme() == "tls"_L1 || hasAuthority || hasCertificate)
                  == NATS_OK
           && (!hasAuthority
               || natsOptions_LoadCATrustedCertificates(nats, QFile::encodeName(options.caFile).constData())
                      == NATS_OK)
           && (!hasCertificate
               || natsOptions_LoadCertificatesChain(nats,
                                                    QFile::encodeName(options.certificateFile).constData(),
                                                    QFile::encodeName(options.keyFile).constData())
                      == NATS_OK);
}

Error explainConnecting(natsStatus status, const QString &address)
{
    const QString detail = lastNatsError();
    if (status == NATS_CONNECTION_AUTH_FAILED || detail.contains("authorization"_L1, Qt::CaseInsensitive)) {
        return {
            ErrorKind::Input,
            Tr::tr(
                "The broker at %1 refused the credentials; set CHUNKWRIGHT_QUEUE_USER and "
                "CHUNKWRIGHT_QUEUE_PASSWORD, CHUNKWRIGHT_QUEUE_TOKEN, or execution.broker.credentials_file.")
                .arg(address)};
    }
    if (status == NATS_SECURE_CONNECTION_WANTED)
        return {ErrorKind::Input, Tr::tr("The broker at %1 offers no TLS; turn it on there.").arg(address)};
    if (status == NATS_SSL_ERROR || status == NATS_SECURE_CONNECTION_REQUIRED || detail.contains("SSL"_L1)) {
        return {ErrorKind::Remote, Tr::tr("TLS with the broker at %1 failed (%2); check its name, "
                                          "execution.broker.ca_file and execution.broker.certificate_file.")
                                       .arg(address, detail)};
    }
    if (status == NATS_NO_SERVER || status == NATS_TIMEOUT) {
        return {ErrorKind::Remote,
                Tr::tr("No broker answers at %1; start one with “nats-server -js”, or check execution.queue.")
                    .arg(address)};
    }
    return {
        ErrorKind::Remote,
        Tr::tr(
            "No connection could be made to a broker at %1 (%2); check execution.queue and execution.broker.")
            .arg(address, detail)};
}

class NatsConnection final : public BrokerConnection
{
public:
    NatsConnection(natsConnection *connection, QString address, Listener listener)
        : m_connection(connection)
        , m_address(std::move(address))
        , m_listener(std::move(listener))
    {}

    ~NatsConnection() override
    {
        // Closing resets the socket, which would drop what the broker has not read yet.
        natsConnection_FlushTimeout(m_connection, farewellTimeout.count());
        natsConnection_Close(m_connection);
        std::unique_lock lock(m_mutex);
        m_completed.wait(lock, [this] { return m_liveSubscriptions == 0; });
        lock.unlock();
        std::ranges::for_each(m_subscriptions, natsSubscription_Destroy);
        natsConnection_Destroy(m_connection);
    }

    Q_DISABLE_COPY_MOVE(NatsConnection)

    Result<> subscribe(const std::vector<std::string> &subjects)
    {
        for (const std::string &subject : subjects) {
            natsSubscription *subscription = nullptr;
            if (natsConnection_Subscribe(&subscription, m_connection, subject.c_str(), receive, this)
                != NATS_OK)
                return broken();
            m_subscriptions.push_back(subscription);
            const std::scoped_lock lock(m_mutex);
            if (natsSubscription_SetOnCompleteCB(subscription, complete, this) != NATS_OK)
                return broken();
            ++m_liveSubscriptions;
        }
        // A refusal of any of them has arrived once this is over.
        natsConnection_FlushTimeout(m_connection, connectTimeout.count());
        return check();
    }

    std::size_t largestMessage() const override
    {
        return static_cast<std::size_t>(natsConnection_GetMaxPayload(m_connection));
    }

    Result<> publish(const BrokerMessage &message) override
    {
        const char *subject = message.subject.c_str();
        const int size = static_cast<int>(message.data.size());
        const natsStatus status =
            message.replyTo.empty()
                ? natsConnection_Publish(m_connection, subject, message.data.data(), size)
                : natsConnection_PublishRequest(m_connection, subject, message.replyTo.c_str(),
                                                message.data.data(), size);
        return status == NATS_OK || status == NATS_MAX_PAYLOAD ? Result<>() : broken();
    }

    Result<> check() override
    {
        if (natsConnection_Status(m_connection) != NATS_CONN_STATUS_CONNECTED)
            return broken();
        if (const char *text = nullptr;
            natsConnection_GetLastError(m_connection, &text) == NATS_NOT_PERMITTED) {
            return failure(
                ErrorKind::Input,
                Tr::tr(
                    "The broker at %1 forbids a subject (%2); permit this user “chunkwright.>” and “$JS.>”.")
                    .arg(m_address, excerpt(text, 200)));
        }
        return {};
    }

private:
    static void receive(natsConnection * /*connection*/, natsSubscription * /*subscription*/,
                        natsMsg *message, void *self)
    {
        const auto orEmpty = [](const char *text) { return text ? text : ""; };
        const char *status = nullptr;
        natsMsgHeader_Get(message, "Status", &status);
        BrokerMessage copy{
            natsMsg_GetSubject(message),
            {orEmpty(natsMsg_GetData(message)), static_cast<std::size_t>(natsMsg_GetDataLength(message))},
            orEmpty(natsMsg_GetReply(message)),
            QByteArray(status).toInt()};
        natsMsg_Destroy(message);
        static_cast<NatsConnection *>(self)->m_listener.onMessage(std::move(copy));
    }

    /// The last that a subscription's thread does with us.
    static void complete(void *self)
    {
        auto &connection = *static_cast<NatsConnection *>(self);
        connection.m_listener.onClosed();
        const std::scoped_lock lock(connection.m_mutex);
        --connection.m_liveSubscriptions;
        connection.m_completed.notify_all();
    }

    Result<> broken() const
    {
        return failure(ErrorKind::Remote, Tr::tr("The connection to the broker at %1 broke.").arg(m_address));
    }

    natsConnection *m_connection;
    QString m_address;
    Listener m_listener;
    std::vector<natsSubscription *> m_subscriptions;
    std::mutex m_mutex;
    std::condition_variable m_completed;
    int m_liveSubscriptions = 0;
};

} // namespace

Result<> checkBrokerSupport()
{
    return {};
}

Result<std::unique_ptr<BrokerConnection>> connectToBroker(const BrokerOptions &options,
                                                          const std::vector<std::string> &subjects,
                                                          const BrokerConnection::Listener &listener)
{
    natsOptions *nats = nullptr;
    const bool isMade = natsOptions_Create(&nats) == NATS_OK;
    const std::unique_ptr<natsOptions, decltype(&natsOptions_Destroy)> owner(nats, natsOptions_Destroy);
    if (!isMade || !setBehaviour(nats, options) || !setCredentials(nats, options) || !setTls(nats, options)) {
        return failure(
            ErrorKind::Input,
            Tr::tr("The settings for the broker cannot be used (%1); check the files in execution.broker.")
                .arg(lastNatsError()));
    }
    natsConnection *raw = nullptr;
    if (const natsStatus status = natsConnection_Connect(&raw, nats); status != NATS_OK)
        return tl::unexpected(explainConnecting(status, options.address()));
    auto connection = std::make_unique<NatsConnection>(raw, options.address(), listener);
    if (const auto subscribed = connection->subscribe(subjects); !subscribed)
        return failure(subscribed);
    return connection;
}

} // namespace cw

#pragma once

#include "core/base/units.h"
#include "core/queue/connection.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <map>

namespace cw {

struct BrokerResponse
{
    enum class Kind : std::uint8_t {
        Answer,
        NobodyListens,
        Silence, ///< The time ran out, or the connection broke. The request may have arrived.
    };

    Kind kind = Kind::Silence;
    std::string data;
};

/// Keeps a connection to the broker on a thread of its own, and makes another whenever it breaks. No call
/// blocks, handlers run later on the thread that made it, and what is sent with no connection is dropped.
class Broker
{
public:
    struct Listener
    {
        std::function<void()> onConnected;
        std::function<void(const Error &error)> onFailed; ///< For a break, and for each try to connect.
        std::function<void(const BrokerMessage &message)> onMessage;
    };
    using ResponseHandler = std::function<void(const BrokerResponse &response)>;

    /// It listens to those subjects and to its own mailbox.
    Broker(BrokerOptions options, std::vector<std::string> subjects, Listener listener);
    /// Gives the last messages a moment to leave.
    ~Broker();
    Q_DISABLE_COPY_MOVE(Broker)

    const std::string &id() const { return m_id; }
    const QString &address() const { return m_address; }
    bool isConnected() const { return m_isConnected; }
    std::size_t largestMessage() const { return m_largestMessage; }

    void publish(BrokerMessage message);

    /// The handler runs exactly once, unless the broker is destroyed first.
    void request(std::string subject, std::string data, Millis timeout, ResponseHandler handler);

    /// A request that the broker hands straight back, behind all that it has for the mailbox.
    void echo(Millis timeout, ResponseHandler handler);

    static bool isId(std::string_view text);
    static std::string mailboxOf(const std::string &id);

private:
    class Line;

    struct OpenRequest
    {
        QDeadlineTimer deadline;
        ResponseHandler handler;
    };

    std::string expectResponse(Millis timeout, ResponseHandler handler);
    void noteConnected(std::size_t largestMessage);
    void noteFailed(const Error &error);
    void receive(const BrokerMessage &message);
    void expireRequests(bool all);

    std::string m_id;
    QString m_address;
    Listener m_listener;
    bool m_isConnected = false;
    std::size_t m_largestMessage = 0;
    std::map<std::string, OpenRequest> m_requests; ///< By the subject of the response.
    std::uint64_t m_requestCount = 0;
    QTimer m_expiry;
    std::shared_ptr<Line> m_line;
};

} // namespace cw

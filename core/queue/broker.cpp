#include "core/queue/broker.h"

#include "core/base/hash.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace cw {
namespace {

constexpr std::size_t idLength = 32;
constexpr int statusOfNobody = 503;

std::string inboxOf(const std::string &id)
{
    return "chunkwright.inbox." + id + '.';
}

} // namespace

/// What the connection's thread does, and what it shares with the owner. The thread may outlive the owner,
/// since a try to connect cannot be broken off.
class Broker::Line
{
public:
    explicit Line(Broker &owner)
        : m_owner(&owner)
    {}

    void run(const BrokerOptions &options, const std::vector<std::string> &subjects)
    {
        constexpr Millis pauseBetweenTries(500);
        const BrokerConnection::Listener listener{
            [this](BrokerMessage message) {
                post([message = std::move(message)](Broker &owner) { owner.receive(message); });
            },
            [this] { m_changed.notify_all(); }};
        for (bool isWanted = true; isWanted;) {
            const auto served =
                connectToBroker(options, subjects, listener).and_then([this](auto connection) {
                    return serve(*connection);
                });
            if (!served)
                post([error = served.error()](Broker &owner) { owner.noteFailed(error); });
            std::unique_lock lock(m_mutex);
            m_isOpen = false;
            m_outbox.clear();
            m_changed.notify_all();
            isWanted = !m_changed.wait_for(lock, pauseBetweenTries, [this] { return !m_owner; });
        }
    }

    void send(BrokerMessage message)
    {
        const std::scoped_lock lock(m_mutex);
        if (m_isOpen)
            m_outbox.push_back(std::move(message));
        m_changed.notify_all();
    }

    void hangUp()
    {
        constexpr Millis longestFarewell(500);
        std::unique_lock lock(m_mutex);
        m_owner = nullptr;
        m_changed.notify_all();
        m_changed.wait_for(lock, longestFarewell, [this] { return !m_isOpen; });
    }

private:
    /// Succeeds only by being hung up.
    Result<> serve(BrokerConnection &connection)
    {
        constexpr Millis pauseBetweenChecks(250);
        std::unique_lock lock(m_mutex);
        m_isOpen = true;
        lock.unlock();
        post([largest = connection.largestMessage()](Broker &owner) { owner.noteConnected(largest); });
        for (;;) {
            lock.lock();
            if (m_owner && m_outbox.empty())
                m_changed.wait_for(lock, pauseBetweenChecks);
            const auto messages = std::exchange(m_outbox, {});
            const bool isHungUp = !m_owner;
            lock.unlock();
            for (const BrokerMessage &message : messages) {
                if (auto sent = connection.publish(message); !sent)
                    return sent;
            }
            if (auto checked = connection.check(); !checked || isHungUp)
                return checked;
        }
    }

    template<typename Action>
    void post(Action action)
    {
        const std::scoped_lock lock(m_mutex);
        if (m_owner)
            QMetaObject::invokeMethod(
                &m_owner->m_expiry, [owner = m_owner, action = std::move(action)] { action(*owner); },
                Qt::QueuedConnection);
    }

    std::mutex m_mutex; ///< Guards all below.
    std::condition_variable m_changed;
    Broker *m_owner;
    bool m_isOpen = false;
    std::vector<BrokerMessage> m_outbox;
};

Broker::Broker(BrokerOptions options, std::vector<std::string> subjects, Listener listener)
    : m_id(randomUuid().remove(u'-').toStdString())
    , m_address(options.address())
    , m_listener(std::move(listener))
    , m_line(std::make_shared<Line>(*this))
{
    QObject::connect(&m_expiry, &QTimer::timeout, &m_expiry, [this] { expireRequests(false); });
    m_expiry.start(Millis(250));
    subjects.push_back(inboxOf(m_id) + '*');
    std::thread(&Line::run, m_line, std::move(options), std::move(subjects)).detach();
}

Broker::~Broker()
{
    m_line->hangUp();
}

void Broker::publish(BrokerMessage message)
{
    if (m_isConnected)
        m_line->send(std::move(message));
}

void Broker::request(std::string subject, std::string data, Millis timeout, ResponseHandler handler)
{
    publish({std::move(subject), std::move(data), expectResponse(timeout, std::move(handler))});
}

void Broker::echo(Millis timeout, ResponseHandler handler)
{
    publish({.subject = expectResponse(timeout, std::move(handler))});
}

bool Broker::isId(std::string_view text)
{
    return text.size() == idLength && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::string Broker::mailboxOf(const std::string &id)
{
    return inboxOf(id) + "mail";
}

std::string Broker::expectResponse(Millis timeout, ResponseHandler handler)
{
    std::string subject = inboxOf(m_id) + std::to_string(++m_requestCount);
    m_requests[subject] = {QDeadlineTimer(m_isConnected ? timeout : Millis(0)), std::move(handler)};
    return subject;
}

void Broker::noteConnected(std::size_t largestMessage)
{
    m_isConnected = true;
    m_largestMessage = largestMessage;
    m_listener.onConnected();
}

void Broker::noteFailed(const Error &error)
{
    m_isConnected = false;
    m_listener.onFailed(error);
    expireRequests(true);
}

void Broker::receive(const BrokerMessage &message)
{
    using enum BrokerResponse::Kind;
    if (const auto request = m_requests.extract(message.subject))
        request.mapped().handler({message.status == statusOfNobody ? NobodyListens : Answer, message.data});
    else if (message.subject == mailboxOf(m_id) || !message.subject.starts_with(inboxOf(m_id)))
        m_listener.onMessage(message);
}

void Broker::expireRequests(bool all)
{
    std::vector<std::string> expired;
    for (const auto &[subject, request] : m_requests) {
        if (all || request.deadline.hasExpired())
            expired.push_back(subject);
    }
    for (const std::string &subject : expired)
        m_requests.extract(subject).mapped().handler({});
}

} // namespace cw

#include "core/queue/work_queue.h"

#include "core/base/hash.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/queue/messages.h"

#include <nlohmann/json.hpp>

namespace cw {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view workPrefix = "chunkwright.work.";
constexpr Millis apiTimeout(10'000);

std::int64_t nanoseconds(std::chrono::nanoseconds duration)
{
    return duration.count();
}

/// A model's name may hold characters that a subject may not. With the version in it, no worker is handed an
/// offer that it cannot read.
std::string consumerOf(const std::string &model)
{
    return 'v' + std::to_string(messageVersion) + '-' + sha256(model).toHex().left(24).toStdString();
}

std::string workSubject(const std::string &consumer, const std::string &run)
{
    return std::string(workPrefix) + consumer + '.' + run;
}

/// Empty if the response is no error.
QString refusalIn(const BrokerResponse &response)
{
    constexpr int streamExists = 10'058; // With settings of the operator's own, which is fine.
    const Json json = parseJson(response.data).value_or(Json());
    return integerAt(json, "error/err_code") == streamExists
               ? QString()
               : excerpt(stringAt(json, "error/description"), 200);
}

Error queueRefused(const QString &address, const QString &refusal)
{
    return {ErrorKind::Input,
            Tr::tr("The broker at %1 cannot keep the queue (%2); check its JetStream settings.")
                .arg(address, refusal)};
}

} // namespace

void WorkQueue::open(const std::string &model, const Continuation &then)
{
    // Clients that start together can get in each other's way.
    constexpr int tries = 5;
    const std::string name = consumerOf(model);
    const Json stream{{"name", "CHUNKWRIGHT"},
                      {"subjects", Json::array({std::string(workPrefix) + '>'})},
                      {"retention", "workqueue"},
                      {"storage", "memory"},
                      {"max_age", nanoseconds(1h)}};
    const Json consumer{{"stream_name", "CHUNKWRIGHT"},
                        {"config",
                         {{"durable_name", name},
                          {"filter_subject", workSubject(name, "*")},
                          {"ack_policy", "explicit"},
                          {"ack_wait", nanoseconds(5s)},
                          {"max_waiting", 4096}}}};
    create("$JS.API.STREAM.CREATE.CHUNKWRIGHT", toJsonText(stream), tries,
           [this, name, description = toJsonText(consumer), then](const Result<> &created) {
               if (created)
                   create("$JS.API.CONSUMER.DURABLE.CREATE.CHUNKWRIGHT." + name, description, tries, then);
               else
                   then(created);
           });
}

void WorkQueue::create(const std::string &subject, const std::string &description, int triesLeft,
                       const Continuation &then)
{
    m_broker.request(subject, description, apiTimeout, [=, this](const BrokerResponse &response) {
        const QString &address = m_broker.address();
        const QString refusal = refusalIn(response);
        if (response.kind == BrokerResponse::Kind::Silence)
            then(failure(ErrorKind::Remote,
                         Tr::tr("JetStream at %1 does not answer; look at the broker’s log.").arg(address)));
        else if (response.kind == BrokerResponse::Kind::NobodyListens)
            then(failure(
                ErrorKind::Remote,
                Tr::tr("The broker at %1 has no JetStream; start it as “nats-server -js”.").arg(address)));
        else if (refusal.isEmpty())
            then({});
        else if (triesLeft > 1)
            create(subject, description, triesLeft - 1, then);
        else
            then(tl::unexpected(queueRefused(address, refusal)));
    });
}

void WorkQueue::offer(const std::string &model, std::string message,
                      std::function<void(const Error &)> onRefused)
{
    m_broker.request(workSubject(consumerOf(model), m_broker.id()), std::move(message), apiTimeout,
                     [this, onRefused = std::move(onRefused)](const BrokerResponse &response) {
                         if (const QString refusal = refusalIn(response); !refusal.isEmpty())
                             onRefused(queueRefused(m_broker.address(), refusal));
                     });
}

void WorkQueue::withdrawOffers()
{
    m_broker.request("$JS.API.STREAM.PURGE.CHUNKWRIGHT",
                     toJsonText({{"filter", workSubject("*", m_broker.id())}}), apiTimeout,
                     [](const BrokerResponse &) {});
}

void WorkQueue::wishForOffer(const std::string &model)
{
    m_broker.publish({"$JS.API.CONSUMER.MSG.NEXT.CHUNKWRIGHT." + consumerOf(model),
                      toJsonText({{"batch", 1}, {"expires", nanoseconds(wishLifetime)}}),
                      Broker::mailboxOf(m_broker.id())});
}

bool WorkQueue::isOffer(const BrokerMessage &message)
{
    return message.subject.starts_with(workPrefix);
}

void WorkQueue::remove(const std::string &receipt)
{
    if (!receipt.empty())
        m_broker.publish({receipt, "+ACK"});
}

void WorkQueue::putBack(const std::string &receipt)
{
    if (!receipt.empty())
        m_broker.publish({receipt, "-NAK"});
}

} // namespace cw

#pragma once

#include "core/queue/broker.h"

namespace cw {

/// The JetStream work queue: one stream, with a consumer for each model. It speaks JetStream's JSON API
/// through the broker, because libnats has only blocking calls for it.
///
/// The stream is kept in memory, so no document reaches the broker's disk. A run offers again what a restart
/// has dropped.
class WorkQueue
{
public:
    using Continuation = std::function<void(const Result<> &done)>;

    /// How long the broker keeps a worker's wish for an offer.
    static constexpr Millis wishLifetime{5000};

    explicit WorkQueue(Broker &broker)
        : m_broker(broker)
    {}

    /// Makes what the broker lacks for that model. It is needed after each connection.
    void open(const std::string &model, const Continuation &then);

    /// Only an outright refusal is reported: an offer that gets lost is noticed by nobody taking it.
    void offer(const std::string &model, std::string message, std::function<void(const Error &)> onRefused);

    /// Removes the offers of this client that nobody has taken.
    void withdrawOffers();

    /// One offer comes to the listener of the broker, or else a status when the wish has run out.
    void wishForOffer(const std::string &model);
    static bool isOffer(const BrokerMessage &message);

    // Each takes the reply subject of an offer. One that gets neither soon goes to another worker.
    void remove(const std::string &receipt);
    void putBack(const std::string &receipt);

private:
    void create(const std::string &subject, const std::string &description, int triesLeft,
                const Continuation &then);

    Broker &m_broker;
};

} // namespace cw

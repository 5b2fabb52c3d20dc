#pragma once

#include "core/engine/pool_runner.h"
#include "core/engine/retry_policy.h"
#include "core/queue/work_queue.h"
#include "core/service/worker/assignment.h"

namespace cw {

/// Takes attempts from the queue and puts them to the model of its own settings. It keeps nothing on disk.
class Worker : public QObject
{
    Q_OBJECT

public:
    /// Refuses settings with no broker, and a missing or malformed key.
    static Result<std::unique_ptr<Worker>> create(const Settings &settings, const ModelProfile &model,
                                                  const QString &key);

    Worker(const Settings &settings, BrokerOptions options, std::string modelName,
           const std::shared_ptr<const Model> &model);

    /// Takes nothing more, and ends once what it has is delivered.
    void leave();

signals:
    /// For whoever runs it. Neither holds any text of a document.
    void noticed(const QString &message);
    void answered(const QString &message);

    /// An error if the broker has never been reached, or has turned it away.
    void ended(const std::optional<cw::Error> &error);

private:
    using Claim = std::int64_t;

    void openQueue();
    void noteOutage(const Error &error);
    void receive(const BrokerMessage &message);
    void accept(const BrokerMessage &message);
    void tick();
    void proceed();
    bool wantsWork() const;

    void report(Claim claim);
    void follow(Claim claim, const BrokerResponse &response, bool wasFinal);
    void call(Claim claim);
    void takeReply(Claim claim, Reply reply);
    void rest(const Fault &fault);
    void drop(Claim claim);
    Millis patienceFor(const Assignment &assignment) const;
    void end(const std::optional<Error> &error);

    std::string m_model;
    int m_capacity;
    Millis m_patience;
    RetryPolicy m_retry;
    std::map<Claim, Assignment> m_assignments;
    Claim m_lastClaim = 0;

    bool m_isOpening = false;
    bool m_isOpen = false;
    bool m_wasEverOpen = false;
    QString m_outage;                     ///< As it was last told.
    std::optional<QDeadlineTimer> m_wish; ///< By when the broker must have answered it.
    int m_restsInARow = 0;
    QDeadlineTimer m_rest{0};
    bool m_isLeaving = false;
    bool m_hasEnded = false;

    QTimer m_ticker;
    Broker m_broker;
    WorkQueue m_queue;
    WorkerIdentity m_identity;
    PoolRunner m_runner;
};

} // namespace cw

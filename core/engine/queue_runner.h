#pragma once

#include "core/engine/attempt_runner.h"
#include "core/engine/worker_roster.h"
#include "core/queue/work_queue.h"

#include <QElapsedTimer>

namespace cw {

/// Offers each call to the workers behind a broker. An attempt is granted to one worker, once. If that worker
/// is lost the attempt ends with a fault, so that the next is the scheduler's to admit and to put in the
/// ledger.
///
/// A worker's silence is counted in rounds: a roll call each second, which ends when the broker has echoed
/// it. So no worker is blamed for a time in which the broker, the network or this process stood still.
class QueueRunner final : public AttemptRunner
{
public:
    QueueRunner(BrokerOptions options, const Recipe &recipe);
    ~QueueRunner() override;
    Q_DISABLE_COPY_MOVE(QueueRunner)

    void setObserver(const Observer &observer) override { m_observer = observer; }
    void start(Call call, TextHandler onText, ReplyHandler onReply) override;
    void setHolding(bool isHolding) override;
    void cancelAll() override;

private:
    struct Grant
    {
        WorkerIdentity worker;
        std::int64_t claim = 0;
        QElapsedTimer age;
        std::string text;
    };

    struct RemoteCall
    {
        std::string model;
        std::string offer;
        TextHandler onText;
        ReplyHandler onReply;
        std::optional<Grant> grant;
        int quietRounds = 0; ///< Since its worker reported, or in which it waited beside an idle worker.
    };

    void openQueue();
    void noteOpened();
    void noteOutage(const Error &error);
    void sendOffer(int attempt);

    void receive(const BrokerMessage &message);
    Directive takeReport(WorkerReport report);
    Directive takeReply(int attempt, Reply reply);

    void tick();
    void endRound();
    void watchForWorkers();
    void changeState(QueueState state, const QString &message);

    void giveUp(const QString &reason);
    void turnAway();
    void breakOff(int attempt, Fault fault);
    void finish(int attempt, Reply reply);
    std::vector<int> attemptsWhere(const std::function<bool(const RemoteCall &)> &matches) const;

    std::map<Stage, std::string> m_queueNames;
    int m_roundsUntilLost;
    Millis m_patience;
    std::int64_t m_mostAtOnce;
    Observer m_observer;
    WorkerRoster m_roster;
    std::map<int, RemoteCall> m_calls; ///< By attempt.

    bool m_isOpening = false;
    bool m_isOpen = false;
    bool m_wasEverOpen = false;
    bool m_isInRound = false;
    int m_rounds = 0; ///< Since the queue was opened.
    QueueState m_state = QueueState::Flowing;
    QElapsedTimer m_stateAge;
    bool m_isHolding = false;
    bool m_hasToldOfCapacity = false;
    std::optional<Fault> m_ending; ///< What every call ends with from now on.

    QTimer m_ticker;
    Broker m_broker;
    WorkQueue m_queue;
};

} // namespace cw

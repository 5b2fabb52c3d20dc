#pragma once

#include "core/engine/run_order.h"
#include "core/store/store.h"

#include <QObject>

namespace cw {

/// One session, as the window and the command line see it. Nothing here blocks: runs have threads of their own.
/// Destroying it cancels its run, and waits the moment that it takes to store the ledger.
class Session : public QObject
{
    Q_OBJECT

public:
    Session(std::shared_ptr<Store> store, HeldSession held, QObject *parent = nullptr);
    ~Session() override;

    const SessionState &state() const;

    /// From a successful run() until runEnded().
    bool isBusy() const;

    /// Starts, resumes, retries the failed, tries one chunk or runs some again. An error means nothing was sent.
    Result<> run(const RunOrder &order);
    void pause();
    void unpause();
    void cancel();

    // Review. Each is refused while the session is busy, and is announced by events once it is stored.
    QFuture<Result<>> editAnswer(StepId step, const QString &text);
    QFuture<Result<>> acceptAnswer(StepId step);
    QFuture<Result<>> pickAttempt(int attempt);

signals:
    /// state() already holds the event.
    void eventOccurred(const cw::RunEvent &event);

    /// After the last event of a run, once its webhooks have been delivered.
    void runEnded();
};

} // namespace cw

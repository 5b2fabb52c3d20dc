#pragma once

#include "core/engine/revision.h"
#include "core/project/review.h"
#include "core/project/run_order.h"
#include "core/store/store.h"

#include <QObject>
#include <QPromise>
#include <QTimer>

namespace cw {

class RunThread;

/// Stores a job as a new session, unless a run of it with that key would be refused.
QFuture<Result<HeldSession>> createSession(Store &store, std::shared_ptr<const Job> job, const QString &key,
                                           SessionPurpose purpose = SessionPurpose::Run,
                                           ProjectId project = noProject);

/// One session, as the window, the command line and the server see it. Nothing here blocks: runs have threads
/// of their own. Destroying it leaves its run, and waits the moment that it takes to store the ledger.
class Session : public QObject
{
    Q_OBJECT

public:
    Session(std::shared_ptr<Store> store, HeldSession held, QObject *parent = nullptr);
    ~Session() override;

    const SessionState &state() const { return m_state; }

    /// From a successful run() until runEnded().
    bool isBusy() const { return m_run != nullptr; }

    /// Starts, resumes, retries the failed, tries one chunk or runs some again. An error means nothing was
    /// sent.
    Result<> run(const RunOrder &order);
    void pause();
    void unpause();
    void cancel();

    /// Cancels all but the batches, which a later run collects.
    void leave();

    /// Takes them at any time. Typing is stored after a moment, and all else at once.
    void revise(std::vector<Revision> revisions);
    const Revisions &unstoredRevisions() const { return m_revisions; }

    /// Calls back once there is no revision that could be stored now, which may be at once.
    void whenSaved(QObject *context, const std::function<void()> &then);

    // Other reviews. Each is refused while the session is busy or saving, and is announced by events once it
    // is stored.
    QFuture<Result<>> editAnswer(StepId step, const QString &text);
    QFuture<Result<>> acceptAnswer(StepId step);
    QFuture<Result<>> pickAttempt(int attempt);

    QFuture<Result<>> discardDecisions(StepId step);

signals:
    /// state() already holds the event.
    void eventOccurred(const cw::RunEvent &event);

    /// After the last event of a run, once its webhooks have been delivered.
    void runEnded();

    void saved();

    /// The revisions are kept, and tried again with the next.
    void saveFailed(const cw::Error &error);

private:
    using ReviewPromise = std::shared_ptr<QPromise<Result<>>>;

    Result<> checkAtRest() const;
    void take(const RunEvent &event);
    void save();
    QFuture<Result<>> review(const std::function<void(const ReviewPromise &)> &begin);
    void storeReview(Result<Commit> commit, const ReviewPromise &promise);

    std::shared_ptr<Store> m_store;
    std::shared_ptr<SessionLock> m_lock;
    SessionState m_state;
    bool m_isReviewing = false;
    Revisions m_revisions;
    int m_lastRevision = 0;
    int m_lastHandedToRun = 0;
    QTimer m_saveTimer;
    std::unique_ptr<RunThread> m_run; ///< Last, so that the lock outlives the run.
};

} // namespace cw

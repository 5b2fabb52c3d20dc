#pragma once

#include "core/engine/pool_runner.h"
#include "core/engine/revision.h"
#include "core/engine/run_scope.h"
#include "core/store/store.h"

#include <QThread>

namespace cw {

/// Everything that a run needs, as values that can cross to its thread.
struct RunSetup
{
    std::shared_ptr<Store> store;
    SessionState state;
    std::shared_ptr<const Job> job;
    Answerers answerers;
    RunScope scope;
};

/// Runs a scheduler, with its workers, log and webhooks, on a thread of its own. It is itself used from the
/// thread that made it, and its signals are to be connected as queued.
class RunThread : public QObject
{
    Q_OBJECT

public:
    explicit RunThread(QObject *parent = nullptr);
    /// Leaves the run and waits for it.
    ~RunThread() override;

    void start(RunSetup setup);
    void setPaused(bool paused);
    void cancel();
    void leave();
    void revise(Revisions revisions);

signals:
    void eventOccurred(const cw::RunEvent &event);
    void ended();

private:
    class Private;

    void post(std::function<void(Private &)> command);

    QThread m_thread;
    QObject m_inbox;                    ///< Lives on the thread.
    std::unique_ptr<Private> m_private; ///< Made, used and destroyed on the thread.
};

} // namespace cw

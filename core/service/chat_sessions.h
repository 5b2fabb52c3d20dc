#pragma once

#include "core/store/store.h"

#include <QObject>

namespace cw {

/// Runs the jobs of other threads, each as a session on its own thread, whose event loop has to go on until
/// every run() has returned.
class ChatSessions : public QObject
{
    Q_OBJECT

public:
    ChatSessions(std::shared_ptr<Store> store, QString apiKey, QObject *parent = nullptr);

    /// Blocks until the run has ended. It is cancelled once isWanted(), which is asked now and then, says no.
    Result<SessionState> run(Job job, const std::function<bool()> &isWanted);

private:
    struct PendingRun;

    void begin(const std::shared_ptr<PendingRun> &pending, Result<HeldSession> held);

    std::shared_ptr<Store> m_store;
    QString m_apiKey;
};

} // namespace cw

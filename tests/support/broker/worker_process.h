#pragma once

#include "tests/support/broker/test_broker.h"
#include "tests/support/server/model_server.h"

namespace cw::test {

/// The real `chunkwright-cli worker`. It is killed with its owner.
class WorkerProcess
{
public:
    WorkerProcess(const QStringList &arguments, const QProcessEnvironment &environment);

    /// Returns once it takes work, for the server's "test-model". The settings are `key=value`.
    WorkerProcess(const TestBroker &broker, const ModelServer &server, const char *name, int atOnce,
                  const QStringList &settings = {},
                  const QProcessEnvironment &environment = QProcessEnvironment::systemEnvironment());
    ~WorkerProcess();
    Q_DISABLE_COPY_MOVE(WorkerProcess)

    void send(int signal) const;
    const QString &messages();
    [[nodiscard]] bool says(const char *words);

    /// Waits for its end.
    int exitStatus();

private:
    QProcess m_process;
    QByteArray m_bytes;
    QString m_messages;
};

} // namespace cw::test

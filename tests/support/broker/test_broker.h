#pragma once

#include "core/queue/connection.h"
#include "tests/support/testing.h"

#include <QProcess>
#include <QTemporaryDir>

namespace cw::test {

/// A real nats-server on a loopback port of its own choosing.
class TestBroker
{
public:
    /// The lines are those of its configuration file.
    explicit TestBroker(std::string_view configuration = {}, bool hasJetStream = true);
    ~TestBroker();
    Q_DISABLE_COPY_MOVE(TestBroker)

    int port() const { return m_port; }
    QString address() const { return u"nats://127.0.0.1:%1"_s.arg(m_port); }
    QString setting() const { return "--set=execution.queue="_L1 + address(); }
    BrokerOptions options() const { return {.url = QUrl(address())}; }
    qint64 processId() const { return m_process.processId(); }

    /// With no warning to its clients.
    void kill();
    /// On the same port as before.
    void start();

private:
    bool tryToStart();

    QTemporaryDir m_folder;
    bool m_hasJetStream;
    int m_port = -1;
    QProcess m_process;
};

/// Runs the event loop until the condition holds, for as long as a loaded machine could need.
[[nodiscard]] bool eventually(const std::function<bool()> &condition);

} // namespace cw::test

#define CW_SKIP_WITHOUT_NATS()                                                                               \
    do {                                                                                                     \
        if (!cw::checkBrokerSupport())                                                                       \
            QSKIP("This build has no libnats.");                                                             \
    } while (false)

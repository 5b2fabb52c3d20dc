#include "tests/support/broker/test_broker.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace cw::test {

TestBroker::TestBroker(std::string_view configuration, bool hasJetStream)
    : m_hasJetStream(hasJetStream)
{
    writeFixture(m_folder.filePath(u"broker.conf"_s),
                 "server_name: test\n" + std::string(configuration) + '\n');
    start();
}

TestBroker::~TestBroker()
{
    kill();
}

void TestBroker::kill()
{
    m_process.kill();
    m_process.waitForFinished();
}

void TestBroker::start()
{
    // Another test may have the port for a moment.
    if (!eventually([this] { return tryToStart(); }))
        qFatal("nats-server does not start: %s", readFixture(m_folder.filePath(u"log"_s)).c_str());
}

bool TestBroker::tryToStart()
{
    // Debian keeps it where only root's PATH looks.
    QString program = QStandardPaths::findExecutable(u"nats-server"_s);
    if (program.isEmpty())
        program = u"/usr/sbin/nats-server"_s;
    QStringList arguments{u"-c"_s,        u"broker.conf"_s, u"-a"_s,
                          u"127.0.0.1"_s, u"-p"_s,          QString::number(m_port)};
    if (m_hasJetStream)
        arguments << u"-js"_s << u"-sd"_s << m_folder.path();
    const QString logFile = m_folder.filePath(u"log"_s);
    m_process.setWorkingDirectory(m_folder.path());
    m_process.setStandardErrorFile(logFile);
    m_process.start(program, arguments);
    if (!m_process.waitForStarted())
        qFatal("nats-server is not installed; ./dev test installs it.");

    QString log;
    const auto isReady = [&] {
        log = toQString(readFixture(logFile));
        return log.contains("Server is ready"_L1);
    };
    if (!eventually([&] { return isReady() || m_process.state() == QProcess::NotRunning; }) || !isReady())
        return false;
    static const QRegularExpression listening(uR"(client connections on 127\.0\.0\.1:(\d+))"_s);
    m_port = listening.match(log).captured(1).toInt();
    return true;
}

bool eventually(const std::function<bool()> &condition)
{
    // QTest::qWaitFor() asks again after a success.
    bool holds = false;
    return QTest::qWaitFor([&] { return holds = holds || condition(); }, 90'000);
}

} // namespace cw::test

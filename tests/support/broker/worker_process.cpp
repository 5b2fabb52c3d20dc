#include "tests/support/broker/worker_process.h"

#include <csignal>

namespace cw::test {
namespace {

QStringList workerArguments(const TestBroker &broker, const ModelServer &server, const char *name, int atOnce,
                            QStringList settings)
{
    QStringList arguments = server.arguments(Protocol::OpenAi) << broker.setting();
    settings << "execution.worker.name="_L1 + QLatin1StringView(name)
             << u"execution.max_parallel_chunks=%1"_s.arg(atOnce);
    for (const QString &setting : std::as_const(settings))
        arguments << "--set="_L1 + setting;
    return arguments;
}

} // namespace

WorkerProcess::WorkerProcess(const QStringList &arguments, const QProcessEnvironment &environment)
{
    m_process.setProcessEnvironment(environment);
    m_process.start(QCoreApplication::applicationDirPath() + "/chunkwright-cli"_L1,
                    QStringList(u"worker"_s) + arguments);
    m_process.waitForStarted();
}

WorkerProcess::WorkerProcess(const TestBroker &broker, const ModelServer &server, const char *name,
                             int atOnce, const QStringList &settings, const QProcessEnvironment &environment)
    : WorkerProcess(workerArguments(broker, server, name, atOnce, settings), environment)
{
    if (!says("serves"))
        qFatal("The worker did not start: %s", qPrintable(messages()));
}

WorkerProcess::~WorkerProcess()
{
    m_process.kill();
    m_process.waitForFinished();
}

void WorkerProcess::send(int signal) const
{
    if (m_process.processId() > 0)
        kill(static_cast<pid_t>(m_process.processId()), signal);
}

const QString &WorkerProcess::messages()
{
    m_bytes += m_process.readAllStandardError();
    return m_messages = QString::fromUtf8(m_bytes);
}

bool WorkerProcess::says(const char *words)
{
    const auto hasSaid = [&] { return messages().contains(QString::fromUtf8(words)); };
    return eventually([&] { return hasSaid() || m_process.state() == QProcess::NotRunning; }) && hasSaid();
}

int WorkerProcess::exitStatus()
{
    const bool hasEnded = eventually([this] { return m_process.state() == QProcess::NotRunning; });
    return hasEnded && m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
}

} // namespace cw::test

#pragma once

#include "tests/cli/command_line.h"
#include "tests/support/broker/worker_process.h"

#include <nlohmann/json.hpp>

namespace cw::test {

/// A priced rewrite by "test-model" through a queue, on a command line that has no key.
class QueuedRun
{
public:
    QueuedRun(QString brokerAddress, std::string source);
    ~QueuedRun();
    Q_DISABLE_COPY_MOVE(QueuedRun)

    /// The words are added to the command.
    void start(std::string_view words = {});
    void resume(std::string_view words = {});
    void send(int signal) const;
    [[nodiscard]] bool says(const char *words);

    /// Waits for the end, and gives the exit status.
    int finish();

    const QString &messages() const { return m_messages; }
    bool isExact() const { return cli.read("out.txt") == shouted(m_source); }
    std::int64_t reported(std::string_view path) const;

    /// The chunks whose last attempt each worker took.
    std::map<std::string, int> chunksByWorker() const;

    /// The logged ends of attempts that were not accepted.
    int attemptsEndedBy(std::string_view cause) const;

    CommandLine cli;

private:
    QString m_address;
    ModelServer m_ownModel; ///< It refuses everything, so a run that sent a request itself would fail.
    std::string m_source;
    std::unique_ptr<QProcess> m_process;
    QString m_messages;
};

/// Shouts after that time.
Script shoutingAfter(Millis latency);

Response hangingInStream(const SeenRequest &request);

[[nodiscard]] bool receives(const ModelServer &server, int requests);

} // namespace cw::test

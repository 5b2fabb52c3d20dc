#include "tests/queue/queued_run.h"

#include <csignal>

namespace cw::test {

QueuedRun::QueuedRun(QString brokerAddress, std::string source)
    : m_address(std::move(brokerAddress))
    , m_ownModel([](const SeenRequest &) { return Response{.text = "Not here.", .status = 401}; })
    , m_source(std::move(source))
{
    cli.write("in.txt", m_source);
}

QueuedRun::~QueuedRun()
{
    if (m_process) {
        m_process->kill();
        m_process->waitForFinished();
    }
}

void QueuedRun::start(std::string_view words)
{
    std::string command =
        "run in.txt -o out.txt --report report.json --set execution.queue=" + m_address.toStdString();
    command += " --set model.base_url=" + m_ownModel.address(Protocol::OpenAi).toStdString();
    for (const char *setting :
         {"task.kind=rewrite", "task.template={{text}}", "model.provider=openai", "model.name=test-model",
          "model.tokenizer=o200k_base", "model.price.input=1", "model.price.output=2", "chunking.size=200",
          "execution.retry.initial_delay_ms=5"})
        command += std::string(" --set ") + setting;
    m_messages.clear();
    m_process = cli.start(command + ' ' + std::string(words));
}

void QueuedRun::resume(std::string_view words)
{
    m_messages.clear();
    m_process = cli.start("resume --last -o out.txt --report report.json " + std::string(words));
}

void QueuedRun::send(int signal) const
{
    if (m_process->processId() > 0)
        kill(static_cast<pid_t>(m_process->processId()), signal);
}

bool QueuedRun::says(const char *words)
{
    const auto hasSaid = [&] {
        m_messages += QString::fromUtf8(m_process->readAllStandardError());
        return m_messages.contains(QString::fromUtf8(words));
    };
    return eventually([&] { return hasSaid() || m_process->state() == QProcess::NotRunning; }) && hasSaid();
}

int QueuedRun::finish()
{
    const CommandOutcome outcome = CommandLine::finish(*m_process);
    m_messages += outcome.messages;
    return outcome.status;
}

std::int64_t QueuedRun::reported(std::string_view path) const
{
    return integerAt(cli.readJson("report.json"), path).value_or(-1);
}

std::map<std::string, int> QueuedRun::chunksByWorker() const
{
    std::map<std::string, int> counts;
    const Json report = cli.readJson("report.json");
    for (const Json &chunk : valueAt(report, "chunks"))
        ++counts[stringAt(chunk, "api/worker")];
    return counts;
}

int QueuedRun::attemptsEndedBy(std::string_view cause) const
{
    int count = 0;
    for (const QFileInfo &file : QDir(cli.path("store/logs")).entryInfoList(QDir::Files)) {
        for (const QByteArray &line : toByteArray(readFixture(file.filePath())).split('\n'))
            count += stringAt(parseJson(viewOf(line)).value_or(Json()), "data/cause") == cause ? 1 : 0;
    }
    return count;
}

Script shoutingAfter(Millis latency)
{
    return [latency](const SeenRequest &request) {
        Response response = shout(request);
        response.latency = latency;
        return response;
    };
}

Response hangingInStream(const SeenRequest &request)
{
    Response response = shout(request);
    response.pieceBytes = 40;
    response.mishap = Mishap::HangInStream;
    return response;
}

bool receives(const ModelServer &server, int requests)
{
    return eventually([&] { return server.record().scripted >= requests; });
}

} // namespace cw::test

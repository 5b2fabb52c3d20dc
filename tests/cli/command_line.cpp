#include "tests/cli/command_line.h"

#include "tests/support/testing.h"

#include <QDir>
#include <QSignalSpy>

#include <nlohmann/json.hpp>

namespace cw::test {

Json CommandOutcome::json() const
{
    return parseJson(output).value_or(Json());
}

CommandLine::CommandLine()
{
    environment.insert(u"CHUNK_BASE_PATH"_s, path("store"));
}

CommandOutcome CommandLine::run(std::string_view words, const QStringList &more, const QByteArray &input)
{
    const auto process = start(words, more);
    process->write(input);
    process->closeWriteChannel();
    return finish(*process);
}

std::unique_ptr<QProcess> CommandLine::start(std::string_view words, const QStringList &more,
                                             int fileKibibytes)
{
    QStringList command = QStringList(QCoreApplication::applicationDirPath() + "/chunkwright-cli"_L1)
                          + toQString(words).split(u' ', Qt::SkipEmptyParts) + more;
    if (fileKibibytes > 0)
        command = QStringList{u"prlimit"_s, u"--fsize=%1"_s.arg(fileKibibytes * 1024)} + command;
    if (heedsPermissions && QFileInfo(m_folder.path()).ownerId() == 0)
        command = QStringList{u"setpriv"_s, u"--bounding-set=-dac_override,-dac_read_search"_s,
                              u"--inh-caps=-all"_s}
                  + command;
    auto process = std::make_unique<QProcess>();
    process->setWorkingDirectory(m_folder.path());
    process->setProcessEnvironment(environment);
    const QString program = command.takeFirst();
    process->start(program, command);
    process->waitForStarted();
    return process;
}

CommandOutcome CommandLine::finish(QProcess &process)
{
    const bool ended =
        process.state() == QProcess::NotRunning || QSignalSpy(&process, &QProcess::finished).wait(300'000);
    return {ended && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), QString::fromUtf8(process.readAllStandardError())};
}

void CommandLine::write(const char *name, std::string_view bytes) const
{
    QFileInfo(path(name)).dir().mkpath(u"."_s);
    writeFixture(path(name), bytes);
}

std::string CommandLine::read(const char *name) const
{
    return readFixture(path(name));
}

Json CommandLine::readJson(const char *name) const
{
    return must(parseJson(read(name)));
}

QStringList rewriteThrough(const ModelServer &server, Protocol protocol)
{
    QStringList arguments = server.arguments(protocol);
    for (const char *setting :
         {"task.kind=rewrite", "task.template={{text}}", "model.tokenizer=o200k_base", "model.price.input=1",
          "model.price.output=2", "execution.retry.initial_delay_ms=5"}) {
        arguments << u"--set"_s << QLatin1StringView(setting);
    }
    return arguments;
}

Response shout(const SeenRequest &request)
{
    return {.text = toQString(request.user).trimmed().toUpper().toStdString(), .pieceBytes = 1500};
}

std::string shouted(std::string_view bytes)
{
    return toQString(bytes).toUpper().toStdString();
}

} // namespace cw::test

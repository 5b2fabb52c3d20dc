#pragma once

#include "core/base/json.h"
#include "tests/support/server/model_server.h"

#include <QProcess>
#include <QTemporaryDir>

namespace cw::test {

struct CommandOutcome
{
    int status = -1; ///< Stays -1 if the program was killed or did not end.
    std::string output;
    QString messages;

    Json json() const;
};

/// Runs the real chunkwright-cli in a folder of its own, which also holds its store.
class CommandLine
{
public:
    CommandLine();

    /// The words are split at spaces. The event loop goes on while the program runs.
    CommandOutcome run(std::string_view words, const QStringList &more = {}, const QByteArray &input = {});

    /// The same in two steps. The limit is on the size of any file that the program writes.
    std::unique_ptr<QProcess> start(std::string_view words, const QStringList &more = {},
                                    int fileKibibytes = 0);
    static CommandOutcome finish(QProcess &process);

    QString path(const char *name) const { return m_folder.filePath(QLatin1StringView(name)); }
    void write(const char *name, std::string_view bytes) const;
    std::string read(const char *name) const;
    Json readJson(const char *name) const;

    /// Where the tests run as root, the program is started without the right to ignore permissions.
    bool heedsPermissions = false;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();

private:
    QTemporaryDir m_folder;
};

/// Arguments for a priced rewrite whose prompt is the bare chunk, with short waits between attempts.
QStringList rewriteThrough(const ModelServer &server, Protocol protocol = Protocol::OpenAi);

/// Upper-cases by Unicode's rules, and trims.
Response shout(const SeenRequest &request);
std::string shouted(std::string_view bytes);

} // namespace cw::test

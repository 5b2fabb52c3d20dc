#pragma once

#include "core/config/settings.h"
#include "tests/support/server/batch_counter.h"
#include "tests/support/server/script.h"

#include <QThread>

#include <mutex>

namespace cw::test {

inline constexpr std::array remoteProtocols{Protocol::OpenAi, Protocol::Anthropic, Protocol::Gemini,
                                            Protocol::Ollama};

/// The value of model.provider.
const char *providerName(Protocol protocol);

/// What the server has done so far.
struct ServerRecord
{
    std::vector<SeenRequest> requests; ///< Rejected ones too.
    int scripted = 0;
    int rejected = 0;
    int connections = 0;
    int inFlight = 0;
    int peakConcurrency = 0;
    Usage bill;      ///< The sum of the final usage that was reported.
    Usage batchBill; ///< The same for batches, which cost half.
    int batches = 0;
    int textsKept = 0; ///< Of batches.
};

/// A model server on loopback that speaks all four protocols over real HTTP, and rejects what the real
/// services would. It has a thread of its own, so a test may block or wait for a child process.
class ModelServer
{
public:
    explicit ModelServer(Script script, ServerOptions options = {});
    ~ModelServer();
    Q_DISABLE_COPY_MOVE(ModelServer)

    /// The value of model.base_url.
    QString address(Protocol protocol) const;

    /// Provider, address and model, as settings or as `--set` arguments.
    Settings settings(Protocol protocol, const QString &model = QStringLiteral("test-model")) const;
    QStringList arguments(Protocol protocol, const QString &model = QStringLiteral("test-model")) const;

    void setScript(Script script);
    void setBatchConduct(const BatchConduct &conduct);
    ServerRecord record() const;

private:
    OutgoingResponse serve(IncomingRequest incoming);
    OutgoingResponse serveBatch(Protocol protocol, const IncomingRequest &incoming);
    Response answerItem(SeenRequest &item);
    OutgoingResponse play(const Script &script, const SeenRequest &request);

    const ServerOptions m_options;
    QThread m_thread;
    quint16 m_port = 0;
    mutable std::mutex m_mutex; ///< Guards all below.
    std::shared_ptr<const Script> m_script;
    ServerRecord m_record;
    BatchConduct m_conduct;
    BatchCounter m_batches{[this](SeenRequest &item) { return answerItem(item); }};
};

} // namespace cw::test

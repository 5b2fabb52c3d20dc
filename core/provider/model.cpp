#include "core/provider/model.h"

#include "core/base/clock.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/provider/built_in_models.h"
#include "core/provider/embedding_wire.h"
#include "core/provider/faults.h"
#include "core/provider/local/llama_server.h"
#include "core/provider/quota_headers.h"
#include "core/provider/stream_parser.h"

#include <QElapsedTimer>

#include <atomic>

namespace cw {
namespace {

/// A queued request is kept alive with comments. This many silences' worth of nothing else is a timeout.
constexpr int silencesOfKeepAlive = 10;

/// Hands the text of one stream to its reader as the bytes come.
class Relay
{
public:
    Relay(const Wire &wire, const TextSink &sink, Millis silenceLimit)
        : m_parser(wire)
        , m_sink(sink)
        , m_longestStall(silenceLimit * silencesOfKeepAlive)
    {
        m_stopwatch.start();
    }

    SinkAction take(std::string_view bytes)
    {
        m_parser.feed(bytes);
        passOn();
        m_hasStalled = elapsed() - m_lastProgress > m_longestStall;
        if (m_parser.state().isComplete && !m_parser.hasFailed())
            return SinkAction::Drain;
        return m_parser.hasFailed() || m_readerHasLeft || m_hasStalled ? SinkAction::Abort
                                                                       : SinkAction::Continue;
    }

    Reply finish(const HttpOutcome &outcome, const FaultExplainer &explainer)
    {
        m_parser.finish();
        passOn();
        Reply reply = m_parser.reply(explainer, outcome);
        reply.mayBeBilled = outcome.wasSent && !outcome.isRefusal();
        reply.latency = elapsed();
        reply.firstToken = m_firstToken;
        if (m_readerHasLeft) {
            reply.fault.reset();
            reply.stop = StopReason::StoppedByReader;
        } else if (!reply.fault && reply.stop == StopReason::None) {
            reply.fault = faultOfBrokenReply(outcome, explainer);
        }

        std::string id = m_parser.state().requestId;
        for (const char *name : {"x-request-id", "request-id", "apim-request-id", "x-generation-id"}) {
            if (id.empty())
                id = outcome.headers.value(name).toStdString();
        }
        if (!id.empty())
            reply.requestId = explainer.quote(id);
        return reply;
    }

private:
    Millis elapsed() const { return Millis(m_stopwatch.elapsed()); }

    void passOn()
    {
        const StreamState &state = m_parser.state();
        const std::size_t progress = state.text.size() + state.reasoning.size();
        if (std::exchange(m_progress, progress) == progress)
            return;
        m_lastProgress = elapsed();
        m_firstToken = m_firstToken.value_or(m_lastProgress);
        const auto delta = std::string_view(state.text).substr(std::exchange(m_passedOn, state.text.size()));
        if (!delta.empty() && m_sink && !m_readerHasLeft)
            m_readerHasLeft = !m_sink(delta);
    }

    Fault faultOfBrokenReply(const HttpOutcome &outcome, const FaultExplainer &explainer) const
    {
        if (!outcome.isRefusal() && outcome.headers.value("content-type").startsWith("text/html"))
            return explainer.ofForeignReply();
        if (m_parser.isGarbled())
            return explainer.ofGarbledEvent();
        return explainer.ofTransfer(m_hasStalled ? HttpOutcome{.ending = HttpEnding::Silent} : outcome);
    }

    StreamParser m_parser;
    const TextSink &m_sink;
    Millis m_longestStall;
    QElapsedTimer m_stopwatch;
    std::optional<Millis> m_firstToken;
    Millis m_lastProgress{0};
    std::size_t m_progress = 0;
    std::size_t m_passedOn = 0;
    bool m_readerHasLeft = false;
    bool m_hasStalled = false;
};

class RemoteModel final : public Model
{
public:
    RemoteModel(const ModelProfile &profile, const QByteArray &key)
        : m_profile(profile)
        , m_key(key)
        , m_limits{profile.silenceLimit, profile.maxReplyBytes}
        , m_explainer(profile, QString::fromLatin1(key), m_limits)
    {}

    Reply complete(const Request &request, const TextSink &sink, std::stop_token stop) const override
    {
        if (request.embedding)
            return embed(request, stop);
        ModelProfile profile = m_profile;
        profile.dialect.marksCache = profile.dialect.marksCache || m_billsCacheWrites;
        const Wire &wire = wireOf(profile);
        Relay relay(wire, sink, m_limits.silence);
        const HttpOutcome outcome = transfer(
            wire.chatRequest(profile, m_key, request), m_limits,
            [&relay](std::string_view bytes) { return relay.take(bytes); }, stop);
        Reply reply = relay.finish(outcome, m_explainer);
        reply.quota = quotaIn(outcome.headers, m_profile.connection, wallTime());
        if (profile.dialect.isOpenAis && reply.usage && reply.usage->cacheWrite > Tokens(0))
            m_billsCacheWrites = true;
        return reply;
    }

    std::unique_ptr<BatchService> batches() const override { return createBatchService(m_profile, m_key); }

private:
    Reply embed(const Request &request, const std::stop_token &stop) const
    {
        QElapsedTimer stopwatch;
        stopwatch.start();
        const WholeResponse response = fetch(embeddingRequest(m_profile, m_key, request), m_limits, stop);
        Reply reply{.mayBeBilled = response.outcome.wasSent && !response.outcome.isRefusal(),
                    .quota = quotaIn(response.outcome.headers, m_profile.connection, wallTime()),
                    .latency = Millis(stopwatch.elapsed())};
        auto read = readEmbeddings(m_profile.protocol, parseJson(response.body).value_or(Json()),
                                   request.passages.size());
        if (!read) {
            reply.fault =
                response.isGood() ? m_explainer.ofForeignReply() : m_explainer.ofTransfer(response.outcome);
            return reply;
        }
        reply.stop = StopReason::Finished;
        reply.vectors = std::move(read->vectors);
        reply.usageIsFinal = read->tokens > Tokens(0);
        if (reply.usageIsFinal)
            reply.usage = Usage{.input = *read->tokens};
        return reply;
    }

    ModelProfile m_profile;
    QByteArray m_key;
    HttpLimits m_limits;
    FaultExplainer m_explainer;

    /// As its replies show. The name of a deployment at Azure need not tell the model.
    mutable std::atomic<bool> m_billsCacheWrites = false;
};

/// The same through our own server, whose address changes with each start.
class ServedModel final : public Model
{
public:
    ServedModel(ModelProfile profile, std::shared_ptr<LlamaServer> server)
        : m_profile(std::move(profile))
        , m_server(std::move(server))
    {}

    Reply complete(const Request &request, const TextSink &sink, std::stop_token stop) const override
    {
        const auto access = m_server->lease(stop);
        if (!access)
            return {.fault = access.error()};
        ModelProfile profile = m_profile;
        profile.baseUrl = (*access)->baseUrl;
        Reply reply = RemoteModel(profile, (*access)->key).complete(request, sink, stop);
        if (reply.fault
            && (reply.fault->kind == FaultKind::Unreachable || reply.fault->kind == FaultKind::Interrupted))
            reply.fault->message =
                Tr::tr("llama.cpp has stopped, perhaps for lack of memory; the next try starts it again.");
        return reply;
    }

private:
    ModelProfile m_profile;
    std::shared_ptr<LlamaServer> m_server;
};

} // namespace

Result<std::shared_ptr<const Model>> createModel(const ModelProfile &profile, const QString &key)
{
    if (profile.isBuiltIn())
        return createBuiltInModel(profile);
    if (profile.local) {
        return LocalServers::instance()
            .serverFor(*profile.local)
            .map([&profile](const auto &server) -> std::shared_ptr<const Model> {
                return std::make_shared<const ServedModel>(profile, server);
            });
    }
    // That server has one model, and answers to any name.
    if (profile.name.isEmpty() && profile.connection != "llama.cpp"_L1) {
        return failure(ErrorKind::Input,
                       Tr::tr("No model is chosen for %1; set model.name to one that it offers.")
                           .arg(profile.displayName()));
    }
    const auto header = checkedKey(profile, key);
    if (!header)
        return failure(header);
    return std::make_shared<const RemoteModel>(profile, *header);
}

} // namespace cw

#include "tests/support/server/model_server.h"

#include "core/base/text.h"
#include "core/config/model_settings.h"
#include "tests/support/server/embedding_route.h"
#include "tests/support/server/request_reader.h"
#include "tests/support/server/response_writer.h"

#include <QNetworkProxy>
#include <QTcpServer>

namespace cw::test {
namespace {

void obeyOutputLimit(Response &response, const SeenRequest &request)
{
    if (!request.outputLimit)
        return;
    const Tokens room = std::max(Tokens(), *request.outputLimit - serverTokens(response.reasoning));
    if (const Tokens wanted = serverTokens(response.text); wanted > room) {
        const auto fitting =
            static_cast<std::size_t>(std::ssize(response.text) * room.count() / wanted.count());
        response.text.resize(codePointStart(response.text, fitting));
        response.stop = StopReason::OutputLimit;
    }
}

/// With the usage that is reported.
Response scriptedResponse(const Script &script, const SeenRequest &request)
{
    Response response = script(request);
    const bool isAnswer = response.status < 300 && !response.rawBody;
    if (isAnswer && !request.texts.empty()) {
        const Response vectors = embeddingsFor(request);
        response.rawBody = vectors.rawBody;
        response.usage = vectors.usage;
    } else if (isAnswer) {
        obeyOutputLimit(response, request);
    }
    if (!isAnswer || !response.reportsUsage || !request.wantsUsage) {
        response.usage.reset();
    } else if (!response.usage) {
        const Tokens reasoning = serverTokens(response.reasoning);
        response.usage = {.input = request.prompt,
                          .output = serverTokens(response.text) + reasoning,
                          .reasoning = reasoning};
    }
    return response;
}

} // namespace

const char *providerName(Protocol protocol)
{
    static constexpr std::array names{"offline", "echo", "openai", "anthropic", "gemini", "ollama"};
    return names.at(static_cast<std::size_t>(protocol));
}

ModelServer::ModelServer(Script script, ServerOptions options)
    : m_options(std::move(options))
    , m_script(std::make_shared<const Script>(std::move(script)))
{
    auto *listener = new QTcpServer;
    listener->setProxy(QNetworkProxy::NoProxy);
    listener->setListenBacklogSize(1024);
    listener->setMaxPendingConnections(1024);
    if (!listener->listen(QHostAddress::LocalHost))
        qFatal("%s", qPrintable(listener->errorString()));
    m_port = listener->serverPort();
    QObject::connect(listener, &QTcpServer::newConnection, listener, [this, listener] {
        while (QTcpSocket *socket = listener->nextPendingConnection()) {
            new HttpConnection(socket, [this](IncomingRequest request) { return serve(std::move(request)); });
            const std::scoped_lock lock(m_mutex);
            ++m_record.connections;
        }
    });
    QObject::connect(&m_thread, &QThread::finished, listener, &QObject::deleteLater);
    listener->moveToThread(&m_thread);
    m_thread.start();
}

ModelServer::~ModelServer()
{
    m_thread.quit();
    m_thread.wait();
}

QString ModelServer::address(Protocol protocol) const
{
    return u"http://127.0.0.1:%1%2"_s.arg(m_port).arg(protocol == Protocol::OpenAi ? "/v1"_L1 : ""_L1);
}

Settings ModelServer::settings(Protocol protocol, const QString &model) const
{
    Settings settings;
    if (!settings.set(keys::provider.name(), QString::fromLatin1(providerName(protocol)))
        || !settings.set(keys::baseUrl.name(), address(protocol))
        || !settings.set(keys::modelName.name(), model)) {
        qFatal("The server's own settings were refused.");
    }
    return settings;
}

QStringList ModelServer::arguments(Protocol protocol, const QString &model) const
{
    const Settings values = settings(protocol, model);
    QStringList arguments;
    for (const QString &key : values.keysThatAreSet())
        arguments << u"--set"_s << key + u'=' + values.value(key).toString();
    return arguments;
}

void ModelServer::setScript(Script script)
{
    const std::scoped_lock lock(m_mutex);
    m_script = std::make_shared<const Script>(std::move(script));
}

ServerRecord ModelServer::record() const
{
    const std::scoped_lock lock(m_mutex);
    return m_record;
}

OutgoingResponse ModelServer::serve(IncomingRequest incoming)
{
    if (incoming.target == "/health")
        return writeResponse(Protocol::OpenAi, {.rawBody = "{}"});
    if (const auto batcher = BatchCounter::protocolOf(incoming))
        return serveBatch(*batcher, incoming);

    const auto embedder = embeddingProtocolOf(incoming.target);
    const auto protocol = embedder ? embedder : protocolOf(incoming);
    auto rejection = protocol ? rejectionOfKey(incoming, *protocol, m_options)
                              : Response{.text = "Unknown path.", .status = 404};
    if (!rejection && incoming.method == "GET")
        return writeModelList(*protocol, m_options);
    if (!rejection && incoming.target == "/api/show")
        return writeResponse(*protocol, {.rawBody = toJsonText(m_options.account)});

    SeenRequest request{.protocol = protocol.value_or(Protocol::OpenAi),
                        .target = incoming.target,
                        .headers = incoming.headers,
                        .body = std::move(incoming.body)};
    if (!rejection)
        rejection = (embedder ? readEmbeddingRequest : readChatRequest)(request, m_options);
    std::shared_ptr<const Script> script;
    {
        const std::scoped_lock lock(m_mutex);
        script = m_script;
        if (rejection) {
            ++m_record.rejected;
        } else {
            request.number = ++m_record.scripted;
            m_record.peakConcurrency = std::max(m_record.peakConcurrency, ++m_record.inFlight);
        }
        if (m_options.keepsRequests)
            m_record.requests.push_back(request);
    }
    return rejection ? writeResponse(request.protocol, *rejection) : play(*script, request);
}

void ModelServer::setBatchConduct(const BatchConduct &conduct)
{
    const std::scoped_lock lock(m_mutex);
    m_conduct = conduct;
}

OutgoingResponse ModelServer::serveBatch(Protocol protocol, const IncomingRequest &incoming)
{
    if (const auto rejection = rejectionOfKey(incoming, protocol, m_options))
        return writeResponse(protocol, *rejection);
    const std::scoped_lock lock(m_mutex);
    OutgoingResponse response = m_batches.serve(protocol, incoming, m_conduct);
    m_record.batches = m_batches.batchesMade();
    m_record.textsKept = m_batches.textsKept();
    return response;
}

Response ModelServer::answerItem(SeenRequest &item)
{
    const auto rejection = readChatRequest(item, m_options);
    item.number = rejection ? 0 : ++m_record.scripted;
    m_record.requests.push_back(item);
    Response response = rejection ? *rejection : scriptedResponse(*m_script, item);
    m_record.batchBill += response.usage.value_or(Usage());
    return response;
}

OutgoingResponse ModelServer::play(const Script &script, const SeenRequest &request)
{
    const Response response = scriptedResponse(script, request);
    const Usage billed = response.mishap == Mishap::None ? response.usage.value_or(Usage()) : Usage();
    OutgoingResponse outgoing = writeResponse(request.protocol, response, request.usesResponses);
    outgoing.onOver = [this, billed](bool wasSentWhole) {
        const std::scoped_lock lock(m_mutex);
        --m_record.inFlight;
        if (wasSentWhole)
            m_record.bill += billed;
    };
    return outgoing;
}

} // namespace cw::test

#include "core/provider/remote_batches.h"

#include "core/base/tr.h"
#include "core/provider/stream_parser.h"
#include "core/provider/transport.h"

namespace cw {
namespace {

constexpr qint64 largestResults = qint64{4} << 30;

} // namespace

RemoteBatches::RemoteBatches(const ModelProfile &model, const QByteArray &key)
    : m_model(model)
    , m_key(key)
    , m_limits{std::min<Millis>(model.silenceLimit, std::chrono::minutes(10)), largestResults}
    , m_explainer(model, QString::fromLatin1(key), m_limits)
{}

std::size_t RemoteBatches::bytesOf(const Request &request) const
{
    constexpr std::size_t wrapping = 160;
    return toJsonText(bodyOf(request)).size() + wrapping;
}

void RemoteBatches::discard(const QStringList &traces, const std::stop_token &stop) const
{
    constexpr HttpLimits brief{Millis(10'000), 1 << 20};
    for (const QString &path : traces) {
        HttpRequest request = requestTo(path);
        request.method = "DELETE";
        fetch(request, brief, stop);
    }
}

HttpRequest RemoteBatches::requestTo(const QString &path, std::string body, const QString &query) const
{
    return {m_model.urlOf(path, query), wireOf(m_model).headers(m_model, m_key), std::move(body)};
}

OrFault<Json> RemoteBatches::call(const HttpRequest &request, std::string_view member,
                                  const std::stop_token &stop) const
{
    const WholeResponse response = fetch(request, m_limits, stop);
    if (!response.isGood())
        return tl::unexpected(m_explainer.ofTransfer(response.outcome));
    Json answer = parseJson(response.body).value_or(Json());
    if (!answer.is_object() || valueAt(answer, member).is_null())
        return tl::unexpected(m_explainer.ofForeignReply());
    return answer;
}

OrFault<> RemoteBatches::post(const QString &path, const std::stop_token &stop) const
{
    return call(requestTo(path, "{}"), {}, stop).map([](const Json &) {});
}

Submission RemoteBatches::create(const HttpRequest &request, std::string_view idName,
                                 const std::stop_token &stop) const
{
    const WholeResponse response = fetch(request, m_limits, stop);
    const HttpOutcome &outcome = response.outcome;
    std::string id = stringAt(parseJson(response.body).value_or(Json()), idName);
    if (!id.empty())
        return {.id = std::move(id)};

    // A gateway may give up on a request that the service behind it carries out.
    const bool wasRefused = outcome.isRefusal() && outcome.status < 500 && outcome.status != 408;
    return {.fault = response.isGood() ? m_explainer.ofForeignReply() : m_explainer.ofTransfer(outcome),
            .mayExist = outcome.wasSent && !wasRefused};
}

OrFault<bool> RemoteBatches::forEachLine(const HttpRequest &request,
                                         const std::function<void(const Json &)> &take,
                                         const std::stop_token &stop) const
{
    const WholeResponse response = fetch(request, m_limits, stop);
    if (!response.isGood())
        return tl::unexpected(m_explainer.ofTransfer(response.outcome));
    // One bad line costs only its own request. A bad last one may be a download that was cut off.
    bool endsWell = true;
    for (std::string_view rest = response.body; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        const auto json = parseJson(line);
        if (json)
            take(*json);
        endsWell = json || (endsWell && isBlank(line));
    }
    return endsWell;
}

Reply RemoteBatches::replyIn(const Json &body) const
{
    StreamParser parser(wireOf(m_model));
    parser.takeEvent(body);
    Reply reply = parser.reply(m_explainer, {});
    reply.mayBeBilled = true;
    if (!reply.fault && reply.stop == StopReason::None)
        reply.fault = m_explainer.ofGarbledEvent();
    return reply;
}

Reply RemoteBatches::failureIn(const Json &error, int httpStatus) const
{
    const std::string text = toJsonText(error);
    return {.fault = httpStatus >= 300 ? m_explainer.ofTransfer({.status = httpStatus, .errorBody = text})
                                       : m_explainer.ofErrorEvent(text, {})};
}

Reply RemoteBatches::replyFor(Ending ending) const
{
    const QString server = m_model.displayName();
    if (ending == Ending::Expired)
        return {.fault = Fault{
                    FaultKind::BatchExpired,
                    Tr::tr("The batch at %1 expired before this request’s turn; try again.").arg(server)}};
    if (ending == Ending::Cancelled)
        return {.fault = Fault{FaultKind::Cancelled, Tr::tr("The batch was cancelled.")}};
    return {.fault =
                Fault{FaultKind::Interrupted,
                      Tr::tr("The results of the batch at %1 lack this request; try again.").arg(server)},
            .mayBeBilled = true};
}

std::unique_ptr<BatchService> createBatchService(const ModelProfile &model, const QByteArray &key)
{
    switch (model.protocol) {
    case Protocol::OpenAi:
        return createOpenAiBatches(model, key);
    case Protocol::Anthropic:
        return createAnthropicBatches(model, key);
    case Protocol::Gemini:
        return createGeminiBatches(model, key);
    default:
        return nullptr;
    }
}

} // namespace cw

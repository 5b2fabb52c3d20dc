#include "core/service/chat_server.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/long_answer_settings.h"
#include "core/service/chat_request.h"
#include "core/service/http_listener.h"
#include "core/tasks/write/long_answer_report.h"

#include <QScopeGuard>

#include <nlohmann/json.hpp>

namespace cw {
namespace {

constexpr auto chatRoute = "/api/chat";

void respondWithJson(httplib::Response &response, int status, const Json &body)
{
    response.status = status;
    response.set_header("X-Content-Type-Options", "nosniff");
    response.set_header("Cache-Control", "no-store");
    response.set_content(toJsonText(body) + '\n', "application/json; charset=utf-8");
}

void refuse(httplib::Response &response, const HttpRefusal &refusal, const QString &sessionId = {})
{
    Json body{{"error", {{"code", refusal.code}, {"message", refusal.message.toStdString()}}}};
    if (!sessionId.isEmpty())
        body["session_id"] = sessionId.toStdString();
    for (const auto &[status, name, value] :
         {std::tuple(401, "WWW-Authenticate", "Bearer"), std::tuple(405, "Allow", "POST"),
          std::tuple(429, "Retry-After", "1")}) {
        if (status == refusal.status)
            response.set_header(name, value);
    }
    respondWithJson(response, refusal.status, body);
}

std::optional<HttpRefusal> refusalOfHead(const httplib::Request &request, const AccessRules &access)
{
    const auto header = [&request](const char *name) { return toQString(request.get_header_value(name)); };
    if (auto refusal = access.refusalFor(
            {header("Host"), request.has_header("Origin") ? std::optional(header("Origin")) : std::nullopt,
             header("Authorization")}))
        return refusal;
    const QString hint = Tr::tr("This server answers only POST /api/chat.");
    if (request.path != chatRoute)
        return HttpRefusal{404, "not_found", hint};
    if (request.method != "POST")
        return HttpRefusal{405, "wrong_method", hint};
    if (request.is_multipart_form_data())
        return HttpRefusal{415, "not_json", Tr::tr("The body is a form; send JSON.")};
    return std::nullopt;
}

/// The first step that failed says more than their number does.
QString whyUnfinished(const SessionState &state)
{
    for (const Stage stage : resultStages) {
        const auto steps = state.plan.steps(0, stage);
        if (const auto failed = std::ranges::find(steps, StepState::Failed, &Step::state);
            failed != steps.end())
            return Tr::tr("%1 failed: %2").arg(stepLabel(*state.job, failed->id), failed->reason());
    }
    return state.stopReason;
}

} // namespace

ChatServer::ChatServer(const Settings &settings, AccessRules access, std::shared_ptr<Store> store,
                       const QString &apiKey, QObject *parent)
    : QObject(parent)
    , m_settings(settings)
    , m_access(std::move(access))
    , m_sessions(std::move(store), apiKey)
{
    // So that a client is told at once that the server is busy.
    constexpr int spareThreads = 8;
    m_listener = std::make_unique<HttpListener>(settings.get(keys::mostBodyBytes),
                                                settings.get(keys::mostOpenRequests) + spareThreads);
    m_listener->set_pre_routing_handler([this](const httplib::Request &request, httplib::Response &response) {
        const auto refusal = refusalOfHead(request, m_access);
        if (refusal)
            refuse(response, *refusal);
        return refusal ? HttpListener::HandlerResponse::Handled : HttpListener::HandlerResponse::Unhandled;
    });
    m_listener->Post(chatRoute,
                     HttpListener::HandlerWithContentReader(std::bind_front(&ChatServer::serve, this)));
}

ChatServer::~ChatServer()
{
    if (m_thread) {
        close();
        m_thread->wait();
    }
}

Result<int> ChatServer::listen(const QString &address, int port)
{
    const std::string host = address.toStdString();
    const int bound = port == 0 ? m_listener->bind_to_any_port(host) : port;
    if (bound < 0 || (port != 0 && !m_listener->bind_to_port(host, port))) {
        return failure(
            ErrorKind::Input,
            Tr::tr("Port %1 at %2 cannot be opened; choose a free port, and an address of this machine.")
                .arg(QString::number(port), address));
    }
    m_thread.reset(QThread::create([this] { m_listener->listen_after_bind(); }));
    connect(m_thread.get(), &QThread::finished, this, &ChatServer::closed);
    m_thread->start();
    // Until then, a stop would go unheard.
    while (!m_listener->is_running() && m_thread->isRunning())
        QThread::yieldCurrentThread();
    return bound;
}

void ChatServer::close()
{
    if (!m_isClosing.exchange(true))
        m_listener->stop();
}

void ChatServer::serve(const httplib::Request &request, httplib::Response &response,
                       const httplib::ContentReader &reader)
{
    const auto leave = qScopeGuard([this] { --m_openRequests; });
    if (++m_openRequests > m_settings.get(keys::mostOpenRequests))
        refuse(response,
               {429, "busy",
                Tr::tr("The server has all the requests that it takes at once; try again shortly.")});
    else if (const auto body = readBody(request, reader))
        answer(*body, response);
    else
        refuse(response, body.error());
}

tl::expected<std::string, HttpRefusal> ChatServer::readBody(const httplib::Request &request,
                                                            const httplib::ContentReader &reader) const
{
    const auto limit = static_cast<std::size_t>(m_settings.get(keys::mostBodyBytes));
    // A body that is compressed or sent in chunks does not say how large it is.
    bool isTooLarge = toByteArray(request.get_header_value("Content-Length")).toULongLong() > limit;
    std::string body;
    const auto take = [&](const char *bytes, std::size_t size) {
        isTooLarge = body.size() + size > limit;
        body.append(bytes, isTooLarge ? 0 : size);
        return !isTooLarge;
    };
    if (!isTooLarge && reader(take))
        return body;
    if (!isTooLarge)
        return tl::unexpected(
            HttpRefusal{400, "bad_request", Tr::tr("The body did not arrive whole; send it again.")});
    return tl::unexpected(
        HttpRefusal{413, "too_large",
                    Tr::tr("The body has more than %1 bytes; shorten it, or raise server.max_body_bytes.")
                        .arg(formatNumber(static_cast<std::int64_t>(limit)))});
}

void ChatServer::answer(std::string_view body, httplib::Response &response)
{
    auto job = jobForChat(body, m_settings);
    if (!job) {
        refuse(response, {400, "bad_request", job.error().message});
        return;
    }
    const auto state =
        m_sessions.run(*std::move(job), [this] { return !m_isClosing && HttpListener::isClientThere(); });
    if (!state)
        refuse(response, {500, "internal", state.error().message});
    else if (state->isAnswered())
        respondWithJson(response, 200, longAnswerReport(*state));
    else
        refuse(response,
               {state->status == SessionStatus::Cancelled ? 503 : 502,
                nameIn(sessionStatusNames, state->status), whyUnfinished(*state)},
               state->id);
}

} // namespace cw

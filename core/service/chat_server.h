#pragma once

#include "core/service/access_rules.h"
#include "core/service/chat_sessions.h"

#include <atomic>

namespace httplib {
class ContentReader;
struct Request;
struct Response;
} // namespace httplib

namespace cw {

class HttpListener;

/// Answers POST /api/chat. Its thread's event loop has to run from listen() until closed().
class ChatServer : public QObject
{
    Q_OBJECT

public:
    ChatServer(const Settings &settings, AccessRules access, std::shared_ptr<Store> store,
               const QString &apiKey, QObject *parent = nullptr);
    ~ChatServer() override;

    /// Returns the port, which the system picks if it is given as 0.
    Result<int> listen(const QString &address, int port);
    /// Takes no more requests, and cancels those under way.
    void close();

signals:
    void closed();

private:
    // These run on the listener's threads.
    void serve(const httplib::Request &request, httplib::Response &response,
               const httplib::ContentReader &reader);
    tl::expected<std::string, HttpRefusal> readBody(const httplib::Request &request,
                                                    const httplib::ContentReader &reader) const;
    void answer(std::string_view body, httplib::Response &response);

    const Settings m_settings;
    const AccessRules m_access;
    ChatSessions m_sessions;
    std::unique_ptr<HttpListener> m_listener;
    std::unique_ptr<QThread> m_thread;
    std::atomic<int> m_openRequests = 0;
    std::atomic<bool> m_isClosing = false;
};

} // namespace cw

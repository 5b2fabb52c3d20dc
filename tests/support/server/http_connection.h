#pragma once

#include "core/base/units.h"
#include "core/provider/http.h"

#include <QTcpSocket>
#include <QTimer>

#include <deque>
#include <functional>

namespace cw::test {

struct IncomingRequest
{
    QByteArray method;
    QByteArray target;
    HttpHeaders headers;
    std::string body;
};

struct OutgoingResponse
{
    enum class Ending : std::uint8_t { Clean, Drop, Hang };

    int status = 200; ///< Zero sends nothing at all before the ending.
    HttpHeaders headers;
    std::deque<std::string> chunks;
    Ending ending = Ending::Clean;
    Millis latency{0};
    Millis pace{0};
    std::function<void(bool wasSentWhole)> onOver;
};

/// The server's side of one HTTP/1.1 connection, with keep-alive. It is a child of its socket.
class HttpConnection final : public QObject
{
public:
    using Handler = std::function<OutgoingResponse(IncomingRequest)>;

    HttpConnection(QTcpSocket *socket, Handler handler);

private:
    void readRequest();
    void writeNext();
    void conclude(bool wasSentWhole);

    QTcpSocket *m_socket;
    Handler m_handler;
    QByteArray m_input;
    std::optional<OutgoingResponse> m_response;
    bool m_headIsSent = false;
    QTimer m_timer;
};

} // namespace cw::test

#include "core/service/http_listener.h"

#include "core/system/sockets.h"

#include <QDeadlineTimer>
#include <QTcpSocket>

namespace cw {
namespace {

constexpr int longestSilenceMs = 5000;
constexpr qint64 readBufferBytes = 1 << 16;

thread_local const httplib::Stream *servedStream = nullptr;

/// Blocks, and needs no event loop.
class BoundedStream final : public httplib::Stream
{
public:
    BoundedStream(QTcpSocket &socket, std::size_t mostBytes)
        : m_socket(socket)
        , m_bytesLeft(mostBytes)
    {}

    ssize_t read(char *bytes, size_t size) override
    {
        if (m_bytesLeft == 0 || m_deadline.hasExpired())
            return -1;
        if (!is_readable())
            return isConnected() ? -1 : 0;
        const qint64 count = m_socket.read(bytes, static_cast<qint64>(std::min(size, m_bytesLeft)));
        m_bytesLeft -= std::max<qint64>(count, 0);
        return count;
    }

    ssize_t write(const char *bytes, size_t size) override
    {
        const qint64 count = isConnected() ? m_socket.write(bytes, static_cast<qint64>(size)) : -1;
        while (m_socket.bytesToWrite() > 0) {
            if (!m_socket.waitForBytesWritten(longestSilenceMs))
                return -1;
        }
        return count;
    }

    bool is_readable() const override
    {
        return m_socket.bytesAvailable() > 0 || m_socket.waitForReadyRead(longestSilenceMs);
    }

    bool is_writable() const override
    {
        m_socket.waitForReadyRead(0); // Only reading shows that the client has closed its end.
        return isConnected();
    }

    void get_remote_ip_and_port(std::string &ip, int &port) const override
    {
        ip = m_socket.peerAddress().toString().toStdString();
        port = m_socket.peerPort();
    }

    void get_local_ip_and_port(std::string &ip, int &port) const override
    {
        ip = m_socket.localAddress().toString().toStdString();
        port = m_socket.localPort();
    }

    socket_t socket() const override { return static_cast<socket_t>(m_socket.socketDescriptor()); }

private:
    bool isConnected() const { return m_socket.state() == QAbstractSocket::ConnectedState; }

    QTcpSocket &m_socket;
    std::size_t m_bytesLeft;
    QDeadlineTimer m_deadline{std::chrono::seconds(30)};
};

/// Closing with a refused body still unread would reset the connection before the client has read why.
void linger(QTcpSocket &socket)
{
    if (socket.state() != QAbstractSocket::ConnectedState)
        return;
    finishSending(socket.socketDescriptor());
    const QDeadlineTimer deadline(std::chrono::seconds(1));
    socket.readAll();
    while (!deadline.hasExpired() && socket.waitForReadyRead(longestSilenceMs))
        socket.readAll();
}

} // namespace

HttpListener::HttpListener(std::size_t mostBodyBytes, std::size_t threads)
    // With room for the headers, and for the framing of a body that is sent in chunks.
    : m_mostBytes(2 * mostBodyBytes + (1 << 16))
{
    new_task_queue = [threads] { return new httplib::ThreadPool(threads); };
    // The default lets a second server share the port, and take some of this one's clients.
    set_socket_options(allowQuickRestart);
}

bool HttpListener::isClientThere()
{
    return servedStream && servedStream->is_writable();
}

bool HttpListener::process_and_close_socket(socket_t socket)
{
    QTcpSocket connection; // Closes the socket.
    if (!connection.setSocketDescriptor(static_cast<qintptr>(socket)))
        return false;
    connection.setReadBufferSize(readBufferBytes);
    BoundedStream stream(connection, m_mostBytes);
    bool isClosed = false;
    servedStream = &stream;
    // In Debian 13 it takes the two addresses too, which no handler here reads.
    const auto serve = [&](auto &server) {
        if constexpr (requires { server.process_request(stream, true, isClosed, nullptr); })
            return server.process_request(stream, true, isClosed, nullptr);
        else
            return server.process_request(stream, {}, 0, {}, 0, true, isClosed, nullptr);
    };
    const bool isServed = serve(*this);
    servedStream = nullptr;
    linger(connection);
    connection.abort(); // A plain close would wait again for a client that has stopped reading.
    return isServed;
}

} // namespace cw

#include "core/service/http_listener.h"

#include <QDeadlineTimer>

#include <array>

namespace cw {
namespace {

thread_local const httplib::Stream *servedStream = nullptr;

class BoundedStream final : public httplib::Stream
{
public:
    BoundedStream(httplib::Stream &stream, std::size_t mostBytes)
        : m_stream(stream)
        , m_bytesLeft(mostBytes)
    {}

    ssize_t read(char *bytes, size_t size) override
    {
        const ssize_t count = m_bytesLeft == 0 || m_deadline.hasExpired()
                                  ? -1
                                  : m_stream.read(bytes, std::min(size, m_bytesLeft));
        m_bytesLeft -= std::max<ssize_t>(count, 0);
        return count;
    }

    ssize_t write(const char *bytes, size_t size) override { return m_stream.write(bytes, size); }
    bool is_readable() const override { return m_stream.is_readable(); }
    bool is_writable() const override { return m_stream.is_writable(); }
    void get_remote_ip_and_port(std::string &ip, int &port) const override
    {
        m_stream.get_remote_ip_and_port(ip, port);
    }
    void get_local_ip_and_port(std::string &ip, int &port) const override
    {
        m_stream.get_local_ip_and_port(ip, port);
    }
    socket_t socket() const override { return m_stream.socket(); }

private:
    httplib::Stream &m_stream;
    std::size_t m_bytesLeft;
    QDeadlineTimer m_deadline{std::chrono::seconds(30)};
};

/// Closing with a refused body still unread would reset the connection before the client has read why.
void linger(httplib::Stream &stream)
{
    constexpr int sendingSide = 1;
    shutdown(stream.socket(), sendingSide);
    std::array<char, 1 << 14> discarded{};
    const QDeadlineTimer deadline(std::chrono::seconds(1));
    while (!deadline.hasExpired() && stream.read(discarded.data(), discarded.size()) > 0) {
    }
}

} // namespace

HttpListener::HttpListener(std::size_t mostBodyBytes, std::size_t threads)
    // With room for the headers, and for the framing of a body that is sent in chunks.
    : m_mostBytes(2 * mostBodyBytes + (1 << 16))
{
    new_task_queue = [threads] { return new httplib::ThreadPool(threads); };
    // The default lets a second server share the port, and take some of this one's clients.
    set_socket_options([]([[maybe_unused]] socket_t socket) {
#ifndef Q_OS_WIN
        const int yes = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
#endif
    });
}

bool HttpListener::isClientThere()
{
    return servedStream && servedStream->is_writable();
}

bool HttpListener::process_and_close_socket(socket_t socket)
{
    const auto serve = [this](httplib::Stream &stream) {
        BoundedStream bounded(stream, m_mostBytes);
        bool isClosed = false;
        servedStream = &stream;
        const bool isServed = process_request(bounded, true, isClosed, nullptr);
        servedStream = nullptr;
        linger(stream);
        return isServed;
    };
    const bool isServed = httplib::detail::process_client_socket(
        socket, read_timeout_sec_, read_timeout_usec_, write_timeout_sec_, write_timeout_usec_, serve);
    httplib::detail::close_socket(socket);
    return isServed;
}

} // namespace cw

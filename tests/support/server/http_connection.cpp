#include "tests/support/server/http_connection.h"

#include "core/base/text.h"

namespace cw::test {

HttpConnection::HttpConnection(QTcpSocket *socket, Handler handler)
    : QObject(socket)
    , m_socket(socket)
    , m_handler(std::move(handler))
{
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &HttpConnection::writeNext);
    connect(socket, &QTcpSocket::readyRead, this, &HttpConnection::readRequest);
    connect(socket, &QTcpSocket::disconnected, this, [this] {
        conclude(false);
        m_socket->deleteLater();
    });
}

void HttpConnection::readRequest()
{
    m_input += m_socket->readAll();
    const qsizetype headEnd = m_input.indexOf("\r\n\r\n");
    if (m_response || headEnd < 0)
        return;
    QByteArrayList lines = m_input.first(headEnd).split('\n');
    const QByteArrayList start = lines.takeFirst().split(' ');
    IncomingRequest request{start.value(0), start.value(1)};
    for (const QByteArray &line : std::as_const(lines)) {
        const qsizetype colon = line.indexOf(':');
        request.headers.insert(line.left(colon).toLower(), line.mid(colon + 1).trimmed());
    }
    const qsizetype bodyStart = headEnd + 4;
    const qsizetype length = request.headers.value("content-length").toLongLong();
    if (m_input.size() < bodyStart + length)
        return;
    request.body = viewOf(m_input).substr(bodyStart, length);
    m_input.remove(0, bodyStart + length);

    m_response = m_handler(std::move(request));
    m_headIsSent = false;
    if (m_response->latency > Millis(0))
        m_timer.start(m_response->latency);
    else
        writeNext();
}

void HttpConnection::writeNext()
{
    OutgoingResponse &response = *m_response;
    QByteArray bytes;
    if (response.status != 0 && !std::exchange(m_headIsSent, true)) {
        bytes =
            "HTTP/1.1 " + QByteArray::number(response.status) + " Scripted\r\ntransfer-encoding: chunked\r\n";
        for (const auto &[name, value] : response.headers.asKeyValueRange())
            bytes += name + ": " + value + "\r\n";
        bytes += "\r\n";
    }
    for (bool mayGoOn = true; mayGoOn && !response.chunks.empty(); mayGoOn = response.pace == Millis(0)) {
        if (const std::string &chunk = response.chunks.front(); !chunk.empty())
            bytes.append(QByteArray::number(std::ssize(chunk), 16))
                .append("\r\n")
                .append(chunk)
                .append("\r\n");
        response.chunks.pop_front();
    }
    if (!response.chunks.empty()) {
        m_socket->write(bytes);
        m_timer.start(response.pace);
    } else if (response.ending == OutgoingResponse::Ending::Clean) {
        // First, so that the books are up to date by the time that the client has its reply.
        conclude(true);
        m_socket->write(bytes + "0\r\n\r\n");
    } else {
        m_socket->write(bytes);
        if (response.ending == OutgoingResponse::Ending::Drop) {
            conclude(true);
            m_socket->disconnectFromHost();
        }
    }
}

void HttpConnection::conclude(bool wasSentWhole)
{
    m_timer.stop();
    if (const auto response = std::exchange(m_response, std::nullopt); response && response->onOver)
        response->onOver(wasSentWhole);
}

} // namespace cw::test

#include "tests/cli/command_line.h"
#include "tests/support/runs/jobs.h"
#include "tests/support/testing.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <nlohmann/json.hpp>

namespace cw::test {

/// Collects the JSON bodies that are posted to it.
class WebhookReceiver : public QTcpServer
{
public:
    WebhookReceiver()
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket *socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] { receive(socket); });
        });
    }

    QString address() const { return u"http://127.0.0.1:%1/hook"_s.arg(serverPort()); }

    QStringList events;
    QString bodies;
    bool responds = true;

private:
    void receive(QTcpSocket *socket)
    {
        const QByteArray request = socket->peek(socket->bytesAvailable());
        const auto body = parseJson(viewOf(request.mid(request.indexOf("\r\n\r\n") + 4)));
        if (!body)
            return;
        socket->skip(request.size());
        events.append(toQString(stringAt(*body, "event")));
        bodies += toQString(toJsonText(*body));
        if (responds)
            socket->write("HTTP/1.1 204 No Content\r\n\r\n");
    }
};

class WebhookTest : public QObject
{
    Q_OBJECT

private slots:
    void allSixEventsArriveInOrderBeforeExit()
    {
        ModelServer server([](const SeenRequest &request) {
            return entryIn(request.user) == 2 ? Response{.text = request.user, .status = 400}
                                              : shout(request);
        });
        WebhookReceiver receiver;
        CommandLine cli;
        cli.environment.insert(u"WEBHOOK_URL"_s, receiver.address());
        cli.write("a.txt", paragraphs(2));
        QCOMPARE(cli.run("run a.txt --set chunking.size=100 --set execution.mode=sequential",
                         rewriteThrough(server))
                     .status,
                 3);
        server.setScript(shout);
        QCOMPARE(cli.run("resume --last").status, 0);
        QCOMPARE(receiver.events.join(u' '),
                 u"session_started chunk_processed chunk_failed error_occurred "
                 "session_started chunk_processed assembly_completed session_completed"_s);
        CW_VERIFY_CONTAINS(receiver.bodies, u"total_cost_usd");
        QVERIFY2(!receiver.bodies.contains(u"Entry", Qt::CaseInsensitive),
                 "no text leaves, even where a server quotes it");
    }

    void aSilentReceiverDoesNotHoldUpTheRun()
    {
        const ModelServer server(shout);
        WebhookReceiver receiver;
        receiver.responds = false;
        CommandLine cli;
        cli.environment.insert(u"WEBHOOK_URL"_s, receiver.address());
        cli.write("a.txt", paragraphs(50));
        const CommandOutcome outcome = cli.run("run a.txt --set chunking.size=100", rewriteThrough(server));
        QCOMPARE(outcome.output, shouted(paragraphs(50)));
        CW_VERIFY_CONTAINS(outcome.messages, u"could not be delivered");
        QVERIFY2(receiver.events.size() < 25, "the run went on without waiting for each delivery");
    }
};

CW_REGISTER_TEST(WebhookTest)

} // namespace cw::test

#include "webhook_test.moc"

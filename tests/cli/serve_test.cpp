#include "core/service/access_rules.h"
#include "tests/cli/command_line.h"
#include "tests/support/server/author.h"
#include "tests/support/testing.h"

#include <QRegularExpression>
#include <QTcpSocket>

#include <nlohmann/json.hpp>

namespace cw::test {

/// `chunkwright-cli serve` on a free port of loopback, and a bare client for it.
class ServedChat
{
public:
    struct Answer
    {
        int status = 0;
        Json body;
    };

    explicit ServedChat(Script script = author, std::string_view words = {},
                        const QStringList &variables = {})
        : model(std::move(script))
    {
        for (const QString &variable : variables)
            cli.environment.insert(variable.section(u'=', 0, 0), variable.section(u'=', 1));
        process = cli.start("serve --port 0 " + std::string(words), model.arguments(Protocol::OpenAi));
        process->setReadChannel(QProcess::StandardError);
        static const QRegularExpression address(u":(\\d+)/api/chat"_s);
        for (QString said; port == 0 && process->waitForReadyRead();)
            port = address.match(said += QString::fromUtf8(process->readAll())).captured(1).toUShort();
    }

    ~ServedChat()
    {
        process->kill();
        process->waitForFinished();
    }

    Q_DISABLE_COPY_MOVE(ServedChat)

    std::unique_ptr<QTcpSocket> sendRaw(const QByteArray &request) const
    {
        auto socket = std::make_unique<QTcpSocket>();
        socket->connectToHost(QHostAddress::LocalHost, port);
        socket->write(request);
        while (socket->bytesToWrite() > 0 && socket->waitForBytesWritten()) {
        }
        return socket;
    }

    std::unique_ptr<QTcpSocket> send(const std::string &body,
                                     const QByteArray &headers = "Host: localhost\r\n") const
    {
        return sendRaw("POST /api/chat HTTP/1.1\r\n" + headers + "Content-Length: "
                       + QByteArray::number(body.size()) + "\r\n\r\n" + toByteArray(body));
    }

    static Answer answerOf(const std::unique_ptr<QTcpSocket> &socket)
    {
        while (socket->waitForReadyRead()) {
        }
        const QByteArray bytes = socket->readAll();
        return {bytes.mid(9, 3).toInt(),
                parseJson(viewOf(bytes.mid(bytes.indexOf("\r\n\r\n") + 4))).value_or(Json())};
    }

    ModelServer model;
    CommandLine cli;
    std::unique_ptr<QProcess> process;
    quint16 port = 0;
};

class ServeTest : public QObject
{
    Q_OBJECT

    static std::string asking(const char *request, Json options = Json::object())
    {
        options["messages"] = Json::array({{{"role", "user"}, {"content", request}}});
        return toJsonText(options);
    }

    static Response hanging(const SeenRequest &request)
    {
        return {.text = "An answer.", .mishap = request.user == "Wait" ? Mishap::HangInStream : Mishap::None};
    }

private slots:
    void aChunkedRequestGetsItsSections()
    {
        const ServedChat chat;
        const auto [status, body] = ServedChat::answerOf(chat.send(
            asking("Comprehensive guide to Docker", {{"model", "core"}, {"chunked_enabled", true}})));
        QCOMPARE(status, 200);
        QVERIFY(stringAt(body, "content").ends_with("Cranes.\n\n## Pilots\n\nAll about Pilots."));
        QVERIFY(stringAt(body, "reasoning").starts_with("Think of Walls.\n\nThink of Cranes."));
        QVERIFY(body.at("outline") == Json({"Walls", "Cranes", "Pilots"}));
        QVERIFY(isTrueAt(body, "debug/chunked"));
        QCOMPARE(integerAt(body, "debug/chunk_count"), 3);
        QCOMPARE(integerAt(body, "chunks/2/index"), 2);
        QCOMPARE(stringAt(body, "chunks/2/label"), "Pilots");
        for (const char *path : {"chunks/0/reasoning_tokens", "chunks/0/content_tokens",
                                 "debug/total_reasoning_tokens", "debug/total_content_tokens"})
            QVERIFY2(integerAt(body, path) > 0, path);
        QVERIFY(integerAt(body, "chunks/0/elapsed_ms") && integerAt(body, "debug/total_elapsed_ms"));
        QCOMPARE(chat.model.record().requests.front().model, "test-model");
    }

    void anOrdinaryRequestKeepsItsConversation()
    {
        const ServedChat chat;
        const Json messages = Json::array(
            {{{"role", "system"}, {"content", "Be terse."}},
             {{"role", "user"}, {"content", "I am Ann."}},
             {{"role", "assistant"}, {"content", "Hello, Ann."}},
             {{"role", "user"}, {"content", Json::array({{{"type", "text"}, {"text", "A tutorial?"}}})}}});
        const auto [status, body] = ServedChat::answerOf(chat.send(toJsonText({{"messages", messages}})));
        QCOMPARE(stringAt(body, "content"), "You said: A tutorial?");
        QVERIFY(valueAt(body, "debug/chunked") == false);
        const SeenRequest seen = chat.model.record().requests.at(0);
        QVERIFY(seen.system.ends_with("Be terse.") && seen.body.find("Hello, Ann.") != std::string::npos);
    }

    void whatDecidesOnChunking_data()
    {
        QTest::addColumn<QString>("variable");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<bool>("isChunked");
        const auto row = [](const char *name, const char *variable, const std::string &body, bool isChunked) {
            QTest::newRow(name) << QString::fromLatin1(variable) << toByteArray(body) << isChunked;
        };
        const Json tools = Json::array({{{"type", "function"}}});
        row("enabled", "FRONTEND_ENABLE_CHUNKED=1", asking("Hi", {{"tools", Json::array()}}), true);
        row("the request says no", "FRONTEND_ENABLE_CHUNKED=1", asking("Hi", {{"chunked_enabled", false}}),
            false);
        row("detected", "FRONTEND_AUTO_CHUNKED=1", asking("A tutorial"), true);
        row("not detected", "FRONTEND_AUTO_CHUNKED=1", asking("Hi"), false);
        row("the request says yes", "FRONTEND_AUTO_CHUNKED=1", asking("Hi", {{"chunked_enabled", true}}),
            true);
        row("tools", "FRONTEND_AUTO_CHUNKED=1",
            asking("A tutorial", {{"chunked_enabled", true}, {"tools", tools}}), false);
    }

    void whatDecidesOnChunking()
    {
        QFETCH(QString, variable);
        QFETCH(QByteArray, body);
        QFETCH(bool, isChunked);
        const ServedChat chat(author, {}, {variable});
        QVERIFY(valueAt(ServedChat::answerOf(chat.send(body.toStdString())).body, "debug/chunked")
                == isChunked);
        QCOMPARE(chat.model.record().scripted, isChunked ? 4 : 1);
    }

    void refusalsCostNothing()
    {
        const ServedChat chat(author, "--set server.max_body_bytes=1000");
        const auto refusal = [](const std::unique_ptr<QTcpSocket> &socket) {
            const auto [status, body] = ServedChat::answerOf(socket);
            return QString::number(status) + u' ' + toQString(stringAt(body, "error/code"));
        };
        QCOMPARE(refusal(chat.send(asking("Hi"), "Host: pages.example\r\n")), u"403 foreign_host"_s);
        QCOMPARE(refusal(chat.send(asking("Hi"), "Host: localhost.pages.example\r\n")),
                 u"403 foreign_host"_s);
        QCOMPARE(refusal(chat.send(asking("Hi"), "")), u"403 foreign_host"_s);
        for (const char *origin : {"https://pages.example", "null", "http://localhost:8080"})
            QCOMPARE(refusal(chat.send(asking("Hi"), "Host: localhost\r\nOrigin: "_ba + origin + "\r\n")),
                     u"403 foreign_origin"_s);
        QCOMPARE(refusal(chat.send(std::string(500'000, ' '))), u"413 too_large"_s);
        QCOMPARE(refusal(chat.sendRaw(
                     "POST /api/chat HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n800\r\n"
                     + QByteArray(0x800, ' ') + "\r\n0\r\n\r\n")),
                 u"413 too_large"_s);
        QCOMPARE(
            refusal(chat.send("--", "Host: localhost\r\nContent-Type: multipart/form-data; boundary=x\r\n")),
            u"415 not_json"_s);
        QCOMPARE(refusal(chat.sendRaw("GET /api/chat HTTP/1.1\r\nHost: localhost\r\n\r\n")),
                 u"405 wrong_method"_s);
        QCOMPARE(refusal(chat.sendRaw("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")), u"404 not_found"_s);
        for (const std::string &body :
             {std::string("{"), std::string("[]"), std::string("{\"messages\":[]}"),
              std::string("{\"messages\":[7]}"), asking(" "), asking("Hi", {{"model", "other"}}),
              asking("Hi", {{"chunked_enabled", "yes"}})})
            QCOMPARE(refusal(chat.send(body)), u"400 bad_request"_s);
        QCOMPARE(chat.model.record().requests.size(), 0U);
        QCOMPARE(ServedChat::answerOf(chat.send(asking("Hi"))).status, 200);
    }

    void aRequestOverTheModelsWindowIsTheClientsFault()
    {
        const ServedChat chat(author, "--set model.context_window=2000");
        QCOMPARE(ServedChat::answerOf(chat.send(asking(prose(60).c_str()))).status, 400);
        QCOMPARE(chat.model.record().requests.size(), 0U);
    }

    void aTokenIsAskedForOnceItIsSet()
    {
        const ServedChat chat(author, {}, {u"CHUNKWRIGHT_SERVE_TOKEN=s3cret"_s});
        const auto statusWith = [&chat](const char *header) {
            return ServedChat::answerOf(chat.send(asking("Hi"), "Host: 127.0.0.1\r\n"_ba + header)).status;
        };
        QCOMPARE(statusWith(""), 401);
        QCOMPARE(statusWith("Authorization: Bearer s3cre\r\n"), 401);
        QCOMPARE(statusWith("Authorization: Bearer s3cret\r\n"), 200);

        const AccessRules open = must(AccessRules::forAddress(u"0.0.0.0"_s, u"t"_s));
        QVERIFY(!open.refusalFor({u"192.0.2.7:3000"_s, {}, u"Bearer t"_s}));
        QCOMPARE(open.refusalFor({u"pages.example:3000"_s, {}, u"Bearer t"_s})->status, 403);
    }

    void aJobStopsWhenItsClientHasGone()
    {
        ServedChat chat(hanging, "--set server.max_concurrent_requests=1");
        const auto waiting = chat.send(asking("Wait"));
        QTRY_COMPARE_WITH_TIMEOUT(chat.model.record().inFlight, 1, 30'000);
        QCOMPARE(ServedChat::answerOf(chat.send(asking("Hi"))).status, 429);

        waiting->abort();
        QTRY_COMPARE_WITH_TIMEOUT(chat.model.record().inFlight, 0, 30'000);
        QTRY_COMPARE_WITH_TIMEOUT(ServedChat::answerOf(chat.send(asking("Hi"))).status, 200, 30'000);
        QCOMPARE(stringAt(chat.cli.run("sessions --json").json().back(), "status"), "cancelled");
    }

    void terminationCancelsWhatIsUnderWay()
    {
        const ServedChat chat(hanging);
        const auto waiting = chat.send(asking("Wait"));
        QTRY_COMPARE_WITH_TIMEOUT(chat.model.record().inFlight, 1, 30'000);
        chat.process->terminate();
        QCOMPARE(ServedChat::answerOf(waiting).status, 503);
        QCOMPARE(CommandLine::finish(*chat.process).status, 0);
    }

    void aFailureOfTheModelIsNamed()
    {
        ServedChat chat([](const SeenRequest &) { return Response{.text = "No plan."}; });
        const auto [status, body] =
            ServedChat::answerOf(chat.send(asking("Hi", {{"chunked_enabled", true}})));
        QCOMPARE(status, 502);
        CW_VERIFY_CONTAINS(toQString(stringAt(body, "error/message")),
                           u"Outline generation failed after 3 attempts");

        const CommandOutcome second =
            chat.cli.run("serve --port " + std::to_string(chat.port), chat.model.arguments(Protocol::OpenAi));
        QCOMPARE(second.status, 2);
        CW_VERIFY_CONTAINS(second.messages, u"cannot be opened");
    }
};

CW_REGISTER_TEST(ServeTest)

} // namespace cw::test

#include "serve_test.moc"

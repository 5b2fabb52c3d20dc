#include "tests/cli/command_line.h"
#include "tests/support/runs/jobs.h"
#include "tests/support/testing.h"

#include <nlohmann/json.hpp>

#include <csignal>
#include <random>

namespace cw::test {

using namespace std::chrono_literals;

/// Whole books over real HTTP, with faults, signals and a full disk.
class EnduranceTest : public QObject
{
    Q_OBJECT

    /// Moby-Dick where it is at hand. Both have a byte order mark and CRLF.
    static std::string novel()
    {
        if (const auto path = externalDocument(u"txt/moby-dick.txt"_s))
            return readFixture(*path);
        return "\xEF\xBB\xBF\r\n"
               + toByteArray(prose(1500)).replace("\n", "\r\n").replace("mill", "Mühle").toStdString();
    }

    static Response everyFourthFails(const SeenRequest &request)
    {
        Response response = shout(request);
        switch (request.number % 4 == 0 ? request.number / 4 % 7 : -1) {
        case 0:
            return {.text = "Slow down.", .status = 429, .headers = {{"Retry-After", "0"}}};
        case 1:
            return {.text = "Overloaded.", .status = 503};
        case 2:
            response.mishap = Mishap::DropBeforeResponse;
            break;
        case 3:
            response.mishap = Mishap::DropInStream;
            break;
        case 4:
            response.mishap = Mishap::ErrorInStream;
            break;
        case 5:
            response.mishap = Mishap::NoLastEvent;
            break;
        case 6:
            response.text.resize(codePointStart(response.text, response.text.size() / 2));
            response.stop = StopReason::OutputLimit;
            break;
        default:
            break;
        }
        return response;
    }

    static Response slowly(const SeenRequest &request)
    {
        Response response = shout(request);
        response.pace = 4ms;
        response.pieceBytes = 60;
        return response;
    }

    static bool reaches(const ModelServer &server, int requests)
    {
        return QTest::qWaitFor([&] { return server.record().scripted >= requests; }, 120'000);
    }

private slots:
    void aNovelComesBackByteForByte_data()
    {
        QTest::addColumn<int>("protocol");
        QTest::addColumn<bool>("hasFaults");
        for (const Protocol protocol : remoteProtocols)
            QTest::addRow("%s with faults", providerName(protocol)) << static_cast<int>(protocol) << true;
        for (const Protocol protocol : {Protocol::OpenAi, Protocol::Anthropic})
            QTest::addRow("%s", providerName(protocol)) << static_cast<int>(protocol) << false;
    }

    void aNovelComesBackByteForByte()
    {
        QFETCH(int, protocol);
        QFETCH(bool, hasFaults);
        const ModelServer server(hasFaults ? everyFourthFails : shout);
        CommandLine cli;
        cli.write("novel.txt", novel());
        const CommandOutcome outcome =
            cli.run("run novel.txt -o out.txt --report report.json --set execution.retry.max_attempts=12",
                    rewriteThrough(server, static_cast<Protocol>(protocol)));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.messages));
        QVERIFY(cli.read("out.txt") == shouted(novel()));

        const Json report = cli.readJson("report.json");
        const ServerRecord record = server.record();
        QCOMPARE(integerAt(report, "progress/chunks_flagged"), 0);
        QCOMPARE(record.rejected, 0);
        QCOMPARE(integerAt(report, "cost/attempts"), record.scripted);
        QCOMPARE(integerAt(report, "cost/attempts_without_usage") > 0, hasFaults);
        QCOMPARE(fromDollars(*numberAt(report, "cost/total_cost_usd"))
                     - fromDollars(*numberAt(report, "cost/cost_without_usage_usd")),
                 fromDollars((record.bill.prompt() + record.bill.output * 2).toDouble() / 1e6));
    }

    void aRunThatIsKilledResendsOnlyWhatWasInFlight()
    {
        constexpr int chunks = 120;
        constexpr int atOnce = 4;
        const ModelServer server(slowly);
        CommandLine cli;
        cli.write("a.txt", paragraphs(chunks));
        std::mt19937 random(11);
        int kills = 0;
        for (int sent = 0; sent < chunks - 30; sent = server.record().scripted, ++kills) {
            const auto process =
                kills == 0 ? cli.start("run a.txt --set chunking.size=100 --set storage.reuse_answers=false "
                                       "--set execution.max_parallel_chunks=4",
                                       rewriteThrough(server))
                           : cli.start("resume --last");
            QVERIFY(reaches(server, sent + 1 + static_cast<int>(random() % 16)));
            QTest::qSleep(static_cast<int>(random() % 20));
            process->kill();
            CommandLine::finish(*process);
        }
        // Neither the source nor the place of the store matters any more.
        QVERIFY(QFile::remove(cli.path("a.txt")) && QFile::rename(cli.path("store"), cli.path("moved")));
        cli.environment.insert(u"CHUNK_BASE_PATH"_s, cli.path("moved"));
        QCOMPARE(cli.run("resume --last --report report.json").output, shouted(paragraphs(chunks)));
        QVERIFY(server.record().scripted <= chunks + kills * atOnce);
        const Json report = cli.readJson("report.json");
        QVERIFY(integerAt(report, "cost/attempts") >= server.record().scripted);
        for (const Json &chunk : report.at("chunks"))
            QCOMPARE(integerAt(chunk, "retry/attempt"),
                     std::ssize(valueAt(chunk, "retry/previous_attempts")) + 1);
    }

    void controlCStopsResumablyAndNoSecondProcessRunsTheSession()
    {
        ModelServer server([](const SeenRequest &request) {
            Response response = shout(request);
            response.mishap = request.number > 2 ? Mishap::HangInStream : Mishap::None;
            return response;
        });
        CommandLine cli;
        cli.write("a.txt", paragraphs(9));
        const auto process = cli.start("run a.txt --set chunking.size=100", rewriteThrough(server));
        QVERIFY(reaches(server, 7));
        CW_VERIFY_CONTAINS(cli.run("resume --last").messages, u"in use");
        CW_VERIFY_CONTAINS(toQString(cli.run("export --last --partial").output), u"ENTRY");
        QCOMPARE(cli.run("run a.txt").status, 0);

        QCOMPARE(kill(static_cast<pid_t>(process->processId()), SIGINT), 0);
        const CommandOutcome outcome = CommandLine::finish(*process);
        QCOMPARE(outcome.status, 3);
        server.setScript(shout);
        QCOMPARE(cli.run("resume", {outcome.messages.trimmed().section(u' ', -1)}).output,
                 shouted(paragraphs(9)));
        QCOMPARE(server.record().scripted, 14);
    }

    void aFullDiskStopsTheRunCleanly()
    {
        const ModelServer server(shout);
        CommandLine cli;
        cli.write("a.txt", paragraphs(100));
        const auto process =
            cli.start("run a.txt -o out.txt --set chunking.size=100", rewriteThrough(server), 900);
        const CommandOutcome outcome = CommandLine::finish(*process);
        QCOMPARE(outcome.status, 1);
        CW_VERIFY_CONTAINS(outcome.messages, u"full");
        QVERIFY(!QFile::exists(cli.path("out.txt")) && server.record().scripted > 0);
        QCOMPARE(cli.run("resume --last").output, shouted(paragraphs(100)));
        QVERIFY(server.record().scripted <= 105);
    }

    void nothingIsPaidForTwice()
    {
        const ModelServer server(shout);
        CommandLine cli;
        std::string text = prose(420);
        cli.write("a.txt", text);
        const QStringList arguments = rewriteThrough(server) << u"--set=chunking.size=256"_s
                                                             << u"--set=context_management.mode=stateless"_s;
        QCOMPARE(cli.run("run a.txt", arguments).status, 0);
        const int chunks = server.record().scripted;
        QVERIFY(chunks >= 100);
        QCOMPARE(cli.run("run a.txt", arguments).output, shouted(text));
        QCOMPARE(server.record().scripted, chunks);

        text.insert(text.find("Entry 11 "), prose(1, 99) + '\n');
        cli.write("edited.txt", text);
        QCOMPARE(cli.run("run edited.txt", arguments).output, shouted(text));
        QVERIFY(server.record().scripted <= chunks + 4);
    }
};

CW_REGISTER_TEST(EnduranceTest)

} // namespace cw::test

#include "endurance_test.moc"

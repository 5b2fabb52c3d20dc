#include "core/formats/csv/csv.h"
#include "core/queue/connection.h"
#include "tests/cli/command_line.h"
#include "tests/support/runs/jobs.h"
#include "tests/support/server/author.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace cw::test {

class JobCommandsTest : public QObject
{
    Q_OBJECT

    static Response feeReader(const SeenRequest &request)
    {
        static const QRegularExpression fee(u"a fee of (\\d+)"_s);
        const auto match = fee.match(toQString(request.user));
        if (!match.hasMatch())
            return {.text = "I could make nothing of it."};
        return {.text = toJsonText(
                    {{"fee",
                      {{"value", match.captured(1).toInt()}, {"quote", match.captured().toStdString()}}}})};
    }

    static std::vector<Json> loggedActs(const CommandLine &cli)
    {
        const QFileInfo log = QDir(cli.path("store/logs")).entryInfoList(QDir::Files).at(0);
        std::vector<Json> acts;
        for (const QByteArray &line : toByteArray(readFixture(log.filePath())).trimmed().split('\n')) {
            if (Json data = must(parseJson(viewOf(line))).at("data"); data.contains("act"))
                acts.push_back(std::move(data));
        }
        return acts;
    }

private slots:
    void aFolderGetsOneAnswerAndAFollowUp()
    {
        const ModelServer server(
            [](const SeenRequest &) { return Response{.text = "The rent is 900 euros."}; });
        CommandLine cli;
        cli.write("a.txt", "The rent is 900 euros.");
        cli.write("b.txt", "The rent is 900 euros a month.");
        const QStringList model =
            server.arguments(Protocol::OpenAi)
            + QStringList{u"--set=model.price.input=1"_s, u"--set=model.price.output=1"_s};
        const Json prices =
            cli.run("estimate a.txt b.txt --preset ask --instruction Month? --together", model).json();
        QVERIFY(numberAt(prices, "cost_by_reading_usd/search") < numberAt(prices, "cost_by_reading_usd/all"));

        QCOMPARE(
            cli.run("run a.txt b.txt --preset ask --instruction Rent? --together -o answer.md", model).status,
            0);
        CW_VERIFY_CONTAINS(toQString(cli.read("answer.md")), "| b.txt | The rent is 900 euros. |"_L1);
        QCOMPARE(cli.run("follow-up --last When? -o next.json").status, 0);
        QCOMPARE(stringAt(cli.readJson("next.json"), "documents/1/document"), "b.txt");
        CW_VERIFY_CONTAINS(toQString(server.record().requests.back().system), "Question: Rent?"_L1);
        CW_VERIFY_CONTAINS(cli.run("run a.txt b.txt --preset proofread --together", model).messages,
                           "--together applies only"_L1);
        CW_VERIFY_CONTAINS(cli.run("run a.txt --search", model).messages, "--search applies only"_L1);
    }

    void threeBrokenDocumentsOfTwoHundredAreNamed()
    {
        CommandLine cli;
        QVERIFY(QDir().mkpath(cli.path("in")));
        for (int number = 1; number <= 197; ++number)
            writeFixture(cli.path("in") + u"/c%1.txt"_s.arg(number),
                         "The client owes a fee of " + std::to_string(number) + " euros.");
        cli.write("in/damaged.pdf", "%PDF-1.4\nno more");
        cli.write("in/empty.txt", "");
        cli.write("in/odd.txt", "Nothing that the model can read.");
        const ModelServer server(feeReader);
        const CommandOutcome run =
            cli.run("run in --fields fee:integer,party -o table.csv", server.arguments(Protocol::OpenAi));
        QCOMPARE(run.status, 3);
        QVERIFY(!QFile::exists(cli.path("table.csv")));
        for (const auto *name : {u"damaged.pdf", u"empty.txt", u"odd.txt", u"--partial"})
            CW_VERIFY_CONTAINS(run.messages, QStringView(name));

        CW_VERIFY_CONTAINS(cli.run("export --last --partial -o table.json").messages, u"197 rows · 3 gaps");
        const Json table = cli.readJson("table.json");
        QCOMPARE(table.at("rows").size(), 197U);
        for (const Json &row : table.at("rows")) {
            QCOMPARE(stringAt(row, "document"), 'c' + toJsonText(valueAt(row, "values/fee")) + ".txt");
            QCOMPARE(stringAt(row, "fields/fee/status") + stringAt(row, "fields/party/status"),
                     "foundabsent");
        }
        QStringList failed;
        for (const Json &failure : table.at("failures"))
            failed.append(toQString(stringAt(failure, "document")));
        QCOMPARE(failed.join(u' '), u"odd.txt damaged.pdf empty.txt"_s);

        const auto rows = csvRows(cli.run("export --last --partial").output);
        const auto statusOf = [](const std::vector<std::string> &row) { return row.at(3); };
        QCOMPARE(std::ranges::count(rows, "complete", statusOf), 197);
        QCOMPARE(std::ranges::count(rows, "failed", statusOf), 3);
    }

    void aSchemaComesFromAFlagAFileOrTheSettings()
    {
        CommandLine cli;
        const std::string schema = "{\"properties\":{\"fee\":{\"type\":\"number\"},\"a.b\":{}}}";
        cli.write("a.txt", "There is a fee of 12 euros.");
        cli.write("schema.json", "\xEF\xBB\xBF" + schema);
        cli.write("settings.json", "{\"task\":{\"kind\":\"extract\",\"schema\":" + schema + "}}");
        const ModelServer server(feeReader);
        for (const std::string &words :
             {std::string("--schema schema.json"), std::string("--config settings.json"),
              "--preset extract --set task.schema=" + schema}) {
            const CommandOutcome run = cli.run("run a.txt " + words, server.arguments(Protocol::OpenAi));
            QCOMPARE(run.status, 0);
            QVERIFY2(run.output.starts_with("\"document\",\"fee\",\"a.b\",")
                         && csvRows(run.output).at(1).at(1) == "12",
                     run.output.c_str());
        }
        QCOMPARE(server.record().scripted, 1);
    }

    void numbersBetweenCommasAreFound()
    {
        CommandLine cli;
        cli.write("a.csv", "name,paid,count,fee,year\nAnn,2024-03-05,3,120.50,2024\n");
        const ModelServer server([](const SeenRequest &) {
            return Response{
                .text = toJsonText({{"count", {{"value", 3}, {"quote", "3,120.50"}}},
                                    {"fee", {{"value", 120.5}, {"quote", "120.50"}}},
                                    {"year", {{"value", 2024}, {"quote", "Ann,2024-03-05,3,120.50,2024"}}}})};
        });
        const CommandOutcome run = cli.run("run a.csv --fields count:integer,fee:number,year:integer",
                                           server.arguments(Protocol::OpenAi));
        QCOMPARE(std::ranges::count(csvRows(run.output).at(1), "found"), 3);
        QVERIFY2(!run.messages.contains(u"needs a look"), qPrintable(run.messages));
    }

    void aLostRowIsAGap()
    {
        CommandLine cli;
        cli.write("a.csv", "name,town\nAnn,Leeds\nBob,York\nCid,Hull\nDee,Bath\n");
        const ModelServer server([](const SeenRequest &request) {
            return Response{
                .text = toQString(request.user).remove(QRegularExpression(u"Bob,York\n?"_s)).toStdString()};
        });
        QCOMPARE(cli.run("run a.csv", rewriteThrough(server)).status, 3);
        QCOMPARE(cli.run("export --last --partial").output,
                 "name,town\nAnn,Leeds\n[Missing: a part of chunk 1 has no answer]\nCid,Hull\nDee,Bath\n");
    }

    void aWorkerNeedsAModel()
    {
        if (!checkBrokerSupport())
            QSKIP("This build has no libnats.");
        const CommandOutcome run =
            CommandLine().run("worker --set execution.queue=nats://127.0.0.1:1 --set model.name=llama");
        QCOMPARE(run.status, 2);
        CW_VERIFY_CONTAINS(run.messages, u"has no model");
    }

    void aPartialResultSaysHowFarItGot()
    {
        CommandLine cli;
        cli.write("a.txt", paragraphs(4));
        const ModelServer server([](const SeenRequest &request) {
            return entryIn(request.user) == 2 ? Response{.text = "No.", .status = 400} : shout(request);
        });
        QCOMPARE(cli.run("run a.txt --set chunking.size=100", rewriteThrough(server)).status, 3);
        QCOMPARE(cli.run("export --last --partial -o part.json").status, 0);
        QCOMPARE(numberAt(cli.readJson("part.json"), "progress/percentage"), 75.0);
        QCOMPARE(stringAt(cli.readJson("part.json"), "quality/issues/0"), "Chunks with no answer: 2.");
    }

    void aJobThatLacksSomethingIsRefused_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("run a.txt --preset ask") << u"no question"_s;
        QTest::newRow("run a.txt --preset extract") << u"no fields"_s;
        QTest::newRow("run a.txt --fields a:colour") << u"“colour” is no type"_s;
        QTest::newRow("run a.txt --fields a,a") << u"Two fields"_s;
        QTest::newRow("run a.txt --schema a.txt") << u"not valid JSON"_s;
        QTest::newRow("run a.txt --words many") << u"task.target_words"_s;
        QTest::newRow("run a.txt --preset proofread --glossary none.csv") << u"none.csv"_s;
        QTest::newRow("run a.txt --fields a -o t.xls") << u".csv, .tsv or .json"_s;
        QTest::newRow("run a.txt --glossary a.txt") << u"--glossary applies only to a rewrite"_s;
        QTest::newRow("run a.txt --set task.glossary=a,b") << u"task.glossary applies only to a rewrite"_s;
        QTest::newRow("run a.txt --fields a --bilingual") << u"--bilingual applies only to a rewrite"_s;
        QTest::newRow("estimate a.txt --preset proofread --words 50")
            << u"--words applies only to a summary"_s;
        QTest::newRow("run a.txt --preset proofread --fields a") << u"--fields applies only"_s;
        QTest::newRow("run a.txt --preset glossary --language German --fields a")
            << u"--fields applies only"_s;
        QTest::newRow("run a.txt --rows document") << u"--rows applies only"_s;
        QTest::newRow("run a.txt --fields a --schema a.txt") << u"give only one"_s;
        QTest::newRow("run - --priority a.txt=1") << u"not among the documents"_s;
        QTest::newRow("write -") << u"request is empty"_s;
        QTest::newRow("serve") << u"--port"_s;
        QTest::newRow("serve --port 0 --host 0.0.0.0") << u"CHUNKWRIGHT_SERVE_TOKEN"_s;
    }

    void aJobThatLacksSomethingIsRefused()
    {
        QFETCH(QString, cause);
        CommandLine cli;
        cli.write("a.txt", "Some text.");
        const CommandOutcome run = cli.run(QTest::currentDataTag(), {u"--set"_s, u"model.provider=echo"_s});
        QCOMPARE(run.status, 2);
        CW_VERIFY_CONTAINS(run.messages, cause);
    }

    void writeAlwaysPlansAndLogsItsThreeEvents()
    {
        CommandLine cli;
        cli.environment.insert(u"FRONTEND_ENABLE_CHUNKED"_s, u"0"_s);
        cli.environment.insert(u"FRONTEND_CHUNKED_MAX_CHUNKS"_s, u"2"_s);
        cli.environment.insert(u"FRONTEND_CHUNKED_TOKENS_PER_CHUNK"_s, u"333"_s);
        cli.environment.insert(u"FRONTEND_CHUNKED_OUTLINE_TOKENS"_s, u"77"_s);
        const ModelServer server(author);
        const CommandOutcome run =
            cli.run("write Harbours -o out.md --report report.json", server.arguments(Protocol::Anthropic));
        QVERIFY2(run.status == 0, qPrintable(run.messages));
        QCOMPARE(toQString(cli.read("out.md")),
                 u"## Walls\n\nAll about Walls.\n\n## Cranes\n\nAll about Cranes.\n"_s);
        QCOMPARE(server.record().requests.front().outputLimit, Tokens(77));
        QCOMPARE(server.record().requests.back().outputLimit, Tokens(333));
        QCOMPARE(stringAt(cli.readJson("report.json"), "long_answer/chunks/1/reasoning"), "Think of Cranes.");

        QCOMPARE(integerAt(cli.run("sessions --json").json(), "0/chunks_completed"), 2);

        const std::vector<Json> acts = loggedActs(cli);
        QCOMPARE(acts.size(), 4U);
        QCOMPARE(stringAt(acts[0], "act") + stringAt(acts[0], "actor"), "chunk_outlineassistant");
        QCOMPARE(integerAt(acts[0], "chunk_count"), 2);
        QCOMPARE(stringAt(acts[2], "act"), "chunk_write");
        QCOMPARE(integerAt(acts[2], "chunk_index"), 1);
        QCOMPARE(stringAt(acts[3], "act"), "chunk_assembly");
        QCOMPARE(integerAt(acts[3], "total_content_tokens"),
                 *integerAt(acts[1], "content_tokens") + *integerAt(acts[2], "content_tokens"));

        QCOMPARE(cli.run("resume --last --section 1").output, cli.read("out.md"));
        QCOMPARE(server.record().scripted, 4);
        CW_VERIFY_CONTAINS(cli.run("resume --last --section 3").messages, u"no section “3”");
    }

    void autoDetectionSaysWhyItChose()
    {
        CommandLine cli;
        cli.environment.insert(u"FRONTEND_AUTO_CHUNKED"_s, u"1"_s);
        const ModelServer server(author);
        const QStringList arguments = server.arguments(Protocol::OpenAi);
        CommandOutcome run = cli.run("write Tutorial", arguments);
        CW_VERIFY_CONTAINS(run.messages, u"“Tutorial” +0.3");
        QVERIFY(run.output.starts_with("## Walls"));

        cli.environment.insert(u"FRONTEND_AUTO_CHUNKED_THRESHOLD"_s, u"0.5"_s);
        run = cli.run("write -", arguments, "Tutorial\n");
        CW_VERIFY_CONTAINS(run.messages, u"below 0.5");
        QCOMPARE(toQString(run.output), u"You said: Tutorial\n"_s);
    }

    void theLogHasNoWordOfARequestOrAnAnswer()
    {
        CommandLine cli;
        const ModelServer server(author);
        QCOMPARE(
            cli.run("write Harbours --set monitoring.log_level=debug", server.arguments(Protocol::OpenAi))
                .status,
            0);
        QCOMPARE(loggedActs(cli).size(), 5U);
        const std::string log =
            readFixture(QDir(cli.path("store/logs")).entryInfoList(QDir::Files).at(0).filePath());
        for (const char *words : {"Harbours", "Walls", "the plan"})
            QVERIFY2(log.find(words) == std::string::npos, words);
    }
};

CW_REGISTER_TEST(JobCommandsTest)

} // namespace cw::test

#include "job_commands_test.moc"

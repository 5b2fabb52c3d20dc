// Each folder of data/stores holds a store as a release wrote it. None may ever be changed or removed.

#include "core/formats/package/zip.h"
#include "tests/cli/command_line.h"
#include "tests/support/server/author.h"
#include "tests/support/testing.h"

#include <QDir>

#include <nlohmann/json.hpp>

namespace cw::test {

class ReleasedStoresTest : public QObject
{
    Q_OBJECT

    static constexpr std::string_view letter =
        "Ch\xE8re amie,\r\n\r\nle caf\xE9 est d\xE9j\xE0 pr\xEAt.\r\n"; // Windows-1252
    static constexpr std::string_view page =
        "<!DOCTYPE html>\n<html><body><h1>Tides</h1><p>The <b>spring</b> tide is due.</p></body></html>\n";
    static constexpr std::string_view contract = "The client owes a fee of 120 euros.";
    static constexpr std::string_view logbook = "The first boat left the harbour at dawn.\n\n"
                                                "The second boat waited for the wind to turn.\n\n"
                                                "The third boat came home with a torn sail.\n";
    static constexpr std::string_view echoedLetter =
        "run letter.txt --set task.kind=rewrite --set task.template={{text}} --set model.provider=echo";

    static QString storesFolder() { return sourcePath(u"tests/cli/data/stores"_s); }

    static Response firstAnswers(const SeenRequest &request)
    {
        const auto holds = [&request](std::string_view words) {
            return request.user.find(words) != std::string::npos;
        };
        if (holds("second boat"))
            return {.text = "No.", .status = 400};
        if (holds("boat"))
            return shout(request);
        if (holds("a fee of"))
            return {.text = R"({"fee": {"value": 120, "quote": "a fee of 120 euros"}})"};
        return holds("spring") ? Response{.text = "A spring tide is coming."} : author(request);
    }

    /// A session of each shape, of which the last is unfinished.
    static void fillStore(CommandLine &cli)
    {
        cli.write("letter.txt", letter);
        cli.write("page.html", page);
        cli.write("tides.txt", "The spring tide is due.");
        cli.write("contract.txt", contract);
        cli.write("logbook.txt", logbook);
        const ModelServer server(firstAnswers);
        const QStringList model = server.arguments(Protocol::OpenAi);
        const bool isEncrypted = cli.environment.contains(u"CHUNKWRIGHT_PASSPHRASE"_s);
        QCOMPARE(cli.run(echoedLetter,
                         {u"--set=storage.encryption_enabled=%1"_s.arg(isEncrypted ? "true"_L1 : "false"_L1)})
                     .status,
                 0);
        QCOMPARE(cli.run("run page.html --preset proofread --set model.provider=echo").status, 0);
        QCOMPARE(cli.run("run tides.txt --preset summarize", model).status, 0);
        QCOMPARE(cli.run("run contract.txt --fields fee:integer", model).status, 0);
        QCOMPARE(cli.run("write Harbours", model).status, 0);
        QCOMPARE(cli.run("run logbook.txt --set chunking.size=14 --set chunking.overlap=0 "
                         "--set chunking.min_size=0",
                         rewriteThrough(server))
                     .status,
                 3);
        for (const char *source : {"page.html", "tides.txt", "contract.txt", "logbook.txt"})
            QVERIFY(QFile::remove(cli.path(source)));
    }

    static void copyStore(const QString &from, const QString &to)
    {
        QVERIFY(QDir().mkpath(to));
        QVERIFY(QFile::copy(from + "/sessions.sqlite"_L1, to + "/sessions.sqlite"_L1));
    }

    static std::string idOf(const Json &sessions, std::string_view title)
    {
        const auto found =
            std::ranges::find(sessions, title, [](const Json &s) { return stringAt(s, "title"); });
        return found == sessions.end() ? "none" : stringAt(*found, "session_id");
    }

private slots:
    /// 0.1.0 changed "boat" to "ship" in each of these, and got no answer for the second of three paragraphs.
    void anUnfinishedRewriteGoesBackIntoItsFormat_data()
    {
        QTest::addColumn<QByteArray>("part");
        QTest::addColumn<QByteArray>("expected");
        QTest::newRow("log.docx")
            << "word/document.xml"_ba
            << R"(<w:p><w:r><w:t xml:space="preserve">The first ship left the harbour at </w:t></w:r>)"
               R"(<w:r><w:rPr><w:b/></w:rPr><w:t xml:space="preserve">dawn.</w:t></w:r></w:p>)"
               R"(<w:p><w:r><w:t xml:space="preserve">The second ship waited for the wind to turn.</w:t></w:r></w:p>)"
               R"(<w:p><w:r><w:t xml:space="preserve">The third ship came home with a torn sail.</w:t></w:r></w:p>)"_ba;
        QTest::newRow("log.epub")
            << "c.xhtml"_ba
            << "<p>The first ship left the harbour at <b>dawn.</b></p>"
               "<p>The second ship waited for the wind to turn.</p>"
               R"(<p>The third ship came home with a torn sail.<img src="sail.png" alt="A sail"/></p>)"_ba;
        QTest::newRow("log.md") << QByteArray()
                                << "The first ship left the harbour at [dawn](times.md).\n\n"
                                   "The second ship waited for the wind to turn.\n\n"
                                   "The third ship came home with a torn sail.\n"_ba;
        QTest::newRow("log.srt")
            << QByteArray()
            << "1\n00:00:01,000 --> 00:00:03,000\nThe first ship left the harbour at <i>dawn.</i>\n\n"
               "2\n00:00:04,000 --> 00:00:06,000\nThe second ship waited for the wind to turn.\n\n"
               "3\n00:00:07,000 --> 00:00:09,000\nThe third ship came home with a torn sail.\n"_ba;
    }

    void anUnfinishedRewriteGoesBackIntoItsFormat()
    {
        QFETCH(QByteArray, part);
        QFETCH(QByteArray, expected);
        const char *name = QTest::currentDataTag();
        CommandLine cli;
        cli.write("store/sessions.sqlite", readFixture(sourcePath(u"tests/cli/data/formats-0.1.0.sqlite"_s)));
        const ModelServer server([](const SeenRequest &request) {
            return Response{.text = toQString(request.user).replace(u"boat"_s, u"ship"_s).toStdString()};
        });
        const std::string id = idOf(cli.run("sessions --json").json(), name);
        QCOMPARE(cli.run("resume " + id + " -o " + name,
                         {u"--set=model.base_url="_s + server.address(Protocol::OpenAi)})
                     .status,
                 0);
        QCOMPARE(server.record().scripted, 1);

        const std::string file = cli.read(name);
        const std::string text =
            part.isEmpty() ? file : must(must(ZipReader::open(file, {})).read(part.toStdString(), 1 << 16));
        CW_VERIFY_CONTAINS(toQString(text), QString::fromUtf8(expected));
    }

    /// In the same sessions, "first ship" was then changed to "first schooner" by hand.
    void anEditOfAnEarlierReleaseStays_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"log.docx", "log.epub", "log.md", "log.srt"})
            QTest::newRow(name) << QString::fromLatin1(name);
    }
    void anEditOfAnEarlierReleaseStays()
    {
        const std::string name = QTest::currentDataTag();
        CommandLine cli;
        cli.write("store/sessions.sqlite", readFixture(sourcePath(u"tests/cli/data/edits-0.1.0.sqlite"_s)));
        const std::string id = idOf(cli.run("sessions --json").json(), name);
        cli.run("export --partial " + id + " -o " + name);
        CW_VERIFY_CONTAINS(toQString(cli.run("text " + name).output), u"The first schooner left the harbour");

        // A new run of the same words, by another model and in other chunks.
        const std::string rest =
            "The second boat waited for the wind to turn.\n\nThe third boat came home with a torn sail.\n";
        cli.write("log.html", "<p>The first boat left the harbour at <b>dawn.</b><p>"
                                  + toQString(rest).replace("\n\n"_L1, "<p>"_L1).toStdString());
        cli.write("log.md", "The first boat left the harbour at [dawn](times.md).\n\n" + rest);
        CW_VERIFY_CONTAINS(toQString(cli.run(std::string(name == "log.md" ? "run log.md" : "run log.html")
                                             + " --set task.kind=rewrite --set model.provider=echo")
                                         .output),
                           u"first schooner");
    }

    void aStoreOpensWhole_data()
    {
        QTest::addColumn<bool>("isReleased");
        QTest::newRow("today-plain") << false;
        QTest::newRow("today-encrypted") << false;
        const QStringList released = QDir(storesFolder()).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(released.size() >= 2 || qEnvironmentVariableIsSet("CHUNKWRIGHT_KEEP_STORES"));
        for (const QString &name : released)
            QTest::newRow(qPrintable(name)) << true;
    }

    void aStoreOpensWhole()
    {
        QFETCH(bool, isReleased);
        QString name = QString::fromUtf8(QTest::currentDataTag());
        CommandLine cli;
        if (name.endsWith("encrypted"_L1))
            cli.environment.insert(u"CHUNKWRIGHT_PASSPHRASE"_s, u"open sesame"_s);
        if (isReleased)
            copyStore(storesFolder() + u'/' + name, cli.path("store"));
        else
            fillStore(cli);
        if (const QString version = qEnvironmentVariable("CHUNKWRIGHT_KEEP_STORES");
            !isReleased && !version.isEmpty())
            copyStore(cli.path("store"), storesFolder() + u'/' + name.replace("today"_L1, version));

        const Json sessions = cli.run("sessions --json").json();
        QCOMPARE(sessions.size(), 6U);
        const auto exported = [&](std::string_view title, const char *file) {
            cli.run("export " + idOf(sessions, title) + " -o " + file);
            return cli.read(file);
        };
        QCOMPARE(exported("letter.txt", "out.txt"), letter);
        QCOMPARE(exported("page.html", "out.html"), page);
        QVERIFY(exported("tides.txt", "out.md").starts_with("A spring tide is coming."));
        QVERIFY(exported("Harbours", "long.md").ends_with("## Pilots\n\nAll about Pilots.\n"));
        const Json table = must(parseJson(exported("contract.txt", "out.json")));
        QCOMPARE(integerAt(table, "rows/0/values/fee"), 120);
        QCOMPARE(stringAt(table, "rows/0/fields/fee/status"), "found");

        const ModelServer server(shout);
        const CommandOutcome resumed =
            cli.run("resume --report report.json " + idOf(sessions, "logbook.txt"),
                    {u"--set=model.base_url="_s + server.address(Protocol::OpenAi)});
        QCOMPARE(resumed.output, shouted(logbook));
        QCOMPARE(server.record().scripted, 1);
        QCOMPARE(integerAt(cli.readJson("report.json"), "cost/attempts"), 4);

        cli.write("letter.txt", letter);
        QCOMPARE(cli.run(echoedLetter, {u"--report=report.json"_s}).status, 0);
        QCOMPARE(stringAt(cli.readJson("report.json"), "chunks/0/origin"), "reused");
    }
};

CW_REGISTER_TEST(ReleasedStoresTest)

} // namespace cw::test

#include "released_stores_test.moc"

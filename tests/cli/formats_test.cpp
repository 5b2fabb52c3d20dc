#include "core/formats/writers/writers.h"
#include "tests/cli/command_line.h"
#include "tests/formats/pdf_maker.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace cw::test {

/// Formatted documents through the whole program.
class FormatsTest : public QObject
{
    Q_OBJECT

    static Script replacing(const QString &before, const QString &after)
    {
        return [=](const SeenRequest &request) {
            return Response{.text = toQString(request.user).replace(before, after).toStdString()};
        };
    }

    static std::string fourCues()
    {
        return "1\r\n00:00:01,000 --> 00:00:02,000\r\nThe tide <i>turned</i>.\r\n\r\n"
               "2\r\n00:00:03,000 --> 00:00:04,000\r\nA sentence that begins\r\n\r\n"
               "3\r\n00:00:05,000 --> 00:00:06,000\r\nand ends in another cue.\r\n\r\n"
               "4\r\n00:00:07,000 --> 00:00:08,000\r\nTwo lines\r\nof the tide.\r\n";
    }

    static std::string report()
    {
        return "# Harbour\n\nThe **tide** turned, says [the log](https://example.org/log).\n\n## Boats\n\n"
               "- Ten boats\n- One tide\n\n## Nets\n\nNone were lost.\n";
    }

    static std::string reportAsDocx() { return must(writeDocx({report()})).bytes; }

private slots:
    void twoCuesThatMergeAreAskedForAgainAndKeepTheirTimes()
    {
        const ModelServer server([](const SeenRequest &request) {
            QString reply = toQString(request.user).replace("tide"_L1, "wind"_L1);
            if (request.number == 1)
                reply.remove("\n\n[3]"_L1).replace("[4]"_L1, "[3]"_L1);
            return Response{.text = reply.toStdString()};
        });
        CommandLine cli;
        cli.write("film.srt", fourCues());
        QCOMPARE(cli.run("run film.srt -o out.srt", rewriteThrough(server)).status, 0);
        QCOMPARE(toQString(cli.read("out.srt")), toQString(fourCues()).replace("tide"_L1, "wind"_L1));
        QCOMPARE(server.record().requests.size(), 2U);
        QVERIFY(!toQString(server.record().requests.back().user).contains("turned"_L1));
    }

    void aRewriteOutlivesItsSourceAndTakesAnyFormat()
    {
        const ModelServer server(replacing(u"tide"_s, u"wind & <b>"_s));
        CommandLine cli;
        cli.write("report.docx", reportAsDocx());
        const QString expected =
            toQString(cli.run("text report.docx").output).replace("tide"_L1, "wind & <b>"_L1);
        QCOMPARE(cli.run("run report.docx", rewriteThrough(server)).output, expected.toStdString());
        QFile::remove(cli.path("report.docx"));

        for (const char *name : {"out.docx", "out.txt", "out.html", "out.pdf"}) {
            const CommandOutcome exported = cli.run("export --last -o", {QString::fromLatin1(name)});
            QVERIFY2(exported.status == 0, qPrintable(exported.messages));
            CW_VERIFY_CONTAINS(toQString(cli.run("text", {QString::fromLatin1(name)}).output),
                               u"The wind & <b> turned");
        }
        QCOMPARE(toQString(cli.run("text out.docx").output), expected);
        QCOMPARE(cli.run("export --last -o out.md").status, 0);
        CW_VERIFY_CONTAINS(toQString(cli.read("out.md")), u"## Boats");
        QCOMPARE(cli.run("export --last --bilingual -o both.docx").status, 0);
        CW_VERIFY_CONTAINS(toQString(cli.run("text both.docx").output),
                           QRegularExpression(u"tide turned.*\\s+The wind"_s));
        CW_VERIFY_CONTAINS(cli.run("export --last -o out.epub").messages, u"cannot be written as .epub");
    }

    void aParagraphThatIsCutInTwoKeepsItsFormatting()
    {
        const std::string words = toQString(prose(3)).simplified().toStdString();
        const std::string page =
            "<!DOCTYPE html>\n<p>A tide <b>" + words + " <a href=\"x\">" + words + "</a></b> tide.</p>\n";
        const ModelServer server(replacing(u"tide"_s, u"wind"_s));
        CommandLine cli;
        cli.write("page.html", page);
        QCOMPARE(toQString(cli.run("run page.html --set chunking.size=40", rewriteThrough(server)).output),
                 toQString(page).replace("tide"_L1, "wind"_L1));
        QVERIFY(server.record().requests.size() > 4);
    }

    void aGapIsMarkedInTheFileToo()
    {
        const ModelServer server([](const SeenRequest &request) {
            return request.number == 1 ? Response{.text = toQString(request.user)
                                                              .remove(QRegularExpression(u"\\[3\\].*"_s))
                                                              .toStdString()}
                                       : Response{.text = "No.", .status = 400};
        });
        CommandLine cli;
        cli.write("film.srt", fourCues());
        QCOMPARE(cli.run("run film.srt", rewriteThrough(server)).status, 3);
        QCOMPARE(toQString(cli.run("export --last --partial").output),
                 toQString(fourCues())
                     .replace("and ends"_L1, "[Missing: a part of chunk 1 has no answer] and ends"_L1));
    }

    void whatCannotBeWrittenIsRefusedBeforeAnyRequest()
    {
        const ModelServer server(shout);
        CommandLine cli;
        cli.write("report.docx", reportAsDocx());
        const CommandOutcome outcome =
            cli.run("run report.docx -o out.docx --set task.keep_structure=false", rewriteThrough(server));
        QCOMPARE(outcome.status, 2);
        CW_VERIFY_CONTAINS(outcome.messages, u"task.keep_structure");
        QCOMPARE(cli.run("run report.docx -o report.docx", rewriteThrough(server)).status, 2);
        QVERIFY(server.record().requests.empty());
    }

    void aCueThatIsTooFastIsAskedForAgainAndFlagged()
    {
        const ModelServer server([](const SeenRequest &) {
            return Response{.text = "[1] Ich hätte wirklich niemals im Leben gedacht, dass du noch einmal "
                                    "hierher zurückkommst."};
        });
        CommandLine cli;
        cli.write("a.srt",
                  "1\n00:00:01,000 --> 00:00:02,500\nI never thought you would come back here again.\n");
        const CommandOutcome run = cli.run("run a.srt --preset translate --language German -o b.srt",
                                           server.arguments(Protocol::OpenAi));
        CW_VERIFY_CONTAINS(run.messages, u"too fast to read");
        QCOMPARE(server.record().scripted, 2);
        QCOMPARE(std::ranges::count(cli.read("b.srt"), '\n'), 5);
    }

    void aCatalogueGoesToTheModelWithItsNotesAndComesBackInEachLanguage()
    {
        const ModelServer server([](const SeenRequest &request) {
            return Response{.text = request.user.find("On a button") == std::string::npos
                                        ? "[1] Ohne"
                                        : "[1] Weiter zu <1/>"};
        });
        CommandLine cli;
        cli.write("a.po", "#. On a button\nmsgid \"Go on to %s\"\nmsgstr \"\"\n");
        QCOMPARE(cli.run("run a.po --preset translate --language German --language Polish -o out/",
                         server.arguments(Protocol::OpenAi))
                     .status,
                 0);
        CW_VERIFY_CONTAINS(toQString(cli.read("out/German/a.po")), u"msgstr \"Weiter zu %s\"");
        CW_VERIFY_CONTAINS(toQString(cli.read("out/Polish/a.po")), u"nplurals=3");
    }

    void pluralFormsAreNotTakenFromAMemory()
    {
        const ModelServer server([](const SeenRequest &) {
            return Response{.text =
                                "[1] Jedna łódź czeka\n\n[2] Dwie łodzie czekają\n\n[3] Pięć łodzi czeka"};
        });
        CommandLine cli;
        cli.write("a.po", "msgid \"A boat is waiting in the harbour for its crew to come\"\nmsgid_plural "
                          "\"Boats are waiting in the harbour for their crews to come\"\nmsgstr[0] \"\"\n");
        cli.write("m.tmx", "<tmx><header srclang='en'/><body><tu><tuv lang='en'><seg>Boats are waiting in "
                           "the harbour for their crews to come</seg></tuv><tuv lang='pl'><seg>Łodzie "
                           "czekają w porcie na swoje załogi</seg></tuv></tu></body></tmx>");
        QCOMPARE(cli.run("run a.po --preset translate --language Polish --memory m.tmx --set "
                         "quality.validation_enabled=false -o b.po",
                         server.arguments(Protocol::OpenAi))
                     .status,
                 0);
        CW_VERIFY_CONTAINS(toQString(cli.read("b.po")), u"msgstr[2] \"Pięć łodzi czeka\"");
    }

    void aSmallWindowStillHearsOfThePluralForms()
    {
        const ModelServer server([](const SeenRequest &request) {
            const QString sent = toQString(request.user);
            return Response{
                .text = sent.section("<text>"_L1, 1)
                            .remove("</text>"_L1)
                            .replace("boats"_L1, sent.contains("count 5"_L1) ? "told"_L1 : "untold"_L1)
                            .toStdString()};
        });
        CommandLine cli;
        std::string file = "{";
        for (int key = 0; key < 150; ++key)
            file += "\"settings.screen.of.the.harbour.item" + std::to_string(key) + "\": \"Yes\", ";
        cli.write("a.json", file + "\"n\": \"{n, plural, other {# boats}}\"}");
        QCOMPARE(cli.run("run a.json --preset translate --language Polish --set model.context_window=4096 "
                         "--set quality.validation_enabled=false -o b.json",
                         server.arguments(Protocol::OpenAi))
                     .status,
                 0);
        CW_VERIFY_CONTAINS(toQString(cli.read("b.json")), u"many {# told}");
    }

    void aTableIsExportedAsAWorkbook()
    {
        const ModelServer server([](const SeenRequest &) {
            return Response{.text = "{\"fee\": {\"quote\": \"fee is 900\", \"value\": 900}}"};
        });
        CommandLine cli;
        cli.write("a.txt", "The fee is 900.");
        QCOMPARE(
            cli.run("run a.txt --fields fee:number -o t.xlsx", server.arguments(Protocol::OpenAi)).status, 0);
        CW_VERIFY_CONTAINS(toQString(cli.run("text t.xlsx").output),
                           QRegularExpression(u"(?s)a.txt \\| 900 .*Quotes.*fee is 900"_s));
    }

    void aBatchGoesToAFolderUnderItsOwnNames()
    {
        const ModelServer server(replacing(u"tide"_s, u"=wind()"_s));
        CommandLine cli;
        cli.write("report.bin", reportAsDocx());
        cli.write("film.srt", fourCues());
        cli.write("table.csv", "what,sum\ntide,=1+1\n");
        QCOMPARE(cli.run("run report.bin film.srt table.csv -o out", rewriteThrough(server)).status, 0);
        QCOMPARE(QDir(cli.path("out")).entryList(QDir::Files).join(u' '),
                 u"film.srt report.docx table.csv"_s);
        QCOMPARE(toQString(cli.read("out/table.csv")), u"what,sum\n'=wind(),=1+1\n"_s);

        QCOMPARE(cli.run("export --last --set output.folder_format=html -o pages").status, 0);
        QCOMPARE(QDir(cli.path("pages")).entryList(QDir::Files).join(u' '),
                 u"film.html report.html table.html"_s);
    }

    void aLostRowIsAskedForAgainAndRowsPairUp()
    {
        std::string table = "name,note\n";
        std::string paired = table + "NAME,NOTE\n";
        for (int row = 1; row <= 20; ++row) {
            const std::string line = "boat " + std::to_string(row) + ",sound\n";
            table += line;
            paired += line + shouted(line);
        }
        const ModelServer server([](const SeenRequest &request) {
            return Response{.text = toQString(shout(request).text)
                                        .remove(request.number == 1 ? "BOAT 7,SOUND\n"_L1 : "~"_L1)
                                        .toStdString()};
        });
        CommandLine cli;
        cli.write("table.csv", table);
        QCOMPARE(toQString(cli.run("run table.csv --bilingual", rewriteThrough(server)).output),
                 toQString(paired));
        QCOMPARE(server.record().requests.size(), 2U);
        CW_VERIFY_CONTAINS(cli.run("export --last -o table.tsv").messages, u"cannot be written as .tsv");
    }

    void sectionsThatAreLeftOutAreNeitherSentNorChanged()
    {
        const ModelServer server(shout);
        CommandLine cli;
        cli.write("report.md", report());
        const CommandOutcome outcome = cli.run("run report.md --skip-section boats", rewriteThrough(server));
        CW_VERIFY_CONTAINS(toQString(outcome.output),
                           u"(https://example.org/log).\n\n## Boats\n\n- Ten boats\n- One tide\n\n## NETS");
        for (const SeenRequest &request : server.record().requests)
            QVERIFY(!toQString(request.user).contains("oats"_L1));
        CW_VERIFY_CONTAINS(cli.run("chunk report.md --skip-section Boa").messages,
                           u"No section has the title “Boa”");
        CW_VERIFY_CONTAINS(cli.run("chunk report.md --skip-section Harbour").messages,
                           u"All of “report.md” is left out");
        CW_VERIFY_CONTAINS(cli.run("chunk report.md --skip-pages 1").messages, u"has no pages");
    }

    void pagesAreLeftOutAndUnreadOnesAreNamed()
    {
        CommandLine cli;
        cli.write("scan.pdf", makePdf({PdfPage().text(72, 200, "The first page."), PdfPage().picture(),
                                       PdfPage().text(72, 200, "The last one.")}));
        const CommandOutcome outcome = cli.run("chunk scan.pdf --skip-pages 3- --set document.ocr=false");
        CW_VERIFY_CONTAINS(outcome.messages, u"Page 2 of “scan.pdf” has no text");
        QCOMPARE(toQString(outcome.json()["text"].get<std::string>()).trimmed(), u"The first page."_s);
        CW_VERIFY_CONTAINS(cli.run("chunk scan.pdf --skip-pages 2-9 --set document.ocr=false").messages,
                           u"no page 9");
        CW_VERIFY_CONTAINS(cli.run("chunk scan.pdf --skip-pages 3-1 --set document.ocr=false").messages,
                           u"not a list of pages");
    }

    void aGuessedEncodingIsNamedAndRestored()
    {
        const ModelServer server(replacing(u"port"_s, u"quai"_s));
        CommandLine cli;
        cli.write("old.txt", "Le b\xE2"
                             "teau \xE9tait d\xE9j\xE0 au port, pr\xE8s de la for\xEAt.\r\n");
        const CommandOutcome outcome = cli.run("run old.txt", rewriteThrough(server));
        CW_VERIFY_CONTAINS(outcome.messages, u"read as windows-1252");
        QCOMPARE(outcome.output, "Le b\xE2"
                                 "teau \xE9tait d\xE9j\xE0 au quai, pr\xE8s de la for\xEAt.\r\n");
    }

    void thePageOfSettingsIsTheProgramsOwn()
    {
        QCOMPARE(toQString(readFixture(sourcePath(u"docs/settings.md"_s))),
                 toQString(CommandLine().run("settings").output));
    }
};

CW_REGISTER_TEST(FormatsTest)

} // namespace cw::test

#include "formats_test.moc"

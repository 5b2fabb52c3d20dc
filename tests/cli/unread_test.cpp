#include "core/formats/csv/csv.h"
#include "tests/cli/command_line.h"
#include "tests/formats/pdf_maker.h"
#include "tests/support/runs/jobs.h"
#include "tests/support/testing.h"

#include <nlohmann/json.hpp>

namespace cw::test {

/// Files and pages that could not be read are gaps.
class UnreadTest : public QObject
{
    Q_OBJECT

    static void writeScan(CommandLine &cli)
    {
        cli.write("scan.pdf", makePdf({PdfPage().text(72, 200, "The first page."), PdfPage().picture(),
                                       PdfPage().text(72, 200, "The last one.")}));
        cli.write("settings.json", toJsonText(settingsOf("document.ocr=false").toJson()));
    }

private slots:
    void aResumedBatchStillLacksItsFile()
    {
        ModelServer server([](const SeenRequest &) { return Response{.text = "No.", .status = 400}; });
        CommandLine cli;
        cli.write("in/a.txt", paragraphs(1));
        cli.write("in/old/b.doc", "\xD0\xCF\x11\xE0 and so on");
        QCOMPARE(cli.run("run in", rewriteThrough(server)).status, 3);

        server.setScript(shout);
        const CommandOutcome resumed = cli.run("resume --last --report report.json");
        QCOMPARE(resumed.status, 2);
        CW_VERIFY_CONTAINS(resumed.messages, u"b.doc");
        CW_VERIFY_CONTAINS(toQString(resumed.output), u"==> b.doc <==\n[Missing: “b.doc”");
        const Json report = cli.readJson("report.json");
        QCOMPARE(stringAt(report, "status"), "incomplete");
        QVERIFY(valueAt(report, "progress/is_complete") == false
                && numberAt(report, "quality/quality_score") == 0.5);
        CW_VERIFY_CONTAINS(toQString(stringAt(report, "unreadable/0")), u"b.doc");
        QCOMPARE(stringAt(cli.run("sessions --json").json(), "0/status"), "incomplete");

        QCOMPARE(cli.run("resume --last -o out").status, 2);
        QVERIFY(!QFile::exists(cli.path("out")));
        QCOMPARE(cli.run("export --last -o out").status, 2);
        QCOMPARE(cli.run("export --last --partial -o out").status, 0);
        QCOMPARE(cli.read("out/a.txt"), shouted(paragraphs(1)));
        QVERIFY(cli.read("out/old/b.doc.missing.txt").starts_with("[Missing: "));

        cli.write("in/old/b.doc", paragraphs(1, 2));
        QCOMPARE(cli.run("run in -o out", rewriteThrough(server)).status, 0);
        QVERIFY(!QFile::exists(cli.path("out/old/b.doc.missing.txt")));
    }

    void aFolderThatCannotBeListedIsAGap()
    {
        CommandLine cli;
        cli.heedsPermissions = true;
        cli.write("in/a.txt", paragraphs(1));
        cli.write("in/closed/b.txt", paragraphs(1));
        QVERIFY(QFile::setPermissions(cli.path("in/closed"), {}));
        const CommandOutcome outcome = cli.run("run in");
        QFile::setPermissions(cli.path("in/closed"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QCOMPARE(outcome.status, 2);
        CW_VERIFY_CONTAINS(outcome.messages, u"check its permissions");
    }

    void noValueIsAbsentWhileAPageIsUnread()
    {
        const ModelServer server([](const SeenRequest &) { return Response{.text = "{\"fee\": null}"}; });
        CommandLine cli;
        writeScan(cli);
        const QStringList model = server.arguments(Protocol::OpenAi);
        for (const char *rows : {"document", "record"}) {
            const CommandOutcome outcome = cli.run(
                std::string("run scan.pdf --config settings.json --fields fee --rows ") + rows, model);
            QCOMPARE(outcome.status, 2);
            const std::vector<std::string> row = csvRows(outcome.output).at(1);
            QCOMPARE(row.at(2) + ' ' + row.at(4), "failed failed");
            QCOMPARE(toQString(row.at(3)), u"Page 2 of “scan.pdf” could not be read."_s);
        }
        // A neighbour that is left out does not excuse it.
        QCOMPARE(cli.run("run scan.pdf --config settings.json --fields fee --skip-pages 3", model).status, 2);
        const CommandOutcome leftOut =
            cli.run("run scan.pdf --config settings.json --fields fee --skip-pages 2", model);
        QCOMPARE(leftOut.status, 0);
        QCOMPARE(csvRows(leftOut.output).at(1).at(4), "absent");
        QCOMPARE(cli.run("export --last").status, 0);
    }

    void nothingIsSaidOfAnUnreadPage()
    {
        const ModelServer server([](const SeenRequest &) { return Response{.text = "NOT FOUND"}; });
        CommandLine cli;
        writeScan(cli);
        const CommandOutcome outcome =
            cli.run("run scan.pdf --config settings.json --preset ask --instruction Who?",
                    server.arguments(Protocol::OpenAi));
        QCOMPARE(outcome.status, 2);
        QCOMPARE(
            toQString(outcome.output),
            u"[Missing: Page 2 of “scan.pdf” could not be read.]\n\nNot in the parts that could be read.\n"_s);
    }

    void everyExportOfARewriteNamesThePage()
    {
        CommandLine cli;
        writeScan(cli);
        QCOMPARE(cli.run("run scan.pdf --config settings.json --preset proofread --set model.provider=echo")
                     .status,
                 2);
        for (const char *file : {"out.txt", "out.md", "out.html", "out.json", "out.docx", "out.pdf"}) {
            for (const char *layout : {"", " --bilingual"}) {
                QCOMPARE(cli.run(std::string("export --last --partial -o ") + file + layout).status, 0);
                CW_VERIFY_CONTAINS(toQString(cli.run(std::string("text ") + file).output),
                                   u"[Missing: Page 2 of");
            }
        }
        QVERIFY(valueAt(cli.readJson("out.json"), "is_complete") == false);
    }
};

CW_REGISTER_TEST(UnreadTest)

} // namespace cw::test

#include "unread_test.moc"

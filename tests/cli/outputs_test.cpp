#include "tests/cli/command_line.h"
#include "tests/support/runs/jobs.h"
#include "tests/support/testing.h"

#include <QDirIterator>

#include <nlohmann/json.hpp>

namespace cw::test {

/// Where results go, and what they never replace.
class OutputsTest : public QObject
{
    Q_OBJECT

    static constexpr std::string_view echo = " --preset proofread --set model.provider=echo";

    static QStringList filesIn(const QString &folder)
    {
        QStringList files;
        for (QDirIterator entries(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             entries.hasNext();)
            files.append(QDir(folder).relativeFilePath(entries.next()));
        files.sort();
        return files;
    }

    static CommandOutcome proofread(CommandLine &cli, const std::string &words)
    {
        return cli.run("run " + words + std::string(echo));
    }

private slots:
    void nothingThatARunReadsIsReplaced_data()
    {
        QTest::addColumn<QByteArray>("path");
        for (const char *file : {"terms.csv", "settings.json", "empty.txt", "link.txt",
                                 "store/sessions.sqlite", "store/../store/sessions.sqlite-wal"})
            QTest::newRow(file) << QByteArray(file);
    }

    void nothingThatARunReadsIsReplaced()
    {
        QFETCH(QByteArray, path);
        CommandLine cli;
        cli.write("a.txt", "Some text.");
        cli.write("empty.txt", "");
        cli.write("terms.csv", "text,Text");
        cli.write("settings.json", "{}");
        QVERIFY(QFile::link(cli.path("terms.csv"), cli.path("link.txt")));
        const std::string inputs = "a.txt empty.txt --glossary terms.csv --config settings.json";
        proofread(cli, inputs);

        for (const std::string &command :
             {"run " + inputs + std::string(echo), std::string("resume --last"),
              std::string("export --last --partial"), "run " + inputs + " --set model.provider=openai"}) {
            for (const char *option : {" -o", " --report"})
                QCOMPARE(cli.run(command + option, {QString::fromUtf8(path)}).status, 2);
        }
        QCOMPARE(cli.read("terms.csv") + cli.read("settings.json") + cli.read("empty.txt"), "text,Text{}");
        QCOMPARE(cli.run("sessions --json").json().size(), 1U);
    }

    void theReportOfARefusalReplacesOnlyAReport()
    {
        CommandLine cli;
        cli.write("a.txt", prose(3));
        QCOMPARE(cli.run("run a.txt --report report.json").status, 0);
        for (const char *file : {"a.txt", "report.json"})
            QCOMPARE(cli.run(std::string("resume unknown --report ") + file).status, 2);
        QCOMPARE(cli.read("a.txt"), prose(3));
        QCOMPARE(stringAt(cli.readJson("report.json"), "status"), "refused");
    }

    void aSourceThatCouldNotBeReadIsNotReplacedEither()
    {
        CommandLine cli;
        cli.write("in/notes.txt", prose(3));
        cli.write("in/notes.md", " ");
        QCOMPARE(cli.run("run in").status, 2);
        CW_VERIFY_CONTAINS(cli.run("export --last --partial -o in").messages, u"is a source");
        QCOMPARE(cli.read("in/notes.md"), " ");
    }

    void aChosenNameReplacesOnlyAnUnchangedResult()
    {
        CommandLine cli;
        cli.write("in/a.txt", "First.");
        cli.write("in/b.txt", "Second.");
        cli.write("out/b.txt", "Mine.");
        const CommandOutcome refused = proofread(cli, "in -o out");
        QCOMPARE(refused.status, 2);
        CW_VERIFY_CONTAINS(refused.messages, u"out/b.txt” is in the way");
        QCOMPARE(cli.run("sessions --json").output, "[]\n");

        QVERIFY(QFile::remove(cli.path("out/b.txt")));
        QCOMPARE(proofread(cli, "in -o out").status, 0);
        QCOMPARE(cli.run("delete --last").status, 0);
        cli.write("in/a.txt", "First, revised.");
        QCOMPARE(proofread(cli, "in -o out").status, 0);
        QCOMPARE(cli.read("out/a.txt"), "First, revised.");

        cli.write("out/b.txt", "Second, by hand.");
        QCOMPARE(cli.run("export --last -o out").status, 2);
        QCOMPARE(cli.read("out/b.txt"), "Second, by hand.");
        QCOMPARE(filesIn(cli.path("out")), (QStringList{u"a.txt"_s, u"b.txt"_s}));
    }

    void aFolderIsMirrored()
    {
        CommandLine cli;
        cli.write("docs/index.md", "See [the API](api/index.md).\n");
        cli.write("docs/api/index.md", "Go [back](../index.md).\n");
        cli.write("docs/api/v2/index.md", "Later.\n");
        QCOMPARE(proofread(cli, "docs -o out").status, 0);
        QCOMPARE(cli.run("export --last -o again").status, 0);
        for (const char *folder : {"out", "again"})
            QCOMPARE(filesIn(cli.path(folder)), filesIn(cli.path("docs")));
        QCOMPARE(cli.read("again/api/index.md"), cli.read("docs/api/index.md"));
    }

    void aNumberNeverTakesAnotherResultsName()
    {
        CommandLine cli;
        for (const char *name : {"in/a.md", "in/a.txt", "in/z/a.txt", "a-2.txt"})
            cli.write(name, name);
        QCOMPARE(proofread(cli, "in a-2.txt -o out --set output.folder_format=txt").status, 0);
        QCOMPARE(cli.read("out/a.txt") + cli.read("out/a-3.txt") + cli.read("out/a-2.txt"),
                 "in/a.mdin/a.txta-2.txt");
    }

    void anExportThatFailsChangesNothingAndSaysWhy()
    {
        CommandLine cli;
        cli.write("in/a.txt", "First.");
        cli.write("in/z.txt", "Last.");
        QCOMPARE(proofread(cli, "in -o out").status, 0);
        cli.write("in/a.txt", "First, revised.");
        cli.write("in/new/b.txt", "New.");
        // A little over the limit, so that a buffer could hold the rest.
        cli.write("in/z.txt", prose(400).substr(0, 66 * 1024));
        QCOMPARE(proofread(cli, "in").status, 0);

        const CommandOutcome failed = CommandLine::finish(*cli.start("export --last -o out", {}, 64));
        QCOMPARE(failed.status, 1);
        CW_VERIFY_CONTAINS(failed.messages, u"“out/z.txt” could not be written (File too large)");
        QCOMPARE(cli.read("out/a.txt") + cli.read("out/z.txt"), "First.Last.");
        QCOMPARE(
            QDir(cli.path("out")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(),
            2);
    }

    void aResultInJsonNamesItsSessionAndItsCost()
    {
        const ModelServer server(shout);
        CommandLine cli;
        cli.write("a.txt", paragraphs(2));
        QCOMPARE(cli.run("run a.txt -o out.json --report report.json", rewriteThrough(server)).status, 0);
        const Json result = cli.readJson("out.json");
        for (const char *field : {"session_id", "conversation_id", "cost/total_cost_usd"})
            QVERIFY2(!valueAt(result, field).is_null()
                         && valueAt(result, field) == valueAt(cli.readJson("report.json"), field),
                     field);
    }
};

CW_REGISTER_TEST(OutputsTest)

} // namespace cw::test

#include "outputs_test.moc"

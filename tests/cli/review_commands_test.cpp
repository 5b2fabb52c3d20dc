#include "core/formats/docx/docx_table.h"
#include "core/formats/package/zip.h"
#include "core/formats/writers/writers.h"
#include "tests/cli/command_line.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace cw::test {

/// The ways in which a rewrite goes to other people and their tools, and comes back.
class ReviewCommandsTest : public QObject
{
    Q_OBJECT

    static constexpr std::string_view ferry = "The ferry left the harbour before the sun was up. Nobody on "
                                              "the quay had seen the captain that day.\n";
    static constexpr std::string_view faehre = "Die Fähre verließ den Hafen, bevor die Sonne aufging. "
                                               "Niemand am Kai hatte den Kapitän an jenem Tag gesehen.\n";

    static QString partIn(const std::string &file, const std::string &name)
    {
        return toQString(must(must(ZipReader::open(file, {})).read(name, 1 << 20)));
    }

private slots:
    void changesAreTrackedAndFindingsAreComments()
    {
        const ModelServer server([](const SeenRequest &request) {
            return Response{.text = toByteArray(request.user)
                                        .replace("recieve", "receive")
                                        .replace("240", "204")
                                        .toStdString()};
        });
        CommandLine cli;
        cli.write("a.docx",
                  must(writeDocx({"We recieve **all** of the 240 people who came on the ferry.\n"})).bytes);
        QCOMPARE(
            cli.run("run a.docx --preset proofread --track-changes -o b.docx", rewriteThrough(server)).status,
            0);
        const QString body = partIn(cli.read("b.docx"), "word/document.xml");
        CW_VERIFY_CONTAINS(
            body, QRegularExpression(
                      u"<w:del [^>]*\"Chunkwright\".*?>recieve</w:delText>.*?<w:ins .*?>receive</w:t>"_s));
        CW_VERIFY_CONTAINS(partIn(cli.read("b.docx"), "word/comments.xml"), u"240");

        const CommandOutcome refused = cli.run("export --last --track-changes -o b.txt");
        QCOMPARE(refused.status, 2);
        CW_VERIFY_CONTAINS(refused.messages, u"DOCX or ODT");
    }

    void aReviewersTableComesBack()
    {
        const ModelServer server(shout);
        CommandLine cli;
        cli.write("a.md", "Some *fine* words and `code`.\n\nThe same.\n\nThe same.\n\nThe end.\n");
        QCOMPARE(cli.run("run a.md --review-table -o table.docx", rewriteThrough(server)).status, 0);
        QList<QStringList> rows = must(readDocxRows(cli.read("table.docx")));
        QCOMPARE(rows.at(1).mid(1, 2), QStringList({u"Some fine words and ."_s, u"SOME FINE WORDS AND ."_s}));
        const QList<QStringList> exported = rows;
        rows[1][2] = u"ALL GOOD WORDS AND ."_s;
        rows[3][2] = u"<1> & so on."_s;
        rows[4][3] = u"Too abrupt?"_s;
        rows.swapItemsAt(1, 3);
        cli.write("back.docx", must(writeDocxTable({}, {}, rows)));
        CW_VERIFY_CONTAINS(cli.run("import --last back.docx").messages, u"3 units taken");
        CW_VERIFY_CONTAINS(cli.run("import --last back.docx").messages, u"0 units taken");
        const CommandOutcome result = cli.run("export --last -o b.md --set output.layout=replace");
        QCOMPARE(toQString(cli.read("b.md")).remove(u'\u2060'),
                 u"ALL *GOOD* WORDS AND `code`.\n\nTHE SAME.\n\n<1> & so on.\n\nTHE END.\n"_s);
        CW_VERIFY_CONTAINS(result.messages, u"Too abrupt?");

        rows = exported;
        rows[3][2] = u"A second opinion."_s;
        cli.write("other.docx", must(writeDocxTable({}, {}, rows)));
        CW_VERIFY_CONTAINS(cli.run("import --last other.docx").messages, u"1 had been changed here too");
        QVERIFY(cli.run("export --last --set output.layout=replace").output.starts_with("ALL *GOOD*"));
        QCOMPARE(cli.run("import --last a.md").status, 2);

        rows = exported;
        rows[2][2].clear();
        cli.write("emptied.docx", must(writeDocxTable({}, {}, rows)));
        QCOMPARE(cli.run("import --last emptied.docx").status, 0);
        CW_VERIFY_CONTAINS(cli.run("export --last --set output.layout=replace").messages, u"left this empty");
    }

    void anAlignedPairAnswersWithoutAModel()
    {
        const ModelServer server(shout);
        CommandLine cli;
        cli.write("en.txt", ferry);
        cli.write("de.txt", faehre);
        QCOMPARE(cli.run("align en.txt de.txt -o old.tmx").status, 0);
        QCOMPARE(cli.run("align en.txt de.txt -o de.txt").status, 2);
        QCOMPARE(cli.run("run en.txt --language German --memory old.tmx", rewriteThrough(server)).output,
                 faehre);
        QCOMPARE(server.record().scripted, 0);
        QCOMPARE(cli.run("export --last -o old.tmx").status, 2);
        QCOMPARE(cli.run("export --last -o new.tmx").status, 0);
        QCOMPARE(toQString(cli.read("new.tmx")).count(u"<tu>"_s), 2);
        CW_VERIFY_CONTAINS(
            cli.run("run en.txt --language German --memory en.txt", rewriteThrough(server)).messages,
            u"en.txt");
    }

    void eachLanguageHasAFolderAReportAndItsOwnTerms()
    {
        const ModelServer server([](const SeenRequest &request) {
            return Response{.text = request.user.find("bateau") == std::string::npos ? "Ein Boot."
                                                                                     : "Un bateau."};
        });
        const QStringList model = rewriteThrough(server)
                                  << u"--set"_s << u"task.template={{context}} {{text}}"_s;
        CommandLine cli;
        cli.write("a.txt", "A boat.");
        cli.write("terms.csv", "en,de,fr\nboat,Boot,bateau\nsail,Segel,voile\n");
        const std::string both = " a.txt --language German --language French --glossary terms.csv";
        QCOMPARE(integerAt(cli.run("estimate" + both, model).json(), "requests"), 2);
        CW_VERIFY_CONTAINS(cli.run("run" + both, model).messages, u"need a folder");
        const CommandOutcome outcome = cli.run("run" + both + " -o out --report report.json", model);
        QCOMPARE(outcome.status, 0);
        CW_VERIFY_CONTAINS(outcome.messages, u"matched nowhere: sail");
        QCOMPARE(cli.read("out/German/a.txt") + cli.read("out/French/a.txt"), "Ein Boot.Un bateau.");
        QVERIFY(cli.readJson("report.French.json").is_object());
        CW_VERIFY_CONTAINS(cli.run("run a.txt --language Polish --glossary terms.csv", model).messages,
                           u"no term for Polish");
        cli.write("terms.csv", "boat,Boot\n");
        CW_VERIFY_CONTAINS(cli.run("run" + both + " -o out", model).messages, u"head each column");
        QCOMPARE(server.record().scripted, 2);
    }

    void aBriefIsProposedAndRead()
    {
        const ModelServer server([](const SeenRequest &) { return Response{.text = "Address: Sie."}; });
        CommandLine cli;
        cli.write("a.txt", prose(300));
        const CommandOutcome proposed =
            cli.run("brief a.txt --language German", server.arguments(Protocol::OpenAi));
        QCOMPARE(proposed.output, "Address: Sie.\n");
        QCOMPARE(server.record().scripted, 1);
        QVERIFY(server.record().requests.back().user.size() < prose(300).size() / 4);

        cli.write("brief.txt", proposed.output);
        cli.write("b.txt", "You there.");
        cli.run("run b.txt --preset translate --language German --brief brief.txt",
                server.arguments(Protocol::OpenAi));
        CW_VERIFY_CONTAINS(toQString(server.record().requests.back().body), u"Address: Sie.");
    }
};

CW_REGISTER_TEST(ReviewCommandsTest)

} // namespace cw::test

#include "review_commands_test.moc"

#include "core/config/model_settings.h"
#include "core/config/run_settings.h"
#include "core/config/task_settings.h"
#include "tests/formats/pdf_maker.h"
#include "tests/ui/support/window_driver.h"

#include <QDir>
#include <QListView>
#include <QPlainTextEdit>

namespace cw::test {

/// What a run holds besides its answers, and what the user has set since.
class ReopeningTest : public QObject
{
    Q_OBJECT

    static void change(const WindowDriver &driver, const QStringList &assignments)
    {
        driver.shared().settings.replace(settingsOf(assignments, driver.shared().settings.values()), {});
        driver.settle();
    }

    static QString glossaryOf(const WindowDriver &driver)
    {
        return driver.shared().settings.values().get(keys::glossary);
    }

private slots:
    void pagesThatWereLeftOutStayOut()
    {
        const ModelServer server(shout);
        WindowDriver driver(rewriteBy(server, {u"document.ocr=false"_s}));
        driver.open(u"a.pdf"_s, makePdf({PdfPage().text(72, 200, "Boats came in."),
                                         PdfPage().text(72, 200, "Secret prices."), PdfPage().picture()}));
        driver.trigger("showReading");
        driver.type("skippedPages", u"2-3"_s);
        driver.click("accept");
        driver.settle();
        driver.run();
        QVERIFY(driver.session().isComplete());

        driver.restart();
        driver.openProject(u"a.pdf"_s);
        driver.trigger("showReading");
        QCOMPARE(driver.text("skippedPages"), u"2-3"_s);
        driver.openDialog()->reject();
        change(driver, {u"task.instruction=Shout."_s});
        driver.run();
        QVERIFY(driver.session().isComplete());
        QCOMPARE(server.record().scripted, 2);
        QVERIFY(server.record().requests.back().user.find("Secret") == std::string::npos);
    }

    void aBatchIsCollectedAtTheNextStart()
    {
        ModelServer server(shout);
        server.setBatchConduct({.holds = true});
        WindowDriver driver(rewriteBy(server, {u"model.name=gpt-4o"_s}));
        driver.open(u"a.txt"_s, prose(20));
        QTRY_VERIFY(driver.text("batch").contains(u", not $"));
        driver.click("batch");
        driver.settle();
        driver.click("primary");
        QTRY_VERIFY(driver.shared().runner.onlyAwaitsBatch());
        QTRY_COMPARE(driver.text("primary"), u"Collect later"_s);

        driver.click("primary");
        driver.settle();
        CW_VERIFY_CONTAINS(driver.text("status"), u"is at the provider");

        driver.quit();
        server.setBatchConduct({});
        driver.restart();
        QTRY_VERIFY_WITH_TIMEOUT(driver.shared().runner.state() && driver.session().isComplete(), 60'000);
        QCOMPARE(server.record().batches, 1);
        QCOMPARE(server.record().bill, Usage());
    }

    void pricesACapAndTermsThatCameLaterStay()
    {
        const ModelServer server(shout);
        const WindowDriver driver(rewriteBy(server, {u"task.glossary=boat,BOAT"_s}));
        driver.open(u"a.txt"_s, "The boat has a sail.");
        driver.run();
        change(driver, {u"model.price.input=3"_s, u"model.price.output=4"_s, u"budget.max_cost_usd=5"_s});
        driver.openProject(u"a.txt"_s);
        const Settings &settings = driver.shared().settings.values();
        QCOMPARE(settings.get(keys::inputPrice), 3.0);
        QCOMPARE(settings.get(keys::maxCost), 5.0);
        QCOMPARE(driver.text("primary"), u"Export…"_s);

        change(driver, {u"task.glossary=sail,SAIL"_s});
        driver.openProject(u"a.txt"_s);
        QCOMPARE(glossaryOf(driver), u"sail,SAIL"_s);
    }

    void eachProjectKeepsItsOwnTerms()
    {
        const ModelServer server(shout);
        const WindowDriver driver(
            rewriteBy(server, {u"task.target_language=French"_s, u"task.glossary=boat,bateau"_s}));
        driver.open(u"a.txt"_s, "A sail.");
        driver.run();
        driver.trigger("closeDocument");
        driver.open(u"b.txt"_s, "A mast.");
        QCOMPARE(glossaryOf(driver), QString());
        change(driver, {u"task.target_language=German"_s, u"task.glossary=boat,Boot"_s});
        driver.run();
        change(driver, {u"task.glossary=boat,Boot\nrope,Tau"_s});

        driver.openProject(u"a.txt"_s);
        QCOMPARE(glossaryOf(driver), u"boat,bateau"_s);
        driver.openProject(u"b.txt"_s);
        QVERIFY(glossaryOf(driver).contains(u"Tau") && !glossaryOf(driver).contains(u"bateau"));

        driver.trigger("closeDocument");
        driver.open(u"c.txt"_s, "A keel.");
        change(driver, {u"task.kind=summarize"_s});
        driver.run();
        for (const QString &title : {u"b.txt"_s, u"c.txt"_s, u"a.txt"_s})
            driver.openProject(title);
        QCOMPARE(glossaryOf(driver), u"boat,bateau"_s);
    }

    void aFileThatIsDroppedAgainJoinsItsProject()
    {
        const ModelServer server(shout);
        WindowDriver driver(rewriteBy(server));
        driver.open(u"novel.txt"_s, "The boat has a sail.");
        driver.run();
        QTRY_VERIFY(driver.shared().project.id() != noProject);
        QTRY_VERIFY(driver.find<QListView>("documents")
                        .model()
                        ->index(0, 0)
                        .data(Qt::AccessibleDescriptionRole)
                        .toString()
                        .startsWith(u"Done"));
        change(driver, {u"task.glossary=boat,BOAT"_s, u"task.brief=Loud."_s});
        driver.trigger("closeAll");
        driver.settle();
        QCOMPARE(glossaryOf(driver), QString());

        driver.restart(rewriteBy(server));
        QCOMPARE(glossaryOf(driver), QString());
        driver.open(u"novel v2.txt"_s, "The boat has two sails.");
        QTRY_COMPARE(glossaryOf(driver), u"boat,BOAT"_s);
        driver.run();
        QCOMPARE(driver.session().job->settings.get(keys::brief), u"Loud."_s);
        QTRY_COMPARE(driver.find<QListView>("history").model()->rowCount(), 2);
        QCOMPARE(driver.find<QListView>("projects").model()->rowCount(), 1);

        change(driver, {u"task.preset=proofread"_s});
        QCOMPARE(glossaryOf(driver), QString());
        auto &projects = driver.find<QListView>("projects");
        projects.setCurrentIndex(projects.model()->index(0, 0));
        driver.trigger("deleteProject");
        driver.click("accept");
        QTRY_COMPARE(driver.find<QListView>("projects").model()->rowCount(), 0);
    }

    void whatWasNeverRunStaysOutOfOtherProjects()
    {
        const ModelServer server(shout);
        const WindowDriver driver(rewriteBy(server, {u"task.brief=Loud."_s}));
        driver.open(u"novel.txt"_s, "The boat has a sail.");
        driver.run();
        QTRY_VERIFY(driver.shared().project.id() != noProject);
        driver.trigger("closeAll");
        driver.open(u"lease.txt"_s, "The rent is due.");
        change(driver, {u"task.glossary=rent,RENT"_s, u"task.brief=Formal."_s});
        driver.trigger("closeAll");
        driver.open(u"novel.txt"_s, "The boat has a sail.");
        QTRY_COMPARE(driver.shared().settings.values().get(keys::brief), u"Loud."_s);
        QCOMPARE(glossaryOf(driver), QString());
    }

    void severalLanguagesAreRunAndExportedTogether()
    {
        const ModelServer server([](const SeenRequest &request) {
            return Response{.text = request.user.find("French") == std::string::npos ? "Ein Boot."
                                                                                     : "Un bateau."};
        });
        const WindowDriver driver(
            rewriteBy(server, {u"task.preset=translate"_s, u"task.template={{instruction}} {{text}}"_s}));
        driver.open(u"a.txt"_s, "A boat.");
        driver.type("language", u"German; French"_s);
        driver.settle();
        QTest::keyClick(&driver.find("instruction"), Qt::Key_Return);
        driver.settle();
        QCOMPARE(server.record().scripted, 2);
        QTRY_VERIFY(driver.shared().library.runsOf(driver.shared().project.id()).size() == 2);
        QVERIFY(QDir().mkpath(driver.path(u"out"_s)));
        driver.click("primary");
        driver.click("accept");
        driver.chooseInFileDialog(driver.path(u"out"_s));
        QTRY_VERIFY(driver.text("notice").startsWith(u"Saved"));
        QCOMPARE(readFixture(driver.path(u"out/German/a.txt"_s)), "Ein Boot.");
        QCOMPARE(readFixture(driver.path(u"out/French/a.txt"_s)), "Un bateau.");
    }

    void aBriefIsProposedAndGoesWithEveryChunk()
    {
        const ModelServer server([](const SeenRequest &request) {
            return request.user.find("their brief") == std::string::npos
                           && request.system.find("their brief") == std::string::npos
                       ? shout(request)
                       : Response{.text = "Address: du."};
        });
        const WindowDriver driver(
            rewriteBy(server, {u"task.template={{instruction}} {{text}}"_s, u"chunking.size=400"_s,
                               u"quality.validation_enabled=false"_s}));
        driver.open(u"a.txt"_s, prose(12));
        driver.trigger("editBrief");
        driver.click("proposeBrief");
        QTRY_COMPARE(driver.find<QPlainTextEdit>("brief").toPlainText(), u"Address: du."_s);
        driver.click("accept");
        driver.settle();
        driver.run();
        const std::vector<SeenRequest> requests = server.record().requests;
        QVERIFY(requests.size() > 2);
        for (const SeenRequest &request : std::span(requests).subspan(1))
            CW_VERIFY_CONTAINS(toQString(request.user), u"Address: du.");
    }

    void filesThatCouldNotBeReadAreGapsUntilTheyAreClosed()
    {
        const ModelServer server([](const SeenRequest &) { return Response{.text = "{}"}; });
        WindowDriver driver(
            settingsOf({u"task.schema={\"properties\":{\"fee\":{}}}"_s}, server.settings(Protocol::OpenAi)));
        QVERIFY(QDir().mkpath(driver.path(u"in"_s)));
        writeFixture(driver.path(u"in/a.txt"_s), "No fee.");
        writeFixture(driver.path(u"in/b.pdf"_s), "%PDF-1.4\nno more");
        driver.drop({driver.path(u"in"_s)});
        driver.run();
        QCOMPARE(driver.session().status, SessionStatus::Incomplete);
        CW_VERIFY_CONTAINS(driver.text("verdict"), u"1 file not read in full");

        driver.restart();
        QCOMPARE(driver.text("notice"), QString());
        driver.openProject(u"a.txt"_s);
        driver.click("primary");
        driver.click("accept");
        CW_VERIFY_CONTAINS(toQString(driver.saveAs(u"table.csv"_s)), u"\"b.pdf\",\"\",\"failed\"");

        auto &documents = driver.find<QListView>("documents");
        documents.setCurrentIndex(documents.model()->index(0, 0));
        CW_VERIFY_CONTAINS(driver.text("notice"), u"b.pdf");
        driver.trigger("closeDocument");
        driver.settle();
        driver.run();
        QCOMPARE(driver.session().status, SessionStatus::Completed);
        QCOMPARE(server.record().scripted, 1);
    }
};

CW_REGISTER_TEST(ReopeningTest)

} // namespace cw::test

#include "reopening_test.moc"

#include "core/config/model_settings.h"
#include "core/config/run_settings.h"
#include "core/config/task_settings.h"
#include "tests/formats/pdf_maker.h"
#include "tests/ui/support/window_driver.h"

#include <QDir>
#include <QListView>

namespace cw::test {

/// What a run holds besides its answers, and what the user has set since.
class ReopeningTest : public QObject
{
    Q_OBJECT

    static void reopen(const WindowDriver &driver, const QString &title)
    {
        auto &history = driver.find<QListView>("history");
        const auto row = [&] {
            return history.model()->match(history.model()->index(0, 0), Qt::DisplayRole, title).value(0);
        };
        waitUntil([&] { return row().isValid(); }, "the history");
        history.setCurrentIndex(row());
        driver.trigger("openSession");
        driver.settle();
    }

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
        reopen(driver, u"a.pdf"_s);
        driver.trigger("showReading");
        QCOMPARE(driver.text("skippedPages"), u"2-3"_s);
        driver.openDialog()->reject();
        change(driver, {u"task.instruction=Shout."_s});
        driver.run();
        QVERIFY(driver.session().isComplete());
        QCOMPARE(server.record().scripted, 2);
        QVERIFY(server.record().requests.back().user.find("Secret") == std::string::npos);
    }

    void pricesACapAndTermsThatCameLaterStay()
    {
        const ModelServer server(shout);
        const WindowDriver driver(rewriteBy(server, {u"task.glossary=boat,BOAT"_s}));
        driver.open(u"a.txt"_s, "The boat has a sail.");
        driver.run();
        change(driver, {u"model.price.input=3"_s, u"model.price.output=4"_s, u"budget.max_cost_usd=5"_s});
        reopen(driver, u"a.txt"_s);
        const Settings &settings = driver.shared().settings.values();
        QCOMPARE(settings.get(keys::inputPrice), 3.0);
        QCOMPARE(settings.get(keys::maxCost), 5.0);
        QCOMPARE(driver.text("primary"), u"Export…"_s);

        change(driver, {u"task.glossary=sail,SAIL"_s});
        reopen(driver, u"a.txt"_s);
        QVERIFY(glossaryOf(driver).contains(u"BOAT") && glossaryOf(driver).contains(u"SAIL"));
    }

    void termsForAnotherLanguageWaitForIt()
    {
        const ModelServer server(shout);
        const WindowDriver driver(
            rewriteBy(server, {u"task.target_language=French"_s, u"task.glossary=boat,bateau"_s}));
        driver.open(u"a.txt"_s, "A sail.");
        driver.run();
        driver.trigger("closeDocument");
        driver.open(u"b.txt"_s, "A mast.");
        change(driver, {u"task.target_language=German"_s, u"task.glossary=boat,Boot"_s});
        driver.run();
        change(driver, {u"task.glossary=boat,Boot\nrope,Tau"_s});

        reopen(driver, u"a.txt"_s);
        QCOMPARE(glossaryOf(driver), u"boat,bateau"_s);
        reopen(driver, u"b.txt"_s);
        QVERIFY(glossaryOf(driver).contains(u"Tau") && !glossaryOf(driver).contains(u"bateau"));

        driver.trigger("closeDocument");
        driver.open(u"c.txt"_s, "A keel.");
        change(driver, {u"task.kind=summarize"_s});
        driver.run();
        for (const QString &title : {u"b.txt"_s, u"c.txt"_s, u"a.txt"_s})
            reopen(driver, title);
        QCOMPARE(glossaryOf(driver), u"boat,bateau"_s);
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
        reopen(driver, u"a.txt"_s);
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

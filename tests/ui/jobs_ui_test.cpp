#include "core/config/task_settings.h"
#include "tests/support/server/author.h"
#include "tests/ui/support/window_driver.h"
#include "ui/chunks/document_view.h"
#include "ui/task/row_editor.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTextBrowser>
#include <QTreeView>
#include <QTreeWidget>

namespace cw::test {

/// Each job, done in the window as a person would.
class JobsUiTest : public QObject
{
    Q_OBJECT

    static void chooseTask(const WindowDriver &driver, const QString &preset)
    {
        auto &tasks = driver.find<QComboBox>("task");
        tasks.setCurrentIndex(tasks.findData(preset));
        emit tasks.activated(tasks.currentIndex());
        driver.settle();
    }

    static void typeCell(ui::RowEditor &table, int row, int column, const QString &text)
    {
        table.setCurrentIndex(table.model()->index(row, column));
        QTest::keyClick(&table, Qt::Key_F2);
        QTest::keyClicks(table.indexWidget(table.currentIndex()), text);
    }

    static void clickLink(QTextBrowser &browser, const QString &label)
    {
        QTextCursor cursor = browser.document()->find(label);
        cursor.setPosition(cursor.selectionStart() + 2);
        QTest::mouseClick(browser.viewport(), Qt::LeftButton, {}, browser.cursorRect(cursor).center());
    }

    static std::string lease()
    {
        return "# Rent\n\n" + prose(6) + "\n# Pets\n\nAnimals heavier than twelve kilos are forbidden.\n";
    }

private slots:
    void aGlossaryIsTypedImportedAndProposed()
    {
        const ModelServer server([](const SeenRequest &request) {
            const bool proposes = request.system.find("List the terms") != std::string::npos;
            return Response{.text = proposes ? "[{\"term\": \"Ann\", \"translation\": \"Anna\"}, {\"term\": "
                                               "\"quay\", \"translation\": \"Kai\"}]"
                                             : "Anne ging mit dem Schlüssel zum Kai."};
        });
        const WindowDriver driver(server.settings(Protocol::OpenAi));
        driver.open(u"story.txt"_s, "Ann took the key to the quay.");
        chooseTask(driver, u"translate"_s);
        driver.click("glossaryButton");
        QDialog &sheet = driver.waitForDialog();
        auto &terms = driver.find<ui::RowEditor>("terms");
        typeCell(terms, 0, 0, u"Ann"_s);
        typeCell(terms, 0, 1, u"Anne"_s);
        driver.click("proposeTerms");
        QTRY_VERIFY(driver.text("glossaryStatus").contains("1 new term"_L1));

        driver.click("importTerms");
        QTRY_VERIFY(sheet.findChild<QDialog *>());
        auto *chooser = sheet.findChild<QDialog *>();
        chooser->findChild<QLineEdit *>(u"fileNameEdit"_s)
            ->setText(writeFixture(driver.path(u"terms.csv"_s), "key;Schlüssel\r\n"));
        chooser->accept();
        QTRY_COMPARE(terms.rows().size(), 3);
        sheet.accept();
        driver.settle();
        QCOMPARE(driver.text("glossaryButton"), u"3 terms…"_s);

        driver.run();
        CW_VERIFY_CONTAINS(toQString(server.record().requests.back().user),
                           u"Ann = Anne\nkey = Schlüssel\nquay = Kai");
        QCOMPARE(driver.text("verdict"), u"1 chunk, all answered. 1 sentence compared, no fault found."_s);
    }

    void aTranslationMadeElsewhereIsChecked()
    {
        const WindowDriver driver(Settings{});
        driver.trigger("checkTranslation");
        const QDialog &sheet = driver.waitForDialog();
        const auto choose = [&](const char *field, const QString &name, std::string_view text) {
            auto &path = driver.find<QLineEdit>(field);
            path.setText(writeFixture(driver.path(name), text));
            QTest::keyClick(&path, Qt::Key_Enter);
        };
        choose(
            "auditSource", u"en.txt"_s,
            "The crew had waited for an hour. Nobody on the quay had seen the captain that day. Was he ill?");
        choose("auditResult", u"de.txt"_s, "Die Mannschaft hatte eine Stunde gewartet. War er krank?");
        QTRY_COMPARE(driver.text("auditVerdict"), u"3 sentences compared, 1 to look at."_s);
        QVERIFY(sheet.isVisible());
        CW_VERIFY_CONTAINS(driver.find<QTreeWidget>("auditFindings").currentItem()->text(1),
                           u"“Nobody on the quay");
    }

    void aReferenceOpensItsPassage()
    {
        const ModelServer server([](const SeenRequest &request) {
            const bool isMerge = request.user.find("[chunk") != std::string::npos;
            const std::string note = "Animals over twelve kilos are forbidden.";
            if (isMerge)
                return Response{.text =
                                    note + ' ' + toQString(request.user).section(u'\n', 1, 1).toStdString()};
            return Response{.text = toQString(request.user).section("<text>"_L1, 1).contains("Animals"_L1)
                                        ? note
                                        : "NOT FOUND"};
        });
        const WindowDriver driver(settingsOf({u"chunking.size=200"_s}, server.settings(Protocol::OpenAi)));
        driver.open(u"lease.md"_s, lease());
        chooseTask(driver, u"ask"_s);
        driver.run();
        CW_VERIFY_CONTAINS(driver.text("notice"), u"no question");
        driver.type("instruction", u"May I keep a dog?"_s);
        driver.run();

        auto &answer = *driver.find("wholeResult").findChild<QTextBrowser *>();
        QTRY_COMPARE(answer.toPlainText(), u"Animals over twelve kilos are forbidden. [§ Pets]"_s);
        clickLink(answer, u"§ Pets"_s);
        QCOMPARE(driver.find<QTabBar>("views").currentIndex(), 0);
        QTRY_COMPARE(driver.find<ui::DocumentView>("document").selectedText(),
                     u"Animals heavier than twelve kilos are forbidden."_s);

        chooseTask(driver, u"summarize"_s);
        QCOMPARE(driver.text("instruction"), QString());
        auto &length = driver.find<QComboBox>("length");
        length.setCurrentIndex(length.findData(250));
        emit length.activated(length.currentIndex());
        QCOMPARE(driver.shared().settings.values().get(keys::targetWords), 250);
    }

    void fieldsGiveATableWithQuotes()
    {
        const ModelServer server([](const SeenRequest &request) {
            if (request.user.find("900") != std::string::npos)
                return Response{.text = "{\"rent\": {\"value\": 900, \"quote\": \"rent is 900\"}}"};
            return Response{.text = request.user.find("Odd") == std::string::npos
                                        ? "{\"rent\": {\"value\": 75, \"quote\": \"<b>made up</b>\"}}"
                                        : "No."};
        });
        const WindowDriver driver(server.settings(Protocol::OpenAi));
        driver.drop({writeFixture(driver.path(u"a.txt"_s), "The rent is 900 euros."),
                     writeFixture(driver.path(u"b.txt"_s), "No rent."),
                     writeFixture(driver.path(u"c.txt"_s), "Odd.")});
        chooseTask(driver, u"extract"_s);
        QDialog &sheet = driver.waitForDialog();
        sheet.accept();
        CW_VERIFY_CONTAINS(driver.text("fieldsProblem"), u"no field");
        auto &fields = driver.find<ui::RowEditor>("fields");
        typeCell(fields, 0, 0, u"rent"_s);
        typeCell(fields, 0, 1, u"N"_s);
        typeCell(fields, 1, 0, u"landlord"_s);
        driver.find<QTabBar>("fieldPages").setCurrentIndex(1);
        CW_VERIFY_CONTAINS(driver.find<QPlainTextEdit>("schema").toPlainText(), u"\"type\": \"number\"");
        sheet.accept();
        driver.settle();
        driver.run();
        driver.trigger("showResult");

        auto &table = driver.find<QTreeView>("records");
        const QAbstractItemModelTester tester(table.model());
        const auto cell = [&table](int row, int column) {
            return table.model()->index(row, column).data().toString();
        };
        QTRY_COMPARE(QStringList({cell(0, 1), cell(0, 2), cell(1, 1), cell(2, 1)}).join(u'|'),
                     u"900|–|75 (unverified)|failed"_s);
        table.setCurrentIndex(table.model()->index(1, 1));
        CW_VERIFY_CONTAINS(driver.text("quotePlace"), u"“<b>made up</b>”");
        table.setCurrentIndex(table.model()->index(0, 1));
        QCOMPARE(driver.find<QPlainTextEdit>("quote").extraSelections().first().cursor.selectedText(),
                 u"rent is 900"_s);
        driver.click("showQuote");
        QTRY_COMPARE(driver.find<ui::DocumentView>("document").selectedText(), u"rent is 900"_s);

        driver.trigger("exportResult");
        driver.waitForDialog().accept();
        CW_VERIFY_CONTAINS(toQString(driver.saveAs(u"table.csv"_s)), u"\"c.txt\",\"\",\"\",\"failed\"");
    }

    void anOutlineIsChangedBeforeItIsWritten()
    {
        ModelServer server(author);
        WindowDriver driver(server.settings(Protocol::OpenAi));
        driver.open(u"notes.txt"_s, "A document that is set aside.");
        driver.trigger("writeLongAnswer");
        driver.type("request", u"Explain harbours"_s);
        driver.settle();
        QCOMPARE(driver.text("primary"), u"Plan the outline"_s);
        driver.run();
        QCOMPARE(server.record().scripted, 1);
        auto &outline = driver.find<QPlainTextEdit>("outline");
        QTRY_COMPARE(outline.toPlainText(), u"1. Walls\n2. Cranes\n3. Pilots"_s);

        outline.setPlainText(u"3. Pilots\nTides"_s);
        QCOMPARE(driver.text("primary"), u"Write the sections"_s);
        driver.run();
        QCOMPARE(driver.text("verdict"), u"2 of 2 sections written."_s);
        driver.click("showSections");
        driver.find<QListWidget>("sections").setCurrentRow(2);
        QCOMPARE(driver.text("inspectorTitle"), u"Section 2"_s);
        QCOMPARE(driver.find<QPlainTextEdit>("reasoning").toPlainText(), u"Think of Tides."_s);

        server.setScript([](const SeenRequest &) { return Response{.text = "The moon does it."}; });
        driver.trigger("runChunkAgain");
        driver.settle();
        QCOMPARE(server.record().scripted, 4);
        driver.trigger("exportResult");
        QCOMPARE(toQString(driver.saveAs(u"answer.md"_s)),
                 u"## Pilots\n\nAll about Pilots.\n\nThe moon does it.\n"_s);

        chooseTask(driver, u"summarize"_s);
        QCOMPARE(driver.shared().openDocuments.sources().at(0).name, u"notes.txt"_s);
        driver.restart();
        QTRY_COMPARE(driver.shared().library.sessions().size(), 1U);
        driver.shared().runner.open(driver.shared().library.sessions().front(), false);
        driver.settle();
        QCOMPARE(driver.find<QPlainTextEdit>("request").toPlainText(), u"Explain harbours"_s);
        QCOMPARE(driver.text("verdict"), u"2 of 2 sections written."_s);
    }

    void theRequestViewSaysWhyItChose()
    {
        const ModelServer server(author);
        const WindowDriver driver(
            settingsOf({u"long_answer.auto_detect=true"_s}, server.settings(Protocol::OpenAi)));
        driver.trigger("writeLongAnswer");
        driver.type("request", u"A tutorial"_s);
        driver.settle();
        CW_VERIFY_CONTAINS(driver.text("requestPlan"), u"“tutorial” +0.3");
        driver.type("request", u"Hello"_s);
        driver.settle();
        CW_VERIFY_CONTAINS(driver.text("requestPlan"), u"below 0.3");
        driver.run();
        QCOMPARE(driver.text("verdict"), u"The answer: done."_s);

        driver.open(u"notes.txt"_s, "A document.");
        QCOMPARE(driver.shared().settings.values().get(keys::taskKind), u"summarize"_s);
        QCOMPARE(driver.shared().openDocuments.sources().size(), 1U);
    }
};

CW_REGISTER_TEST(JobsUiTest)

} // namespace cw::test

#include "jobs_ui_test.moc"

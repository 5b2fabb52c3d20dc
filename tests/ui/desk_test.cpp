#include "core/config/task_settings.h"
#include "core/formats/writers/writers.h"
#include "core/plan/tmx.h"
#include "core/results/assembly.h"
#include "tests/formats/pdf_maker.h"
#include "tests/ui/support/window_driver.h"
#include "ui/chunks/page_view.h"
#include "ui/desk/desk_table.h"
#include "ui/desk/unit_editor.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>
#include <QTextBlock>
#include <QTreeView>

namespace cw::test {

/// Reviewing in the Result view, by keyboard and mouse.
class DeskTest : public QObject
{
    Q_OBJECT

    static ui::DeskTable &runToTheDesk(const WindowDriver &driver, const QString &name, std::string_view text)
    {
        driver.open(name, text);
        driver.run();
        return deskOf(driver);
    }

    static ui::DeskTable &deskOf(const WindowDriver &driver)
    {
        driver.trigger("editResult");
        auto &table = driver.find<ui::DeskTable>("units");
        driver.window().activateWindow();
        waitUntil([&table] { return table.current() && table.resultEditor().hasFocus(); }, "the editor");
        return table;
    }

    static void press(const char *keys)
    {
        for (const QString &key : QString::fromLatin1(keys).split(u' '))
            QTest::keySequence(QApplication::focusWidget(), QKeySequence(key));
    }

    static void type(const QString &text) { QTest::keyClicks(QApplication::focusWidget(), text); }

    static QString stored(const WindowDriver &driver)
    {
        waitUntil([&driver] { return driver.shared().runner.unstoredUnits(0).empty(); }, "the saving");
        return toQString(assemble(*driver.session().job, driver.session().plan, 0).text);
    }

    static void useHint(const WindowDriver &driver, const QString &kind)
    {
        auto &hints = driver.find<QTableWidget>("unitHints");
        QTest::qWait(50);
        waitUntil([&] { return !hints.findItems(kind, Qt::MatchStartsWith).isEmpty(); }, "the hint");
        hints.setCurrentItem(hints.findItems(kind, Qt::MatchStartsWith).first());
        QTest::keyClick(&hints, Qt::Key_Return);
    }

    static Response correct(const SeenRequest &request)
    {
        return {.text = toByteArray(request.user)
                            .replace("recieve", "receive")
                            .replace(" but", ", but")
                            .replace("big", "large")
                            .toStdString()};
    }

private slots:
    void aFindingOpensItsPage()
    {
        const ModelServer server([](const SeenRequest &request) {
            return Response{.text = toQString(request.user).replace("250"_L1, "520"_L1).toStdString()};
        });
        const WindowDriver driver(rewriteBy(server, {u"task.preset=proofread"_s}));
        driver.open(u"a.pdf"_s,
                    makePdf({PdfPage().text(
                        72, 600, "The harbour dues came to 250 pounds for the whole of the year.")}));
        driver.run();
        driver.trigger("nextFlag");
        auto &hints = driver.find<QTableWidget>("unitHints");
        QTRY_VERIFY(!hints.findItems(u"Finding"_s, Qt::MatchExactly).isEmpty());
        QTest::mouseClick(hints.viewport(), Qt::LeftButton, {},
                          hints.visualItemRect(hints.item(0, 1)).center());
        auto &pages = driver.find<ui::PageView>("pages");
        QTRY_VERIFY(pages.isVisible() && !pages.litLines().empty());
        QVERIFY(pages.viewport()->rect().contains(pages.litLines().front().center().toPoint()));
    }

    void typingIsSavedUndoneAndVersioned()
    {
        const ModelServer server(shout);
        WindowDriver driver(rewriteBy(server));
        ui::DeskTable &table = runToTheDesk(driver, u"a.md"_s, "# Title\n\nSome *fine* words.\n");
        const QAbstractItemModelTester tester(table.model());
        press("Down End");
        type(u" More."_s);
        QCOMPARE(stored(driver), u"# TITLE\n\nSOME *FINE* WORDS. More.\n"_s);
        press("Ctrl+Z");
        QCOMPARE(table.resultEditor().toPlainText(), u"SOME FINE WORDS."_s);
        QCOMPARE(stored(driver), u"# TITLE\n\nSOME *FINE* WORDS.\n"_s);
        useHint(driver, u"Your version"_s);
        press("Home Ctrl+Shift+Right Shift+Left Ctrl+I");
        QCOMPARE(stored(driver), u"# TITLE\n\n*SOME* FINE WORDS. More.\n"_s);

        press("End");
        type(u" Last"_s);
        driver.restart();
        driver.openProject(u"a.md"_s);
        QCOMPARE(stored(driver), u"# TITLE\n\n*SOME* FINE WORDS. More. Last\n"_s);
    }

    void objectsSurviveDeletingAndCanBeMoved()
    {
        const ModelServer server(shout);
        const WindowDriver driver(rewriteBy(server));
        runToTheDesk(driver, u"a.md"_s, "Call `f()` now.\n");
        press("End Backspace Backspace Backspace Backspace Backspace Backspace Backspace");
        QCOMPARE(stored(driver), u"CALL`f()`\n"_s);
        press("Ctrl+A");
        type(u"See <1> "_s);
        QCOMPARE(stored(driver), u"See <\u20601> `f()`\n"_s);
        press("End Shift+Left Ctrl+X Home Ctrl+V");
        QCOMPARE(stored(driver), u"`f()`See <\u20601>\n"_s);
    }

    void anInputMethodComposesUndisturbed()
    {
        const ModelServer server(shout);
        const WindowDriver driver(rewriteBy(server));
        ui::UnitEditor &editor = runToTheDesk(driver, u"a.txt"_s, "今日は雨です。").resultEditor();
        for (const QString &word : {u"東京"_s, u"では"_s}) {
            QInputMethodEvent composing(u"とうきょう"_s, {});
            QApplication::sendEvent(&editor, &composing);
            QVERIFY(!stored(driver).contains(u"とう"));
            QTest::qWait(200);
            QCOMPARE(editor.textCursor().block().layout()->preeditAreaText(), u"とうきょう"_s);
            QInputMethodEvent done;
            done.setCommitString(word);
            QApplication::sendEvent(&editor, &done);
        }
        QCOMPARE(stored(driver), u"東京では今日は雨です。"_s);
    }

    void thePairedSentenceLightsUp()
    {
        const ModelServer server(shout);
        const WindowDriver driver(rewriteBy(server));
        auto &table = runToTheDesk(driver, u"a.txt"_s, "The ferry left at dawn. Nobody saw it go.");
        press("Ctrl+End");
        QTRY_COMPARE(table.sourceEditor().extraSelections().first().cursor.selectedText(),
                     u"Nobody saw it go."_s);
    }

    void confirmingGoesOnAndIsCountedAndFiltered()
    {
        const ModelServer server(shout);
        const WindowDriver driver(rewriteBy(server));
        auto &table =
            runToTheDesk(driver, u"a.md"_s, "One two.\n\n|Three four|12|\n|-|-|\n\nFive six seven eight.\n");
        press("Return Ctrl+Return");
        QCOMPARE(table.currentRow(), 3);
        QCOMPARE(driver.text("unitCounts"), u"Words: 8 → 8 · 50% reviewed"_s);
        press("Up End");
        type(u".5"_s);
        CW_VERIFY_CONTAINS(stored(driver), u"|THREE FOUR|12.5|");
        for (const auto &[filter, shown] : {std::pair(2, u"12.5"_s), {3, u"FIVE SIX SEVEN EIGHT."_s}}) {
            driver.find<QComboBox>("unitFilter").setCurrentIndex(filter);
            QCOMPARE(table.model()->rowCount(), 1);
            QCOMPARE(table.current()->result, shown);
        }
    }

    void unitsAreEditedWhileTheRunGoesOn()
    {
        const ModelServer server([](const SeenRequest &request) {
            return request.user.find("Entry 20 ") == std::string::npos
                       ? shout(request)
                       : Response{.mishap = Mishap::HangBeforeResponse};
        });
        const WindowDriver driver(rewriteBy(server, {u"chunking.size=400"_s}));
        driver.open(u"a.txt"_s, prose(20));
        driver.click("primary");
        QTRY_VERIFY(driver.shared().runner.progress().answered > 0
                    && driver.session().plan.at({}).isAnswered());
        ui::DeskTable &table = deskOf(driver);
        type(u"Mine: "_s);
        QVERIFY(stored(driver).startsWith(u"Mine: ") && driver.shared().runner.isBusy());
        table.goTo(table.model()->rowCount() - 1);
        QVERIFY(table.resultEditor().isReadOnly());
        QVERIFY(table.viewport()->rect().intersects(table.resultEditor().geometry()));
        driver.trigger("cancel");
        driver.settle();
        QVERIFY(!table.resultEditor().isReadOnly());
    }

    void aFarRowComesIntoViewAmongTallOnes()
    {
        const ModelServer server(shout);
        const WindowDriver driver(rewriteBy(server));
        std::string text = prose(120);
        for (std::size_t gap = text.find("\n\n"), count = 1; gap != std::string::npos;
             gap = text.find("\n\n", gap + 2), ++count)
            text.replace(gap, 2, count % 3 == 0 ? "\n\n" : "  ");
        auto &table = runToTheDesk(driver, u"a.txt"_s, text);
        for (const int row : {39, 10, 25}) {
            table.goTo(row);
            QVERIFY(table.viewport()->rect().contains(table.resultEditor().geometry().topLeft()));
        }
    }

    void aPastedCatalogueIsReadAgainForATranslation()
    {
        const WindowDriver driver;
        driver.shared().openDocuments.addText(u"pasted"_s, "{\"greeting\": \"Good morning\"}");
        driver.settle();
        driver.shared().settings.replace(ui::withTask(driver.shared().settings.values(), u"translate"_s, {}),
                                         {});
        driver.settle();
        QCOMPARE(driver.shared().openDocuments.sources().front().document->text, "Good morning\n");
    }

    void searchAndReplace()
    {
        const ModelServer server(shout);
        const WindowDriver driver(rewriteBy(server));
        auto &table = runToTheDesk(driver, u"a.md"_s, "A *boat* and a boat.\n\nNothing.\n\nThe boat.\n");
        press("Ctrl+F");
        type(u"boat"_s);
        press("Return");
        QCOMPARE(driver.text("resultMatches"), u"Found 3 times in this document"_s);
        QCOMPARE(table.model()->rowCount(), 2);
        driver.type("replacement", u"ship"_s);
        driver.click("replaceOne");
        QCOMPARE(stored(driver), u"A *ship* AND A BOAT.\n\nNOTHING.\n\nTHE BOAT.\n"_s);
        driver.click("replaceAll");
        QTRY_COMPARE(stored(driver), u"A *ship* AND A ship.\n\nNOTHING.\n\nTHE ship.\n"_s);
        driver.trigger("undo");
        QCOMPARE(stored(driver), u"A *ship* AND A BOAT.\n\nNOTHING.\n\nTHE BOAT.\n"_s);
    }

    void aUnitIsAskedAgainWithANote()
    {
        ModelServer server(shout);
        const WindowDriver driver(rewriteBy(server));
        auto &table = runToTheDesk(driver, u"a.md"_s, "The first one.\n\nThe second one.\n");
        server.setScript([](const SeenRequest &) { return Response{.text = "[1] The other one."}; });
        press("Down End");
        type(u"!!"_s);
        driver.trigger("askAgain");
        driver.type("note", u"Less loud"_s);
        driver.click("accept");
        driver.settle();
        QCOMPARE(server.record().requests.back().user, "[1] The second one.");
        QTRY_COMPARE(table.resultEditor().toPlainText(), u"The other one."_s);
        useHint(driver, u"Your version"_s);
        QCOMPARE(stored(driver), u"THE FIRST ONE.\n\nTHE SECOND ONE.!!\n"_s);
    }

    void aTermIsAddedFromASelectionAndAMatchIsInserted()
    {
        const ModelServer server(shout);
        const WindowDriver driver(
            rewriteBy(server, {u"task.target_language=German"_s, u"quality.validation_enabled=false"_s}));
        auto &table = runToTheDesk(driver, u"a.txt"_s, "Ferries leave the harbour every day at noon.");
        QVERIFY(table.sourceEditor().find(u"harbour"_s));
        driver.trigger("addTerm");
        driver.type("translation", u"Hafen"_s);
        driver.click("accept");
        const std::array memory{MemorySection{
            u"en"_s, u"de"_s, {{"Ferries leave the harbour every day at six.", "Fähren um sechs."}}}};
        driver.trigger("editMemory");
        driver.click("addMemory");
        QTRY_VERIFY(driver.openDialog()->inherits("QFileDialog"));
        driver.chooseInFileDialog(writeFixture(driver.path(u"old.tmx"_s), writeTmx(memory)));
        QTRY_COMPARE(driver.text("memoryStatus"), u"1 translation into German."_s);
        driver.click("accept");
        driver.settle();
        table.resultEditor().selectAll();
        useHint(driver, u"Memory"_s);
        useHint(driver, u"Term"_s);
        QCOMPARE(stored(driver), u"Fähren um sechs.Hafen"_s);
    }

    void changesAreDecidedOneByOneAndByKind()
    {
        const ModelServer server(correct);
        const WindowDriver driver(rewriteBy(server));
        driver.shared().settings.replace(ui::withTask(driver.shared().settings.values(), u"proofread"_s, {}),
                                         {});
        runToTheDesk(
            driver, u"a.docx"_s,
            must(writeDocx({"We recieve a big box.\n\nFine.\n\nIt is big and light but dear but good.\n"}))
                .bytes);
        driver.click("showChanges");
        QTRY_COMPARE(driver.text("changeCount"), u"5 open changes · Spelling"_s);
        driver.find("units").setFocus();
        press("Return Delete");
        QCOMPARE(stored(driver).simplified(),
                 u"We receive a big box. Fine. It is large and light, but dear, but good."_s);
        QMenu &kinds = *driver.find<QPushButton>("rejectAll").menu();
        emit kinds.aboutToShow();
        QCOMPARE(kinds.actions().at(2)->text(), u"Punctuation (2)"_s);
        kinds.actions().at(2)->trigger();
        QTRY_COMPARE(driver.text("changeCount"), u"1 open change · Wording"_s);
        QCOMPARE(stored(driver).simplified(),
                 u"We receive a big box. Fine. It is large and light but dear but good."_s);
        QVERIFY(driver.shared().commands[ui::Command::TrackChanges]->isChecked());
    }

    void theFinalTextOfASummaryIsEdited()
    {
        const WindowDriver driver(settingsOf({u"chunking.size=400"_s}));
        driver.open(u"a.txt"_s, prose(20));
        driver.run();
        driver.click("editWholeResult");
        driver.type("editor", u"My summary."_s);
        driver.click("accept");
        QTRY_COMPARE(stored(driver), u"My summary.\n"_s);
    }

    void cellsAreChosenCorrectedAndConfirmed()
    {
        const ModelServer server([](const SeenRequest &request) {
            const bool isFirst = request.user.find("rent is 900") != std::string::npos;
            return Response{
                .text =
                    isFirst
                        ? R"({"rent": {"quote": "rent is 900", "value": 900}, "city": {"quote": "Bonn", "value": "Bonn"}})"
                        : R"({"rent": {"quote": "rent is 950", "value": 950}})"};
        });
        const WindowDriver driver(settingsOf(
            {uR"(task.schema={"properties":{"rent":{"type":"number"},"city":{"type":"string"}}})"_s,
             u"chunking.size=12"_s, u"chunking.overlap=0"_s, u"context_management.mode=stateless"_s},
            server.settings(Protocol::OpenAi)));
        driver.open(u"a.txt"_s, "In Bonn the rent is 900.\n\nFrom May on the rent is 950.");
        driver.run();
        auto &table = driver.find<QTreeView>("records");
        const auto row = [&table] {
            return table.model()->index(0, 1).data().toString() + u'|'
                   + table.model()->index(0, 2).data().toString();
        };
        QTRY_COMPARE(row(), u"900 | 950 (conflicting)|Bonn"_s);
        auto &values = driver.find<QAbstractItemView>("cellValues");
        values.setCurrentIndex(values.model()->index(1, 0));
        QCOMPARE(driver.find<QPlainTextEdit>("quote").extraSelections().first().cursor.selectedText(),
                 u"rent is 950"_s);
        driver.trigger("confirm");
        driver.window().activateWindow();
        QTRY_VERIFY(table.hasFocus());
        driver.trigger("editResult");
        type(u"Beuel"_s);
        // The confirmation of the cell before arrives while this one is being typed in.
        QTRY_VERIFY(!driver.session().plan.cellDecisions(0).empty());
        QTest::qWait(300);
        press("Return");
        driver.trigger("confirm");
        QTRY_COMPARE(row(), u"950 ✓|Beuel (changed)"_s);
        driver.trigger("undo");
        QTRY_COMPARE(row(), u"950 ✓|Bonn"_s);
        driver.trigger("exportResult");
        CW_VERIFY_CONTAINS(toQString(driver.saveAs(u"table.csv"_s)), u"\"confirmed\",\"rent is 950\"");

        driver.trigger("closeAll");
        driver.open(u"b.txt"_s, "No.");
        QCOMPARE(table.model()->rowCount(), 0);
    }
};

CW_REGISTER_TEST(DeskTest)

} // namespace cw::test

#include "desk_test.moc"

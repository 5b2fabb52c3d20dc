#include "core/formats/reader.h"
#include "core/formats/writers/writers.h"
#include "tests/formats/pdf_maker.h"
#include "tests/ui/support/window_driver.h"
#include "ui/chunks/page_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace cw::test {

/// What the window shows of formatted documents, and gives back of them.
class ReadingTest : public QObject
{
    Q_OBJECT

    static QString textOf(const WindowDriver &driver)
    {
        QString text;
        for (const Chunk &chunk : driver.chunks())
            text += toQString(chunk.owned().of(driver.shared().selection.document()->text));
        return text.simplified();
    }

    static void apply(const WindowDriver &driver)
    {
        driver.click("accept");
        driver.settle();
    }

private slots:
    void aPdfSaysWhatWasNotReadAndCanBeReadOtherwise()
    {
        std::vector<PdfPage> pages;
        for (const char *words : {"Boats came in.", "Nets were dried.", "Tides ran high.", "Lamps were lit."})
            pages.push_back(PdfPage().text(72, 40, "Harbour Report").text(72, 200, words));
        pages.push_back(PdfPage().picture());
        const WindowDriver driver(settingsOf({u"document.ocr=false"_s}));
        driver.open(u"report.pdf"_s, makePdf(pages));
        CW_VERIFY_CONTAINS(driver.text("readingSummary"), u"5 pages · headers and footers removed");
        CW_VERIFY_CONTAINS(driver.text("readingWarning"), u"Page 5");

        driver.trigger("showReading");
        CW_VERIFY_CONTAINS(driver.find<QPlainTextEdit>("removedText").toPlainText(),
                           u"Harbour Report  (p. 1-4)");
        driver.type("skippedPages", u"2-9"_s);
        QVERIFY(!driver.find<QPushButton>("accept").isEnabled());
        driver.type("skippedPages", u"2-3"_s);
        apply(driver);
        QCOMPARE(textOf(driver), u"Boats came in. Lamps were lit."_s);
        driver.trigger("undo");
        driver.settle();
        CW_VERIFY_CONTAINS(textOf(driver), u"Nets");

        driver.trigger("showReading");
        driver.find<QCheckBox>("removesBoilerplate").click();
        apply(driver);
        CW_VERIFY_CONTAINS(textOf(driver), u"Harbour Report");
    }

    void thePagesOfAPdfShowAPassageAndTakeClicks()
    {
        std::vector<PdfPage> pages(30);
        for (int index = 0; index < 30; ++index)
            pages[index].text(72, 200 + 10 * index, "Boat number " + std::to_string(index) + " came in.");
        const WindowDriver driver;
        driver.open(u"report.pdf"_s, makePdf(pages));
        auto &view = driver.find<ui::PageView>("pages");
        QVERIFY(!view.isVisible());
        driver.click("pagesOrText");
        QTRY_VERIFY(view.isVisible() && view.drawnPages().contains(0));
        driver.trigger("find");
        QVERIFY(!view.isVisible());

        const std::shared_ptr<const Document> document = driver.shared().selection.document();
        const ByteOffset passage = document->text.find("20 came");
        driver.shared().selection.showPassage(document, {passage, passage + 7});
        QTRY_VERIFY(view.isVisible() && view.drawnPages().contains(20));
        QVERIFY(view.drawnPages().size() <= 4);
        const QRectF lit = view.litLines().at(0);
        QVERIFY(view.viewport()->rect().contains(lit.toRect()));
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          QPoint(qRound(lit.right()) - 10, qRound(lit.center().y())));
        QCOMPARE(driver.shared().selection.offset(), passage + 3);

        driver.open(u"notes.md"_s, "No pages here.");
        QVERIFY(!view.isVisible() && driver.text("pagesOrText").isEmpty());
    }

    void aChapterIsLeftOutWithItsSections()
    {
        const WindowDriver driver;
        driver.open(u"book.md"_s, "# One\n\nA.\n\n## Within\n\nB.\n\n# Two\n\nC.\n");
        QCOMPARE(driver.text("readingSummary"), QString());
        driver.trigger("showReading");
        driver.find<QTreeWidget>("sections").topLevelItem(0)->setCheckState(0, Qt::Unchecked);
        apply(driver);
        QCOMPARE(textOf(driver), u"# Two C."_s);
        QCOMPARE(driver.shared().openDocuments.preview()->job->documents.at(0).tokens,
                 driver.chunks().at(0).tokens);
        CW_VERIFY_CONTAINS(driver.text("readingSummary"), u"% left out");

        driver.trigger("showReading");
        driver.find<QTreeWidget>("sections").topLevelItem(0)->child(0)->setCheckState(0, Qt::Checked);
        apply(driver);
        QCOMPARE(textOf(driver), u"## Within B. # Two C."_s);
    }

    void aFolderNamesWhatItPassesOverAndComesBackInTheChosenFormat()
    {
        const ModelServer server(shout);
        const WindowDriver driver(rewriteBy(server));
        for (const QString &folder : {u"in"_s, u"out"_s})
            QVERIFY(QDir().mkdir(driver.path(folder)));
        for (const QString &name : {u"in/a.txt"_s, u"in/b.md"_s, u"in/photo.png"_s})
            writeFixture(driver.path(name), "Some words.\n");
        driver.drop({driver.path(u"in"_s)});
        driver.settle();
        CW_VERIFY_CONTAINS(driver.text("notice"), u"photo.png");

        driver.run();
        driver.trigger("exportResult");
        auto &formats = driver.find<QComboBox>("folderFormat");
        formats.setCurrentIndex(formats.findData(u"docx"_s));
        driver.click("accept");
        driver.chooseInFileDialog(driver.path(u"out"_s));
        waitUntil([&driver] { return driver.text("notice").startsWith("Saved"_L1); }, "the export");
        for (const QString &name : {u"out/a.docx"_s, u"out/b.docx"_s})
            QCOMPARE(must(readDocument(driver.path(name))).text, "SOME WORDS.\n");
    }

    void theEncodingIsShownAndCanBeChanged()
    {
        const WindowDriver driver;
        driver.open(u"old.txt"_s, "Le caf\xE9 \xE9tait d\xE9j\xE0 pr\xEAt, pr\xE8s de la fen\xEAtre.");
        CW_VERIFY_CONTAINS(driver.text("readingSummary"), u"windows-1252");
        QVERIFY(driver.shared().settings.set(u"document.encoding"_s, u"windows-1253"_s));
        driver.settle();
        CW_VERIFY_CONTAINS(textOf(driver), u"cafι");

        const auto choose = [&driver](const QString &encoding) {
            driver.trigger("showReading");
            auto &choices = driver.find<QComboBox>("encoding");
            choices.setCurrentIndex(choices.findData(encoding));
            apply(driver);
        };
        choose(u"windows-1251"_s);
        CW_VERIFY_CONTAINS(textOf(driver), u"cafй");
        choose(u"UTF-8"_s);
        CW_VERIFY_CONTAINS(driver.text("notice"), u"old.txt");
        CW_VERIFY_CONTAINS(textOf(driver), u"cafй");
    }

    void aPasswordIsAskedForUntilItIsRight()
    {
        const WindowDriver driver;
        // The check value for "sesame". The one page has no content, so none needs encrypting.
        driver.open(
            u"locked.pdf"_s,
            makePdf({PdfPage()}, {},
                    "/ID [(id) (id)] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <"
                        + std::string(64, '0')
                        + "> /U <6f98741d0a0435a69417e06963de4b2dab0386d079d86cfde5affe10b03f735d> >>"));
        for (const QString &password : {u"barley"_s, u"sesame"_s}) {
            driver.waitForDialog();
            driver.type("password", password);
            apply(driver);
        }
        QVERIFY(!driver.openDialog());
        CW_VERIFY_CONTAINS(driver.text("notice"), u"blank");
    }

    void aWordFileIsEditedAndComesBackAsOne()
    {
        const ModelServer server(shout);
        const WindowDriver driver(rewriteBy(server));
        driver.open(u"report.docx"_s, must(writeDocx({"# Title\n\nSome **bold** words.\n"})).bytes);
        driver.run();
        driver.trigger("editResult");
        QTRY_VERIFY(driver.find("unitResult").isVisible());
        driver.type("unitResult", u"Mine"_s);

        const auto exported = [&driver](const QString &name) {
            driver.trigger("exportResult");
            return toQString(must(readDocument(name, driver.saveAs(name))).text).simplified();
        };
        QCOMPARE(exported(u"mine.docx"_s), u"Mine SOME BOLD WORDS."_s);
        driver.trigger("bilingual");
        QCOMPARE(exported(u"both.docx"_s), u"Title Mine Some bold words. SOME BOLD WORDS."_s);
    }
};

CW_REGISTER_TEST(ReadingTest)

} // namespace cw::test

#include "reading_test.moc"

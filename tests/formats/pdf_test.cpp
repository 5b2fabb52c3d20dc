#include "core/document/extraction.h"
#include "core/formats/pdf/characters.h"
#include "core/formats/pdf/pdf_file.h"
#include "core/formats/reader.h"
#include "tests/formats/all_formats.h"
#include "tests/formats/block_outline.h"
#include "tests/formats/pdf_maker.h"
#include "tests/support/testing.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <random>
#include <set>

namespace cw::test {
namespace {

Result<Document> readPages(const std::vector<PdfPage> &pages,
                           const ReadOptions &options = {.recognisesScans = false})
{
    return readDocument(u"paper"_s, makePdf(pages), options);
}

QString textOfPages(const std::vector<PdfPage> &pages)
{
    return toQString(must(readPages(pages)).text).trimmed();
}

/// A report in which one sentence crosses from the second page to the third.
std::vector<PdfPage> reportPages(int firstNumber)
{
    const std::vector<std::vector<std::string>> bodies{
        {"The harbour was dredged twice in the spring, and once more", "after the storms."},
        {"Ships of deeper draught can now come in on any tide, which",
         "the pilots had been asking for ever since the building of the"},
        {"northern wall narrowed the channel by a third of its width and", "doubled the current."},
        {"No further work is planned for the coming year, unless the sand", "returns."}};
    std::vector<PdfPage> pages;
    for (const auto &body : bodies) {
        const std::string footer = "Page " + std::to_string(firstNumber++) + " of 90";
        pages.push_back(PdfPage().text(280, 750, footer).lines(72, 100, body).text(72, 40, "Harbour report"));
    }
    return pages;
}

/// Puts a program of that name first on the path, while the guard lives.
auto withTesseract(const QTemporaryDir &folder, const std::string &script)
{
    const QString program =
        writeFixture(folder.filePath(u"tesseract"_s), "#!/bin/sh\ncat >/dev/null\n" + script);
    QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner);
    const QByteArray path = qgetenv("PATH");
    qputenv("PATH", QFile::encodeName(folder.path()) + ':' + path);
    return qScopeGuard([path] { qputenv("PATH", path); });
}

} // namespace

class PdfTest : public QObject
{
    Q_OBJECT

private slots:
    void footersGoAndTheSentenceAcrossPagesIsWhole()
    {
        const Document document = must(readPages(reportPages(1)));
        QCOMPARE(document.format, pdfFormat);
        CW_VERIFY_CONTAINS(toQString(document.text), u"after the storms.\n\nShips");
        CW_VERIFY_CONTAINS(toQString(document.text), u"building of the northern wall");
        QCOMPARE(document.pageAt(document.text.find(" northern")), 2);
        QCOMPARE(document.pageAt(document.text.find("northern")), 3);
        QCOMPARE(document.extraction->removed.size(), 5U);
        QCOMPARE(document.extraction->removed[0], (RemovedText{"Page 1 of 90", {1}}));
        QCOMPARE(document.extraction->removed[1], (RemovedText{"Harbour report", {1, 2, 3, 4}}));
        QVERIFY(document.extraction->pageLabels.empty());
    }

    void footersCanBeKept()
    {
        const Document document = must(readPages(reportPages(1), {.removesBoilerplate = false}));
        CW_VERIFY_CONTAINS(toQString(document.text), u"of the\n\nPage 2 of 90\n\nHarbour report\n\nnorthern");
        QVERIFY(document.extraction->removed.empty());
    }

    void whatOnlyLooksLikeAHeaderStays()
    {
        QCOMPARE(
            textOfPages({PdfPage().text(72, 72, "Text of page 1"), PdfPage().text(72, 72, "Text of page 2")}),
            u"Text of page 1\n\nText of page 2"_s);
        const auto form = [](const std::string &number) {
            return PdfPage()
                .text(72, 72, "This is sheet " + number + '.')
                .text(72, 200, "Box " + number)
                .text(280, 750, "Secret " + number);
        };
        QCOMPARE(textOfPages({form("1"), form("2")}).simplified(),
                 u"This is sheet 1. Box 1 This is sheet 2. Box 2"_s);
        std::vector<PdfPage> pages = reportPages(1);
        for (int index = 0; index < 4; ++index)
            pages[index]
                .text(72, 75, "Chapter " + std::to_string(index + 1), 18)
                .text(72, 700, "Total: " + std::to_string(index * 7));
        const QString text = textOfPages(pages);
        QCOMPARE(text.count("Chapter"_L1), 4);
        QCOMPARE(text.count("Total"_L1), 4);
    }

    void pageLabelsAreThoseStatedOrElseThosePrinted()
    {
        using Labels = std::vector<std::string>;
        QCOMPARE(must(readPages(reportPages(47))).extraction->pageLabels, (Labels{"47", "48", "49", "50"}));
        const std::string stated =
            makePdf(reportPages(47), "/PageLabels << /Nums [0 << /S /r >> 2 << /S /D >>] >>");
        QCOMPARE(must(readDocument(u"a.pdf"_s, stated)).extraction->pageLabels,
                 (Labels{"i", "ii", "1", "2"}));
    }

    void onlyHyphensThatBreakAWordGo()
    {
        QCOMPARE(
            textOfPages({PdfPage().lines(
                72, 100,
                {"An X-ray is a well-known way to get infor-", "mation about a bone, and so a second X-",
                 "ray was taken of the arm of the well-", "known rower, who had a fall on the Anglo-",
                 "Dutch tour, and was seen both pre-", "and post-race."})}),
            u"An X-ray is a well-known way to get information about a bone, and so a second X-ray was taken "
            u"of the "
            "arm of the well-known rower, who had a fall on the Anglo-Dutch tour, and was seen both pre- and post-race."_s);
    }

    void columnsAreReadDownwardsHoweverTheyWereDrawn_data()
    {
        QTest::addColumn<bool>("rowByRow");
        QTest::addColumn<double>("drop");
        QTest::newRow("row by row") << true << 0.0;
        QTest::newRow("row by row, out of step") << true << 7.0;
        QTest::newRow("right column first") << false << 0.0;
    }

    void columnsAreReadDownwardsHoweverTheyWereDrawn()
    {
        QFETCH(const bool, rowByRow);
        QFETCH(const double, drop);
        const std::vector<std::string> left{
            "L1 is a line with a lot of ill-fitting little bits in it",
            "L2 women swam a mile or more, as we do", "L3 goes on in the left column of the page, a",
            "L4 as far as it will go before it is at an end", "L5 so that the eye has to move up to a"};
        const std::vector<std::string> right{
            "R1 a I a MAMMOTH WORM, WHOM WE",
            "R2 if it is still little, fill it, lift it, tilt it, till it is",
            "R3 on the right of the page, and so it goes", "R4 to a line that is the last but one of them",
            "R5 ends."};
        PdfPage page;
        page.text(72, 80, "A title that runs over both of the columns below it", 18);
        if (rowByRow) {
            for (int row = 0; row < 5; ++row)
                page.text(72, 120 + 12 * row, left[row]).text(310, 120 + 12 * row + drop, right[row]);
        } else {
            page.lines(310, 120, right).lines(72, 120, left);
        }
        std::string expected = "A title that runs over both of the columns below it";
        for (const auto &column : {left, right}) {
            for (const std::string &line : column)
                expected += ' ' + line;
        }
        QCOMPARE(textOfPages({page}).simplified(), toQString(expected));
    }

    void threeColumnsDrawnRowByRowComeApart()
    {
        PdfPage page;
        for (int cell = 0; cell < 12; ++cell) {
            const int row = cell / 3;
            page.text(50 + 175 * (cell % 3), 100 + 12 * row,
                      "some words that fill the line numbered "
                          + std::string(1, static_cast<char>('A' + cell % 3 * 4 + row)),
                      9);
        }
        QCOMPARE(textOfPages({page}).remove("some words that fill the line numbered"_L1).simplified(),
                 u"A B C D E F G H I J K L"_s);
    }

    void aWordyTableIsStillReadByRows()
    {
        PdfPage page;
        for (int row = 0; row < 6; ++row)
            page.text(72, 100 + 14 * row, "seq 1 " + std::to_string(row))
                .text(300, 100 + 14 * row, "counts from one up to the given number");
        CW_VERIFY_CONTAINS(textOfPages({page}).remove(u'|').simplified(),
                           u"seq 1 4 counts from one up to the given number seq 1 5");
    }

    void headingsListsTablesAndNotesAreBlocks()
    {
        PdfPage first;
        first.text(72, 700, "1 Counted at noon on each day.", 8).text(72, 80, "Birds of the marsh", 20);
        first.lines(72, 110,
                    {"Three kinds were seen on most days of the survey, and the wardens", "counted these:"});
        first.lines(72, 145, {"\x95 waders", "\x95 ducks"});
        first.text(72, 190, "Kind").text(200, 190, "Spring count").text(320, 190, "Autumn count");
        first.text(72, 206, "Grey heron").text(200, 206, "12").text(320, 206, "9");
        first.text(72, 222, "Teal").text(320, 222, "140");
        first.text(72, 250, "2.1 Method");
        first.lines(72, 270,
                    {"Each warden walked the same path at the same pace, and wrote down",
                     "every bird that could be named with certainty from the top of the"});
        const Document document =
            must(readPages({first, PdfPage().text(72, 100, "dyke, with or without glasses.")}));
        QCOMPARE(
            toQString(document.text),
            u"Birds of the marsh\n\nThree kinds were seen on most days of the survey, and the wardens "
            u"counted these:\n\n"
            "- waders\n- ducks\n\n| Kind | Spring count | Autumn count |\n| --- | --- | --- |\n| Grey heron "
            "| 12 | 9 |\n"
            "| Teal | | 140 |\n\n2.1 Method\n\nEach warden walked the same path at the same pace, and wrote "
            "down every "
            "bird that could be named with certainty from the top of the dyke, with or without glasses.\n\n"
            "[^1]: Counted at noon on each day.\n"_s);
        QCOMPARE(document.headingPathAt(document.text.find("Each")),
                 (std::vector<std::string>{"Birds of the marsh", "2.1 Method"}));
        QCOMPARE(faultInBlocks(document), QString());
    }

    void symbolsThatHaveNoMeaningGetANotice()
    {
        const PdfPage plain = PdfPage().text(72, 200, "Boats came in.");
        QCOMPARE(must(readPages({plain})).extraction->notices, QStringList());
        const Document document = must(readPages({plain, PdfPage().text(72, 200, "Nets cost 4\x81 each.")}));
        CW_VERIFY_CONTAINS(document.extraction->notices.value(0), u"first on page 2");
    }

    void aHeadingWithoutANumberRanksWithSectionsInTheSameType()
    {
        PdfPage page;
        double y = 60;
        for (const char *heading : {"1 Marsh", "2 Dunes", "3 Woods", "References"}) {
            page.text(72, y, heading, 11.2);
            page.lines(72, y + 30,
                       {"Each warden walked the same path at the same pace, and wrote down",
                        "every bird that could be named with certainty."});
            y += 90;
        }
        const Document document = must(readPages({page}));
        QCOMPARE(document.headingPathAt(document.text.rfind("Each")), std::vector<std::string>{"References"});
    }

    void aStampInTheMarginGoesButATurnedPageIsRead()
    {
        const std::string line = "This line is long enough to show which way the text runs, and";
        QCOMPARE(
            textOfPages(
                {PdfPage().lines(72, 100, {line, line, "so on."}).sideways(30, 500, "Draft, not for print")}),
            toQString(line + ' ' + line + " so on."));
        QCOMPARE(textOfPages({PdfPage().sideways(200, 700, line).sideways(212, 700, "so on.")}),
                 toQString(line + " so on."));
    }

    void aPageThatIsOnlyAPictureIsNamed()
    {
        const Document document = must(
            readPages({PdfPage().text(72, 200, "Before."), PdfPage().picture(), PdfPage(),
                       PdfPage().picture().text(300, 760, "Stamped"), PdfPage().text(72, 200, "After.")}));
        QCOMPARE(document.extraction->unreadPages, (std::vector{2, 4}));
        QCOMPARE(document.pageAt(document.text.find("After")), 5);
        CW_VERIFY_CONTAINS(errorOf(readPages({PdfPage().picture().text(300, 760, "Stamped")})), u"scanned");
        CW_VERIFY_CONTAINS(errorOf(readPages({PdfPage()})), u"blank");
    }

    void scansAreReadWithTesseract()
    {
        const QTemporaryDir folder;
        const auto guard = withTesseract(folder, "[ $4 = deu ] || { echo no $4 here >&2; exit 1; }\n"
                                                 "printf '4 1 1 1 1 0 300 900 200 40 -1 \\n5 1 1 1 1 1 300 "
                                                 "900 200 40 95 Gelesen.\\n' | tr ' ' '\\t'");
        const std::vector pages{PdfPage().text(72, 200, "Before."), PdfPage().picture()};
        const Document read = must(readPages(pages, {.scanLanguages = u"deu"_s}));
        QCOMPARE(read.text, "Before.\n\nGelesen.\n");
        QCOMPARE(read.extraction->recognisedPages, std::vector{2});
        QVERIFY(read.extraction->unreadPages.empty());

        const Document failed = must(readPages(pages, {.scanLanguages = u"fra"_s}));
        QCOMPARE(failed.extraction->unreadPages, std::vector{2});
        CW_VERIFY_CONTAINS(failed.extraction->notices.join(u' '), u"no fra here");
    }

    void aMissingLanguageIsNamedThoughTesseractGoesOn()
    {
        const QTemporaryDir folder;
        const auto guard = withTesseract(folder, "echo \"Failed loading language 'chi_sim'\" >&2");
        CW_VERIFY_CONTAINS(errorOf(readPages({PdfPage().picture()}, {.scanLanguages = u"chi_sim+eng"_s})),
                           u"install tesseract-ocr-chi-sim");
    }

    void aScanIsReadWhicheverWayItIsTurned()
    {
        const std::string line = "The harbour was dredged twice in the spring and once more in autumn.";
        const std::string printed = makePdf({PdfPage().lines(40, 100, {line, line, line}, 14)});
        const QImage picture = must(pdf::PdfFile::open(printed))
                                   .pictureOf(0, 144)
                                   .copy(0, 120, 1224, 200)
                                   .convertToFormat(QImage::Format_Grayscale8);
        for (const std::string turn : {"90", "180"}) {
            PdfPage scan = PdfPage().draw("612 0 0 100 0 400 cm BI /W 1224 /H 200 /BPC 8 /CS /G /F /AHx ID "
                                          + QByteArrayView(picture.constBits(), picture.sizeInBytes())
                                                .toByteArray()
                                                .toHex()
                                                .toStdString()
                                          + "> EI");
            scan.entries = "/Rotate " + turn + " /CropBox [0 350 612 550] ";
            CW_VERIFY_CONTAINS(toQString(must(readPages({scan}, {})).text), u"dredged twice in the spring");
        }
    }

    void aPasswordIsAskedFor()
    {
        // The standard handler's check value for "sesame". No page has content, so none needs encrypting.
        const std::string file = makePdf(
            {PdfPage()}, {},
            "/ID [(id) (id)] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <" + std::string(64, '0')
                + "> /U <6f98741d0a0435a69417e06963de4b2dab0386d079d86cfde5affe10b03f735d> >>");
        for (const QString &password : {QString(), u"barley"_s}) {
            const Result<Document> locked = readDocument(u"a.pdf"_s, file, ReadOptions{.password = password});
            CW_VERIFY_CONTAINS(errorOf(locked), u"password");
            QCOMPARE(locked.error().kind, ErrorKind::Password);
        }
        CW_VERIFY_CONTAINS(errorOf(readDocument(u"a.pdf"_s, file, ReadOptions{.password = u"sesame"_s})),
                           u"blank");
    }

    void aDamagedFileIsRefusedByName()
    {
        const std::string file = makePdf(reportPages(1));
        for (const std::string &damaged :
             {file.substr(0, file.size() * 2 / 3), std::string("%PDF-1.7\nnothing\n%%EOF")}) {
            const QString message = errorOf(readDocument(u"report.pdf"_s, damaged));
            CW_VERIFY_CONTAINS(message, u"report.pdf");
            CW_VERIFY_CONTAINS(message, u"damaged");
        }
    }

    void reportsProgressAndStops()
    {
        std::stop_source stop;
        std::vector<int> seen;
        const auto onProgress = [&](int done, int total) {
            seen.insert(seen.end(), {done, total});
            if (done == 2)
                stop.request_stop();
        };
        const Result<Document> document =
            readPages(reportPages(1), {.stop = stop.get_token(), .onProgress = onProgress});
        QVERIFY(!document && document.error().kind == ErrorKind::Cancelled);
        QCOMPARE(seen, (std::vector{1, 4, 2, 4}));
    }

    void drawnCharactersBecomeTypedOnes()
    {
        QCOMPARE(pdf::cleaned(u"ﬁne\x01 K¨ase ........ 7"_s), u"fine Käse … 7"_s);
        QCOMPARE(textOfPages({PdfPage().text(72, 200, "\x81 nets")}), u"- nets"_s);
    }

    void noLayoutLosesAWord()
    {
        std::mt19937 random(6);
        const auto upTo = [&random](unsigned limit) { return static_cast<double>(random() % limit); };
        for (int round = 0; round < 300; ++round) {
            PdfPage page;
            QStringList expected;
            std::set<std::pair<double, double>> taken;
            for (auto word = random() % 120 + 1; word > 0; --word) {
                const double x = 40 + upTo(round % 2 == 0 ? 4 : 12) * 45;
                const double y = 200 + upTo(20) * 13;
                if (!taken.emplace(x, y).second)
                    continue;
                expected.append(u"w%1x"_s.arg(word));
                page.text(x, y, expected.back().toStdString(), 8 + upTo(4));
                if (round % 3 == 0)
                    page.rule(35, y + 3, 35 + upTo(12) * 45, y + 3)
                        .rule(x - 5, 190, x - 5, 190 + upTo(20) * 13);
            }
            const Document document = must(readPages({page}));
            QCOMPARE(faultInBlocks(document), QString());
            QStringList found =
                toQString(document.text).split(QRegularExpression(u"[^wx0-9]+"_s), Qt::SkipEmptyParts);
            expected.sort();
            found.sort();
            QCOMPARE(found, expected);
        }
    }
};

CW_REGISTER_TEST(PdfTest)

} // namespace cw::test

#include "pdf_test.moc"

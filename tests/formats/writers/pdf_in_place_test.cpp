#include "core/document/extraction.h"
#include "core/formats/pdf/line_building.h"
#include "core/formats/pdf/pdf_file.h"
#include "core/formats/reader.h"
#include "core/formats/writers/in_place/in_place_writer.h"
#include "core/formats/writers/in_place/qpdf.h"
#include "tests/formats/pdf_maker.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

#include <random>

namespace cw::test {
namespace {

using enum PdfPage::Font;
using Model = std::function<QString(const QString &)>;

QString inCapitals(const QString &words)
{
    return words.toUpper();
}

/// The model gets the words between the marks of each unit.
WrittenFile translatedPdf(const std::string &file, const Model &model = inCapitals,
                          const QString &language = u"de"_s, RewriteLayout layout = RewriteLayout::Replace)
{
    const Document document = must(readDocument(u"a.pdf"_s, file, {.purpose = ReadingPurpose::Translation}));
    Replacements replacements;
    for (const TextUnit &unit : document.extraction->units) {
        UnitContent &content = replacements[replacements.size()];
        ByteOffset done = unit.range.begin;
        for (MarkIndex mark = 0; mark <= unit.marks.size(); ++mark) {
            const ByteRange next =
                mark < unit.marks.size() ? unit.marks[mark].range : ByteRange{unit.range.end, unit.range.end};
            if (const ByteRange words{std::exchange(done, next.end), next.begin}; !words.empty())
                content.emplace_back(model(toQString(words.of(document.text))).toStdString());
            if (mark < unit.marks.size())
                content.emplace_back(mark);
        }
    }
    return must(writePdfInPlace(document, replacements, layout, language));
}

pdf::DrawnPage drawnIn(const std::string &file, int page = 0)
{
    return must(pdf::PdfFile::open(file)).drawnOn(page);
}

std::vector<pdf::Cell> cellsIn(const std::string &file, int page = 0)
{
    std::vector<pdf::Cell> cells;
    for (const pdf::Line &line : pdf::pageOf(drawnIn(file, page)).lines)
        cells.insert(cells.end(), line.cells.begin(), line.cells.end());
    return cells;
}

pdf::Cell cellWith(const std::string &file, QStringView words, int page = 0)
{
    const std::vector<pdf::Cell> cells = cellsIn(file, page);
    const auto found =
        std::ranges::find_if(cells, [words](const pdf::Cell &cell) { return cell.text.contains(words); });
    return found == cells.end() ? pdf::Cell() : *found;
}

QString wordsIn(const std::string &file)
{
    QStringList words;
    for (int page = 0; page < must(pdf::PdfFile::open(file)).pageCount(); ++page)
        std::ranges::transform(cellsIn(file, page), std::back_inserter(words), &pdf::Cell::text);
    return words.join(u' ');
}

/// All its objects and streams, whether a page uses them or not.
QString insideOf(const std::string &bytes)
{
    QPDF file;
    file.processMemoryFile("result", bytes.data(), bytes.size());
    std::string all;
    for (QPDFObjectHandle &object : file.getAllObjects()) {
        const std::shared_ptr<Buffer> data = object.isStream() ? object.getStreamData() : nullptr;
        all += data ? std::string(data->getBuffer(), data->getBuffer() + data->getSize())
                    : object.unparseResolved();
    }
    return QString::fromLatin1(toByteArray(all));
}

PdfPage paragraphAt(double y)
{
    return PdfPage().lines(72, y,
                           {"Each warden walked the same path at the same pace, and wrote",
                            "down every bird that could be named with certainty, and then", "went home."});
}

Model repeating(int times)
{
    return
        [times](const QString &words) { return QString(words.toUpper() + u' ').repeated(times).trimmed(); };
}

} // namespace

class PdfInPlaceTest : public QObject
{
    Q_OBJECT

private slots:
    void newWordsLookLikeTheOldOnes()
    {
        PdfPage page = paragraphAt(200);
        page.draw("1 0 0 rg").in(Bold).text(306 - 35.6, 120, "The marsh", 14);
        const std::string file = translatedPdf(makePdf({page}), [](const QString &words) {
                                     return words.size() < 10 ? u"Das weite Sumpfland"_s : u"Jeder ging."_s;
                                 }).bytes;

        const pdf::Cell title = cellWith(file, u"Das weite Sumpfland");
        QVERIFY(title.type.isBold && std::abs(title.type.size - 14) < 0.1
                && title.type.colour == qRgb(255, 0, 0));
        QVERIFY(std::abs(title.box.centreX() - 306) < 2 && std::abs(title.baseline - 120) < 0.5);
        const pdf::Cell body = cellWith(file, u"Jeder ging.");
        QVERIFY(!body.type.isBold && std::abs(body.box.left - 72) < 0.5
                && std::abs(body.baseline - 200) < 0.5);
        CW_VERIFY_CONTAINS(insideOf(file), u"/Lang (de)");
    }

    void theOldWordsAreGoneFromFormsToo()
    {
        PdfPage outer = PdfPage().draw("q 1 0 0 1 10 0 cm /X Do Q");
        outer.entries = "/Matrix [1 0 0 1 0 -20] ";
        const PdfPage inner = PdfPage().draw(
            "/Span << /ActualText (oldword) >> BDC BT /F1 10 Tf 72 500 Td (oldword) Tj ET EMC");
        const PdfPage page = PdfPage().draw("/X Do");
        const std::string file =
            translatedPdf(makePdf({page, page}, {}, {}, {pdfForm(outer, 100), pdfForm(inner, 101)})).bytes;
        QVERIFY(!insideOf(file).contains("oldword"_L1));
        for (const int index : {0, 1}) {
            const pdf::Cell cell = cellWith(file, u"OLDWORD", index);

            QVERIFY(std::abs(cell.box.left - 82) < 0.5 && std::abs(cell.baseline - 312) < 0.5);
        }
    }

    void allElseLooksAsItDid()
    {
        PdfPage page = paragraphAt(100);
        page.picture().draw("0.1 0.9 0.4 0.2 k 30 30 50 50 re f 0 g").rule(20, 700, 500, 720);
        page.draw("BT /F1 10 Tf 2 Tc 80 Tz 72 100 Td (boats) Tj [-30000 (12) -300 (34)] TJ ( 56) Tj ET");
        const std::string source = makePdf({page});
        const std::string file = translatedPdf(source).bytes;
        const auto partOf = [](const std::string &bytes, QRect area) {
            return must(pdf::PdfFile::open(bytes)).pictureOf(0, 72).copy(area);
        };
        for (const QRect area : {QRect(0, 150, 612, 520), QRect(200, 670, 412, 122), QRect(0, 700, 612, 92)})
            QCOMPARE(partOf(file, area), partOf(source, area));
        CW_VERIFY_CONTAINS(wordsIn(file), u"BOATS");
    }

    void wordsDrawnTogetherWithOldOnesStay()
    {
        const std::string source =
            makePdf({PdfPage().draw("BT /F1 10 Tf 72 600 Td [(boats) -20000 (125)] TJ ET")});
        const std::string file = translatedPdf(source).bytes;
        QVERIFY(std::abs(cellWith(file, u"125").box.left - cellWith(source, u"125").box.left) < 0.5);
        QVERIFY(!wordsIn(file).contains("boats"_L1));
    }

    void aFormulaAndALinkMoveWithTheirWords()
    {
        PdfPage page;
        page.entries = "/Annots [<< /Subtype /Link /Rect [128 588 150 602] /A << /S /URI /URI "
                       "(https://example.org/a) >> >>] ";
        page.text(72, 200, "The angle").in(Symbols).text(119, 200, "a").in(Regular).text(129, 200, "here");
        const std::string file = translatedPdf(makePdf({page}), [](const QString &words) {
                                     return QString(words)
                                         .replace("The angle"_L1, "Der sehr spitze Winkel"_L1)
                                         .replace("here"_L1, "dort"_L1);
                                 }).bytes;
        const pdf::DrawnPage drawn = drawnIn(file);
        const auto boxOf = [&drawn](char32_t character) {
            return drawn.boxOf(*std::ranges::find(drawn.glyphs, character, &pdf::Glyph::character));
        };
        QVERIFY(boxOf(U'α').left > boxOf(U'l').right && boxOf(U'α').right < boxOf(U'd').left);
        QVERIFY(
            drawn
                .typefaces[drawn
                               .objects[std::ranges::find(drawn.glyphs, U'α', &pdf::Glyph::character)->object]
                               .typeface]
                .isForFormulas);
        QVERIFY(drawn.links.at(0).box.holdsCentreOf(boxOf(U'o'))
                && !drawn.links.at(0).box.holdsCentreOf(boxOf(U'k')));
    }

    void longerTextTakesFreeSpaceThenShrinksThenGoesOn()
    {
        const auto sizeOf = [](const WrittenFile &file) { return cellWith(file.bytes, u"EACH").type.size; };
        QVERIFY(std::abs(sizeOf(translatedPdf(makePdf({paragraphAt(200)}), repeating(2))) - 10) < 0.05);
        const std::string boxedIn = makePdf({paragraphAt(200).rule(60, 232, 500, 232)});
        const WrittenFile shrunk = translatedPdf(boxedIn, repeating(2));
        QVERIFY(sizeOf(shrunk) < 9 && sizeOf(shrunk) > 5.95 && shrunk.notice.isEmpty());
        const WrittenFile continued = translatedPdf(boxedIn, repeating(9));
        QVERIFY(std::abs(sizeOf(continued) - 6) < 0.05);
        CW_VERIFY_CONTAINS(continued.notice, u"See these pages: 1.");
        QVERIFY(cellWith(continued.bytes, u"[→1]").box.bottom < 232);
        CW_VERIFY_CONTAINS(cellWith(continued.bytes, u"[1]", 1).text, u"[1] Page 1: ");
        QCOMPARE(wordsIn(continued.bytes).count("WARDEN"_L1), 9);
    }

    void noLengthOfAnswerIsLostOrOverprinted()
    {
        std::mt19937 random(20);
        for (int round = 0; round < 25; ++round) {
            PdfPage page;
            for (int place = 0; place < 12; ++place) {
                const int row = place / 3;
                page.lines(60 + 170 * (place % 3), 100 + (26 + round) * row,
                           std::vector<std::string>(1 + random() % 2, "some old words stood here"));
            }
            qsizetype written = 0;
            const std::string file = translatedPdf(makePdf({page}), [&](const QString &) {
                                         const auto count = static_cast<qsizetype>(1 + random() % 40);
                                         written += count;
                                         return u"NEU "_s.repeated(count).trimmed();
                                     }).bytes;
            QCOMPARE(wordsIn(file).count("NEU"_L1), written);
            const std::vector<pdf::Cell> cells = cellsIn(file);
            for (const pdf::Cell &cell : cells) {
                QVERIFY((Box{0, 0, 612, 792}.holds(cell.box)));
                QCOMPARE(std::ranges::count_if(cells,
                                               [&cell](const pdf::Cell &other) {
                                                   return other.box.overlaps(cell.box.grown(-0.5));
                                               }),
                         1);
            }
        }
    }

    void arabicRunsFromTheRightAndReadsBackAsWritten()
    {
        const QString words = u"لا سلام (في) 2024 مع الأمل"_s;
        const std::string source = makePdf({paragraphAt(200)});
        const std::vector<pdf::Cell> cells = cellsIn(
            translatedPdf(source, [&words](const QString &) { return QString(words); }, u"ar"_s).bytes);
        QCOMPARE(cells.at(0).text, words);
        // A page of such text is mirrored when it is read.
        QVERIFY(std::abs(612 - cells.at(0).box.left - cellWith(source, u"Each").box.right) < 2);
    }

    void textInTheGapOfAHeadingStays()
    {
        PdfPage page = paragraphAt(200);
        page.in(Bold)
            .text(72, 170, "2", 14)
            .text(200, 170, "Marsh", 14)
            .in(Regular)
            .text(72, 400, "The end.")
            .text(130, 170, "1875", 14);
        CW_VERIFY_CONTAINS(wordsIn(translatedPdf(makePdf({page})).bytes), u"1875");
    }

    void newWordsGoRoundAnIconInTheirLine()
    {
        const std::string source = makePdf({PdfPage()
                                                .text(72, 200, "Write to the warden")
                                                .draw("161 592 m 167 592 l 164 599 l f")
                                                .text(169, 200, "today.")});
        for (const pdf::DrawnPage drawn = drawnIn(translatedPdf(source).bytes);
             const pdf::Glyph &glyph : drawn.glyphs)
            QVERIFY(!drawn.boxOf(glyph).overlaps({161, 194, 167, 199}));
    }

    void onlyALeaderBecomesARowOfDots()
    {
        const std::string source = makePdf({PdfPage()
                                                .text(72, 200, "He paused \x85 and left.")
                                                .text(72, 300, "Marsh " + std::string(60, '.') + " 12")});
        const std::string file = translatedPdf(source).bytes;
        QVERIFY(cellWith(file, u"PAUSED").box.width() < 150);
        QVERIFY(std::abs(cellWith(file, u"12").box.right - cellWith(source, u"12").box.right) < 4);
    }

    void aTurnedPageKeepsItsDirection()
    {
        PdfPage page = paragraphAt(200);
        page.entries = "/Rotate 90 /CropBox [20 30 600 780] ";
        const std::string source = makePdf({page});
        const std::string file = translatedPdf(source, [](const QString &) { return u"Neu"_s; }).bytes;
        QVERIFY((drawnIn(file).glyphs.at(0).origin - drawnIn(source).glyphs.at(0).origin).manhattanLength()
                < 0.5);
        QCOMPARE(drawnIn(file).glyphs.at(0).angle, 90);
    }

    void aScanIsCovered()
    {
        PdfPage page = PdfPage().draw("0.9 g 0 0 612 792 re f 0 g 250 590 4 4 re f 3 Tr");
        page.draw(paragraphAt(200).commands);
        const std::string file =
            translatedPdf(makePdf({page}), [](const QString &) { return u"Neu"_s; }).bytes;
        QCOMPARE(wordsIn(file), u"Neu"_s);
        const QImage picture = must(pdf::PdfFile::open(file)).pictureOf(0, 72);
        QCOMPARE(picture.pixel(252, 200), picture.pixel(500, 500));
    }

    void facingPagesKeepTheOldOnesAndTheBookmarks()
    {
        const std::string source = makePdf(
            {paragraphAt(200).text(72, 160, "Marsh", 16), PdfPage().text(72, 300, "The end.")},
            "/Outlines 100 0 R", {}, {"<< /First 101 0 R >>", "<< /Title (Marsh) /Dest [5 0 R /Fit] >>"});
        const std::string bytes = translatedPdf(source, inCapitals, u"de"_s, RewriteLayout::Bilingual).bytes;
        const pdf::PdfFile file = must(pdf::PdfFile::open(bytes));
        QCOMPARE(file.pageCount(), 4);
        QCOMPARE(file.pictureOf(0, 40), must(pdf::PdfFile::open(source)).pictureOf(0, 40));
        QCOMPARE(cellsIn(bytes, 2).at(0).text, u"The end."_s);
        QCOMPARE(cellsIn(bytes, 3).at(0).text, u"THE END."_s);
        QCOMPARE(file.bookmarks().at(0).title, u"MARSH"_s);
        QCOMPARE(file.bookmarks().at(0).page, 1);
    }

    void aForeignWordLeavesItsLineInOrder()
    {
        const std::string words = "He said (שלום עולם) and then left at 5.";
        QCOMPARE(must(readDocument(u"a.pdf"_s, must(writePdf({words, Syntax::PlainText})).bytes)).text,
                 words + '\n');
    }

    void koreanIsJoinedAsItWasWritten()
    {
        const std::string file =
            must(writePdf({"우리는 오늘 아침에 도서관에 갔고 오래된 지도를 찾으려고 다시 도서\n관에 들어가서 "
                           "여러 시간 동안 조용히 책을 읽다가 저녁에 집으로\n돌아왔습니다.",
                           Syntax::PlainText}))
                .bytes;
        CW_VERIFY_CONTAINS(
            toQString(must(readDocument(u"a.pdf"_s, file)).text),
            u"다시 도서관에 들어가서 여러 시간 동안 조용히 책을 읽다가 저녁에 집으로 돌아왔습니다.");
    }
};

CW_REGISTER_TEST(PdfInPlaceTest)

} // namespace cw::test

#include "pdf_in_place_test.moc"

#include "core/document/structure_json.h"
#include "core/formats/pdf/page_map.h"
#include "core/formats/reader.h"
#include "core/formats/to_markdown.h"
#include "tests/formats/pdf_maker.h"
#include "tests/support/testing.h"

#include <nlohmann/json.hpp>

namespace cw::test {
namespace {

using enum PdfPage::Font;
using Rows = std::vector<std::vector<std::string>>;

Document documentOf(const std::string &file, ReadingPurpose purpose = ReadingPurpose::Text)
{
    return must(readDocument(u"a.pdf"_s, file, {.recognisesScans = false, .purpose = purpose}));
}

QString markdownOf(const std::vector<PdfPage> &pages, const std::string &catalogue = {},
                   const std::vector<std::string> &objects = {})
{
    return toQString(
               toMarkdown(documentOf(makePdf(pages, catalogue, {}, objects)), {}, RewriteLayout::Replace))
        .trimmed();
}

PdfPage &addProse(PdfPage &page, double y)
{
    return page.in(Regular).lines(72, y,
                                  {"Each warden walked the same path at the same pace, and wrote down",
                                   "every bird that could be named with certainty."});
}

/// Columns are 120 points wide and rows 30 high. It is drawn column by column, and a bar ends a line of a
/// cell.
PdfPage &addCells(PdfPage &page, const Rows &rows, bool hasBoldHeader = true)
{
    for (int column = 0; column < std::ssize(rows.front()); ++column) {
        for (int row = 0; row < std::ssize(rows); ++row) {
            page.in(row == 0 && hasBoldHeader ? Bold : Regular);
            for (int line = 0;
                 const QString &words : toQString(rows[row][column]).split(u'|', Qt::SkipEmptyParts))
                page.text(76 + 120 * column, 212 + 30 * row + 12 * line++, words.toStdString());
        }
    }
    return page.in(Regular);
}

PdfPage gridOf(const Rows &rows, bool hasBoldHeader = true)
{
    PdfPage page;
    const auto columns = static_cast<int>(rows.front().size());
    const auto count = static_cast<int>(rows.size());
    for (int row = 0; row <= count; ++row)
        page.rule(72, 200 + 30 * row, 72 + 120 * columns, 200 + 30 * row);
    for (int column = 0; column <= columns; ++column)
        page.rule(72 + 120 * column, 200, 72 + 120 * column, 200 + 30 * count);
    return addCells(page, rows, hasBoldHeader);
}

std::string marked(int number, const PdfPage &content)
{
    return "/P << /MCID " + std::to_string(number) + " >> BDC " + content.commands + " EMC";
}

} // namespace

class PdfStructureTest : public QObject
{
    Q_OBJECT

private slots:
    void aRuledTableHasCellsOfSeveralLines()
    {
        QCOMPARE(
            markdownOf({gridOf({{"Kind", "Where"},
                                {"Grey heron", "in the reeds|and ditches"},
                                {"Teal", ""},
                                {"Coot", "on open water"}})}),
            u"| **Kind** | **Where** |\n| --- | --- |\n| Grey heron | in the reeds and ditches |\n| Teal | |\n| Coot | on open water |"_s);
    }

    void aCellThatSpansStandsInItsFirstRowAndColumn()
    {
        PdfPage page;
        page.rule(72, 200, 432, 200).rule(72, 230, 432, 230).rule(192, 260, 432, 260).rule(72, 290, 432, 290);
        page.rule(72, 200, 72, 290)
            .rule(192, 200, 192, 290)
            .rule(312, 230, 312, 290)
            .rule(432, 200, 432, 290);
        page.text(76, 212, "Place").text(290, 212, "Both seasons").text(76, 266, "Marsh");
        page.text(196, 242, "1").text(316, 242, "2").text(196, 272, "3").text(316, 272, "4");
        QCOMPARE(markdownOf({page}),
                 u"| Place | Both seasons | |\n| --- | --- | --- |\n| Marsh | 1 | 2 |\n| | 3 | 4 |"_s);
    }

    void aTableWithoutAHeaderGetsNone()
    {
        QCOMPARE(markdownOf({gridOf({{"Heron", "12"}, {"Teal", "140"}}, false)}),
                 u"| | |\n| --- | --- |\n| Heron | 12 |\n| Teal | 140 |"_s);
    }

    void aTableRunsOverPagesUnderOneHeader()
    {
        const Document document = documentOf(
            makePdf({gridOf({{"Kind", "Count"}, {"Heron", "12"}}),
                     gridOf({{"Kind", "Count"}, {"Teal", "140"}}), gridOf({{"Coot", "7"}}, false)}));
        QCOMPARE(document.text,
                 "| Kind | Count |\n| --- | --- |\n| Heron | 12 |\n| Teal | 140 |\n| Coot | 7 |\n");
        QCOMPARE(document.pageAt(document.text.find("Teal")), 2);
        QCOMPARE(document.pageAt(document.text.find("Coot")), 3);
    }

    void levelRulesAloneMakeATable()
    {
        PdfPage page;
        page.rule(72, 200, 432, 200).rule(72, 228, 432, 228).rule(72, 290, 432, 290);
        addCells(page,
                 {{"Kind", "Seen in|spring", "Nests"},
                  {"Heron", "often", "in the tall|poplars"},
                  {"Teal", "rarely", "none"}},
                 false);
        QCOMPARE(
            markdownOf({page}),
            u"| Kind | Seen in spring | Nests |\n| --- | --- | --- |\n| Heron | often | in the tall poplars |\n| Teal | rarely | none |"_s);
    }

    void aLabelBetweenTwoRowsDoesNotJoinTheirFigures()
    {
        PdfPage page;
        page.rule(72, 200, 432, 200).rule(72, 216, 432, 216).rule(72, 248, 432, 248);
        page.text(76, 212, "Place").text(196, 212, "Ducks").text(316, 212, "Geese").text(76, 235, "Marsh");
        page.text(196, 229, "11").text(316, 229, "12").text(196, 241, "21").text(316, 241, "22");
        CW_VERIFY_CONTAINS(markdownOf({page}), u"| Marsh | 11 | 12 |\n| | 21 | 22 |");
    }

    void debitsAndCreditsKeepTheirColumns()
    {
        PdfPage page;
        page.in(Bold).text(72, 200, "Item").text(200, 200, "Debit").text(330, 200, "Credit").in(Regular);
        for (int row = 1; row < 7; ++row)
            page.text(72, 200 + 14 * row, "Rent")
                .text(row % 2 == 0 ? 270 : 400, 200 + 14 * row, std::to_string(row) + "1.50");
        CW_VERIFY_CONTAINS(markdownOf({page}), u"| Rent | | 11.50 |\n| Rent | 21.50 | |");
    }

    void aTitleStaysAboveItsOwnTable()
    {
        PdfPage page = gridOf({{"Kind", "Count"}, {"Heron", "12"}})
                           .text(72, 190, "Results for the northern region of the marsh");
        page.draw("q 1 0 0 1 0 -100 cm "
                  + gridOf({{"Kind", "Count"}, {"Teal", "7"}})
                        .text(72, 190, "Results for the southern region of the marsh")
                        .commands
                  + "Q");
        CW_VERIFY_CONTAINS(markdownOf({page}), u"| Heron | 12 |\n\nResults for the southern");
    }

    void anIndentedItemLiesWithinTheOneAbove()
    {
        QCOMPARE(markdownOf({PdfPage()
                                 .text(72, 200, "\x95 ducks")
                                 .text(90, 212, "\x95 teal")
                                 .text(72, 224, "\x95 waders")}),
                 u"- ducks\n  - teal\n- waders"_s);
    }

    void contentsListsAndChartsAreNoTables()
    {
        PdfPage contents;
        PdfPage list;
        PdfPage chart;
        for (int row = 0; row < 5; ++row) {
            contents.text(72, 200 + 14 * row, "The marsh in spring")
                .text(500, 200 + 14 * row, std::to_string(3 + 4 * row));
            list.text(72, 200 + 14 * row, std::to_string(row + 1) + '.')
                .text(100, 200 + 14 * row, "Count the birds.");
            chart.rule(100, 200 + 40 * row, 420, 200 + 40 * row)
                .rule(100 + 80 * row, 200, 100 + 80 * row, 360);
        }
        chart.text(110, 250, "12").text(270, 330, "7").text(350, 330, "9");
        for (const PdfPage &page : {contents, list, chart})
            QVERIFY(!markdownOf({page}).contains(u'|'));
    }

    void tagsGiveHeadingsAndTables()
    {
        PdfPage page;
        page.entries = "/StructParents 0 ";
        page.draw(marked(0, PdfPage().text(72, 150, "in small type")));
        int number = 0;
        for (const char *words : {"Heron", "wades", "Teal", "dabbles"}) {
            page.draw(
                marked(number + 1, PdfPage().text(72 + 100 * (number % 2), number < 2 ? 200 : 260, words)));
            ++number;
        }
        const std::string root = "<< /Type /StructTreeRoot /K [101 0 R 102 0 R] /ParentTree << /Nums [0 [101 "
                                 "0 R 105 0 R 106 0 R 107 0 R 108 0 R]] >> >>";
        const auto element = [](const std::string &type, int parent, const std::string &children) {
            return "<< /Type /StructElem /S /" + type + " /P " + std::to_string(parent)
                   + " 0 R /Pg 5 0 R /K [" + children + "] >>";
        };
        QCOMPARE(markdownOf({page}, "/MarkInfo << /Marked true >> /StructTreeRoot 100 0 R",
                            {root, element("H2", 100, "0"), element("Table", 100, "103 0 R 104 0 R"),
                             element("TR", 102, "105 0 R 106 0 R"), element("TR", 102, "107 0 R 108 0 R"),
                             element("TH", 103, "1"), element("TH", 103, "2"), element("TD", 104, "3"),
                             element("TD", 104, "4")}),
                 u"## in small type\n\n| Heron | wades |\n| --- | --- |\n| Teal | dabbles |"_s);
    }

    void bookmarksRankHeadingsBeforeTheirType()
    {
        PdfPage page;
        addProse(page.text(72, 100, "Chapter 2 Wet places"), 125);
        addProse(page.text(72, 180, "The marsh", 18), 205);
        addProse(page.in(Bold).text(72, 260, "Reeds"), 280);
        const Document document =
            documentOf(makePdf({page}, "/Outlines << /First 100 0 R >>", {},
                               {"<< /Title (Wet places) /Dest [5 0 R /Fit] /First 101 0 R >>",
                                "<< /Title (The Marsh) /Dest [5 0 R /Fit] /Next 100 0 R >>"}));
        QCOMPARE(document.headingPathAt(document.text.rfind("Each")),
                 (std::vector<std::string>{"Chapter 2 Wet places", "The marsh", "Reeds"}));
    }

    void aBoldLineIsAHeadingOnlyIfItLeadsText()
    {
        PdfPage page;
        addProse(page.in(Bold).text(72, 100, "Method"), 114)
            .in(Bold)
            .text(72, 170, "TABLE 2: BIRDS BY MONTH");
        addProse(page, 190).in(Bold).text(72, 250, "The warden");
        const Document document = documentOf(makePdf({page}));
        QCOMPARE(document.outline.size(), 1U);
        QCOMPARE(document.outline.front().title.of(document.text), "Method");
    }

    void emphasisLinksAndCodeAreKept()
    {
        PdfPage page;
        page.entries = "/Annots [<< /Subtype /Link /Rect [175 588 205 602] /A << /S /URI /URI "
                       "(https://example.org/a) >> >>] ";
        page.text(72, 200, "A")
            .in(Bold)
            .text(82, 200, "bold")
            .in(Italic)
            .text(106, 200, "slanted")
            .in(FixedPitch)
            .text(143, 200, "make")
            .in(Regular)
            .text(174, 200, "linked word.");
        addProse(page, 230).in(FixedPitch).text(72, 280, "if (wet)").text(96, 292, "wade();");
        const QString markdown = markdownOf({page});
        CW_VERIFY_CONTAINS(markdown, u"A **bold** *slanted* `make` [linked](<https://example.org/a>) word.");
        CW_VERIFY_CONTAINS(markdown, u"```\nif (wet)\n    wade();\n```");
    }

    void raisedAndStruckWordsKeepTheirMeaning()
    {
        PdfPage page;
        page.text(72, 200, "It holds 10")
            .text(118.2, 196, "1", 7)
            .text(125, 200, "cells of H")
            .text(167.2, 202, "2", 7)
            .text(171.2, 200, "O for 250")
            .text(212.5, 196, "1", 7);
        page.text(220, 200, "90").rule(220, 197, 231.2, 197).text(234, 200, "70 in all.");
        addProse(page, 230).text(72, 697, "1", 6).text(77, 700, "Before tax.", 8);
        CW_VERIFY_CONTAINS(toQString(documentOf(makePdf({page})).text),
                           u"It holds 10¹ cells of H₂O for 250[^1] ~~90~~ 70 in all.");
    }

    void aDropCapJoinsItsWord()
    {
        CW_VERIFY_CONTAINS(markdownOf({PdfPage()
                                           .text(72, 224, "O", 42)
                                           .lines(108, 200,
                                                  {"nce the tide had turned, the boats came in one after",
                                                   "another and made fast along the harbour wall."})}),
                           u"Once the tide had turned, the boats came in one after another");
    }

    void whatIsDrawnTwiceComesOnceAndWhatIsOffThePageNever()
    {
        QCOMPARE(markdownOf({PdfPage()
                                 .text(72, 200, "Boats came in.")
                                 .text(72.3, 200.2, "Boats")
                                 .text(100.6, 200, "came in.")
                                 .text(700, 200, "Hidden")}),
                 u"Boats came in."_s);
    }

    void theValuesOfAFormFollowTheirLabels()
    {
        PdfPage page;
        page.entries = "/Annots [100 0 R 101 0 R 102 0 R] ";
        page.text(72, 200, "Boat:").text(72, 230, "Needs power:").text(72, 260, "Code:");
        QCOMPARE(
            markdownOf({page}, "/AcroForm << /Fields [100 0 R 101 0 R 102 0 R] >>",
                       {"<< /Subtype /Widget /FT /Tx /T (a) /V (Grey Heron) /Rect [150 588 300 604] >>",
                        "<< /Subtype /Widget /FT /Btn /T (b) /V /Yes /AS /Yes /AP << /N << /Yes 4 0 R >> >> "
                        "/Rect [150 560 162 572] >>",
                        "<< /Subtype /Widget /FT /Tx /Ff 8192 /T (c) /V (secret) /Rect [150 528 300 544] >>"})
                .remove(u'\\')
                .simplified(),
            u"Boat: Grey Heron Needs power: ☒ Code:"_s);
    }

    void aTranslationGetsARunningHeaderOnce()
    {
        std::vector<PdfPage> pages(3);
        for (PdfPage &page : pages)
            addProse(page.text(72, 40, "Harbour report", 8),
                     200 + 100 * static_cast<double>(&page - pages.data()));
        QCOMPARE(toQString(documentOf(makePdf(pages)).text).count("Harbour report"_L1), 0);
        const Document document = documentOf(makePdf(pages), ReadingPurpose::Translation);
        QCOMPARE(toQString(document.text).count("Harbour report"_L1), 1);
        QCOMPARE(
            std::ranges::count(document.extraction->placements, Placement::Kind::Repeat, &Placement::kind),
            2);
    }

    void placesLeadToWordsAndSurviveTheStore()
    {
        PdfPage turned;
        turned.entries = "/Rotate 90 ";
        const Document read =
            documentOf(makePdf({gridOf({{"Kind", "Count"}, {"Heron", "12"}}), addProse(turned, 200)}));
        const auto document = std::make_shared<const Document>(
            must(withStructureFromJson(read, structureToJson(read), read.extraction->file)));
        QVERIFY(*document->extraction == *read.extraction);
        const PageMap map = must(PageMap::of(document));
        QCOMPARE(map.offsetAt(0, {90, 240}), document->text.find("Heron"));
        const ByteOffset word = document->text.find("walked");
        QCOMPARE(map.lineAt(word)->page, 1);
        QVERIFY(map.linesOf({word, word + 6}, 1).at(0).box.holds(792 - 197, 72 + 75));
        QCOMPARE(map.pictureOf(1, 396).size(), QSize(396, 306));
    }
};

CW_REGISTER_TEST(PdfStructureTest)

} // namespace cw::test

#include "pdf_structure_test.moc"

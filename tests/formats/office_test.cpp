#include "core/formats/to_markdown.h"
#include "core/formats/xlsx/number_format.h"
#include "core/formats/xlsx/xlsx_writer.h"
#include "tests/formats/all_formats.h"
#include "tests/formats/translating.h"
#include "tests/support/testing.h"

namespace cw::test {

class OfficeTest : public QObject
{
    Q_OBJECT

    static std::string textCell(const std::string &place, int string)
    {
        return "<c r='" + place + "' t='s'><v>" + std::to_string(string) + "</v></c>";
    }

    static std::string fleet(const std::string &formula = "B3*2")
    {
        return xlsxFile(
            "<row r='1'>" + textCell("A1", 0) + "</row><row r='2'>" + textCell("A2", 1) + textCell("B2", 2)
                + textCell("D2", 3) + "</row><row r='3'>" + textCell("A3", 4)
                + "<c r='B3' s='1'><v>0.125</v></c><c r='D3' s='2'><v>45000</v></c></row><row r='4'>"
                + textCell("A4", 4) + "<c r='D4'><f>" + formula + "</f><v>0.25</v></c></row>",
            {"Our boats", "Kind", "Share", "Since", "Ferry"},
            {{"xl/worksheets/_rels/a.xml.rels", relationsXml({u"table ../table.xml"_s})},
             {"xl/table.xml", "<table><tableColumn name='Kind'/><tableColumn name='Share'/></table>"}});
    }

private slots:
    void slidesArePagesInTheirOrder()
    {
        const std::string table = "<p:graphicFrame><a:tbl><a:tr><a:tc>" + slideParagraph("Left")
                                  + "</a:tc><a:tc>" + slideParagraph("Right")
                                  + "</a:tc></a:tr></a:tbl></p:graphicFrame>";
        const std::string deck =
            pptxFile({slideShape(slideParagraph("A point"), "<p:ph idx='1'/>")
                          + slideShape(slideParagraph("Title"), "<p:ph type='title'/>")
                          + slideShape(slideParagraph("7"), "<p:ph type='sldNum'/>"),
                      "<p:grpSp><p:grpSp>" + slideShape(slideParagraph("Grouped")) + "</p:grpSp></p:grpSp>"
                          + table + "<dgm:relIds r:dm='diagramData'/>"},
                     {{"ppt/slides/_rels/slide1.xml.rels",
                       relationsXml({u"notesSlide ../n.xml"_s, u"diagramData ../d.xml"_s,
                                     u"diagramDrawing ../w.xml"_s})},
                      {"ppt/n.xml", "<p:notes><p:cSld><p:spTree>"
                                        + slideShape(slideParagraph("Say this"), "<p:ph type='body'/>")
                                        + "</p:spTree></p:cSld></p:notes>"},
                      {"ppt/d.xml", "<dgm:dataModel>" + slideParagraph("Step")
                                        + "<dsp:dataModelExt relId='diagramDrawing'/></dgm:dataModel>"},
                      {"ppt/w.xml", "<dsp:drawing>" + slideParagraph("Step") + "</dsp:drawing>"}});
        const Document document = must(readDocument(u"a.pptx"_s, deck));
        QCOMPARE(document.text,
                 "Title\n\n- A point\n\nGrouped\n\n| Left | Right |\n| --- | --- |\n\nStep\n\nSay this\n");
        QCOMPARE(document.pageAt(document.text.find("Grouped")), 2);
        CW_VERIFY_CONTAINS(toQString(partOf(translatedFile(u"a.pptx"_s, deck, u"de"_s), "ppt/w.xml")),
                           u"<a:rPr lang='de'/><a:t>STEP<");
    }

    void textShrinksOnlyIfItNoLongerFits()
    {
        const std::string deck = pptxFile(
            {slideShape(slideParagraph("Short"), {}, "<a:xfrm><a:ext cx='2540000' cy='400000'/></a:xfrm>")});
        const auto slideWith = [&deck](int words) {
            return toQString(partOf(translatedFile(u"a.pptx"_s, deck, u"de"_s,
                                                   [words](const QString &, const QString &) {
                                                       return u"Wort "_s.repeated(words);
                                                   }),
                                    "ppt/slides/slide1.xml"));
        };
        QVERIFY(!slideWith(3).contains(u"normAutofit"));
        CW_VERIFY_CONTAINS(slideWith(8),
                           QRegularExpression(uR"(<a:bodyPr><a:normAutofit fontScale="[4-7]\d{4}"/>)"_s));
    }

    void textInADiagramShrinksToo()
    {
        const std::string deck = pptxFile(
            {"<dgm:relIds r:dm='diagramData'/>"},
            {{"ppt/slides/_rels/slide1.xml.rels",
              relationsXml({u"diagramData ../d.xml"_s, u"diagramDrawing ../diagrams/drawing1.xml"_s})},
             {"ppt/d.xml", "<dgm:dataModel>" + slideParagraph("Step")
                               + "<dsp:dataModelExt relId='diagramDrawing'/></dgm:dataModel>"},
             {"ppt/diagrams/drawing1.xml",
              "<dsp:drawing>"
                  + slideShape(slideParagraph("Step"), {},
                               "<a:xfrm><a:ext cx='1270000' cy='400000'/></a:xfrm>")
                  + "</dsp:drawing>"}});
        const std::string result =
            translatedFile(u"a.pptx"_s, deck, u"de"_s,
                           [](const QString &, const QString &) { return u"Der erste Arbeitsschritt"_s; });
        CW_VERIFY_CONTAINS(toQString(partOf(result, "ppt/diagrams/drawing1.xml")), u"normAutofit");
    }

    void aSheetIsATableOfShownValues()
    {
        QCOMPARE(must(readDocument(u"a.xlsx"_s, fleet())).text,
                 "Fleet\n\nOur boats\n\n| Kind | Share | Since |\n| --- | --- | --- |\n| Ferry | 12.50% | "
                 "2023-03-15 |\n| Ferry | | 0.25 |\n");
    }

    void aWorkbookKeepsItsFormulasWorking()
    {
        const Document document = readForTranslation(u"a.xlsx"_s, fleet());
        QCOMPARE(sentOf(document), u"Our boats|Kind|Share|Since|Ferry"_s);
        CW_VERIFY_CONTAINS(
            toQString(toMarkdown(document, answersOf(document, shouted), RewriteLayout::Replace)),
            QRegularExpression(u"(?s)^# Fleet\n.*FERRY.*FERRY"_s));
        const std::string result = translatedFile(u"a.xlsx"_s, fleet(), u"de"_s);
        QCOMPARE(partOf(result, "xl/worksheets/a.xml"), partOf(fleet(), "xl/worksheets/a.xml"));
        QCOMPARE(partOf(result, "xl/table.xml"),
                 "<table><tableColumn name='KIND'/><tableColumn name='SHARE'/></table>");
        QCOMPARE(sentOf(readForTranslation(u"a.xlsx"_s, fleet("COUNTIF(T[Kind],\"ferry\")"))),
                 u"Our boats|Share|Since"_s);
        QCOMPARE(sentOf(readForTranslation(u"a.xlsx"_s, fleet("COUNTIF(A:A,\"*err*\")"))),
                 u"Our boats|Kind|Share|Since"_s);
        CW_VERIFY_CONTAINS(
            errorOf(formatOf(document).translate(
                document, answersOf(document, [](const QString &, const QString &) { return u"Art"_s; }),
                u"de"_s)),
            u"“Art”");
    }

    void numbersAreShownByTheirFormat_data()
    {
        QTest::addColumn<double>("value");
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("shown");
        const auto add = [](double value, const QString &format, const QString &shown) {
            QTest::newRow(qPrintable(shown)) << value << format << shown;
        };
        add(0.1 + 0.2, u"General"_s, u"0.3"_s);
        add(1234567.005, u"#,##0.00"_s, u"1,234,567.01"_s);
        add(-1234, uR"(_("$"* #,##0_);_("$"* \(#,##0\);_("$"* "-"??_);_(@_))"_s, u"$(1,234)"_s);
        add(0, uR"(#,##0;\(#,##0\);"-"??)"_s, u"-"_s);
        add(-5, u"0.0;[Red]0.0"_s, u"-5.0"_s);
        add(2500000, u"0.0,,\" m\""_s, u"2.5 m"_s);
        add(9.5, u"0.00\\ [$€-407]"_s, u"9.50 €"_s);
        add(5551234, u"000-0000"_s, u"555-1234"_s);
        add(42, u"00000"_s, u"00042"_s);
        add(12345, u"0.00E+00"_s, u"1.23E+04"_s);
        add(45000.75, u"d mmm yyyy h:mm AM/PM"_s, u"15 Mar 2023 6:00 PM"_s);
        add(1.5, u"[h]:mm"_s, u"36:00"_s);
        add(7, u"0["_s, u"7["_s);
    }

    void numbersAreShownByTheirFormat()
    {
        QFETCH(double, value);
        QFETCH(QString, format);
        QFETCH(QString, shown);
        QCOMPARE(shownNumber(value, format, false), shown);
    }

    void aNewWorkbookHasTypesAndNoFormulas()
    {
        const std::string file = must(writeXlsx(
            {{u"One"_s,
              {{u"A"_s, u"B"_s, u"C"_s, u"D"_s}, {u"=1+1 %1 <"_s, 2.5, true, QDate(2026, 3, 1)}}}}));
        CW_VERIFY_CONTAINS(toQString(must(readDocument(u"a.xlsx"_s, file)).text),
                           u"| =1+1 %1 < | 2.5 | TRUE | 2026-03-01 |");
        QVERIFY(partOf(file, "xl/worksheets/sheet1.xml").find("<f>") == std::string::npos);
    }

    void aMailHasOneBodyAndItsAttachments()
    {
        const auto attachment = [](const std::string &name, const std::string &bytes) {
            return "--a\r\nContent-Disposition: attachment; filename=" + name
                   + "\r\nContent-Transfer-Encoding: base64\r\n\r\n"
                   + toByteArray(bytes).toBase64().toStdString() + "\r\n";
        };
        const Document mail = must(readDocument(
            u"a.eml"_s, "From: office@example.org\r\nSubject: =?ISO-8859-1?Q?F=E4hre?=\r\nContent-Type: "
                        "multipart/mixed; boundary=a\r\n\r\n--a\r\nContent-Type: multipart/alternative; "
                        "boundary=b\r\n\r\n--b\r\n\r\nPlain\r\n--b\r\nContent-Type: text/html; "
                        "charset=ISO-8859-1\r\nContent-Transfer-Encoding: "
                        "quoted-printable\r\n\r\n<p>Gr=FC=DFe</p>\r\n--b--\r\n"
                            + attachment("terms.docx", docxFile(docxParagraph("The fee is due.")))
                            + attachment("old.doc", "\xD0\xCF\x11\xE0") + "--a--\r\n"));
        QCOMPARE(mail.text, "Fähre\n\nFrom: office@example.org\n\nGrüße\n\nterms.docx\n\nThe fee is due.\n");
        CW_VERIFY_CONTAINS(mail.extraction->unreadParts.join(u' '), u"old.doc");
        CW_VERIFY_CONTAINS(errorOf(readDocument(u"a.eml"_s, "Just words.")), u"not a mail");
    }
};

CW_REGISTER_TEST(OfficeTest)

} // namespace cw::test

#include "office_test.moc"

#include "core/document/structure_json.h"
#include "core/formats/to_markdown.h"
#include "core/formats/writers/writers.h"
#include "tests/formats/all_formats.h"
#include "tests/formats/translating.h"
#include "tests/support/testing.h"

#include <nlohmann/json.hpp>

namespace cw::test {

class MeaningTest : public QObject
{
    Q_OBJECT

    static void addRow(const char *name, const QString &fileName, const std::string &file,
                       const QString &text)
    {
        QTest::newRow(name) << fileName << toByteArray(file) << text;
    }

    static std::string formField(const std::string &data)
    {
        return "<w:r><w:fldChar w:fldCharType='begin'><w:ffData>" + data
               + "</w:ffData></w:fldChar></w:r><w:r><w:instrText>FORM</w:instrText></w:r><w:r><w:fldChar "
                 "w:fldCharType='end'/></w:r>";
    }

private slots:
    void readingKeepsTheMeaning_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("text");
        const auto page = [](const char *name, const std::string &body, const QString &text) {
            addRow(name, u"a.html"_s, "<html><body>" + body, text);
        };
        const auto word = [](const char *name, const std::string &runs, const QString &text) {
            addRow(name, u"a.docx"_s, docxFile(docxParagraph(runs)), text);
        };
        page("raised", "<p>10<sup>6</sup> cells of H<sub>2</sub>O cost 250<sup>1,2</sup>",
             u"10⁶ cells of H₂O cost 250¹,²"_s);
        page("raised letters", "<p>On the 1<sup>st</sup> day x<sup>k</sup> was V<sub>max</sub> or so",
             u"On the 1st day x^k was V_(max) or so"_s);
        page("struck", "<p>It costs <s>90</s> 70<p><del>All gone</del>",
             u"It costs ~~90~~ 70\n\n~~All gone~~"_s);
        page("MathML",
             "<p>Add 1<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math> of "
             "<math><msup><mi>x</mi><mrow><mi>n</mi><mo>+</mo><mn>1</mn></mrow></msup></math>",
             u"Add 1 1/2 of x^(n+1)"_s);
        page("a form",
             "<p><input type=checkbox checked> Oars <input type=checkbox> Fuel <select><option>May<option "
             "selected>June</select>",
             u"☒ Oars ☐ Fuel June"_s);
        page("a skip link",
             "<div><a href='#nav'>Jump to navigation</a> <a class='skip-link' href='#m'>Weiter</a><p>Skip to "
             "the <a href='#end'>end</a>.</div>",
             u"Skip to the end."_s);
        word("raised in Word",
             docxRun("About 10") + docxRun("-3", "<w:vertAlign w:val='superscript'/>") + docxRun(" was ")
                 + docxRun("9", "<w:dstrike/>"),
             u"About 10⁻³ was ~~9~~"_s);
        word("an equation",
             docxRun("Add ")
                 + "<m:oMath><m:f><m:num><m:r><m:t>a+1</m:t></m:r></m:num><m:den><m:rad><m:deg/"
                   "><m:e><m:r><m:t>49</m:t></m:r></m:e></m:rad></m:den></m:f></m:oMath>",
             u"Add (a+1)/(√49)"_s);
        word("old form fields",
             formField("<w:checkBox><w:default w:val='0'/><w:checked/></w:checkBox>") + docxRun(" Oars ")
                 + formField("<w:checkBox><w:default w:val='0'/></w:checkBox>") + docxRun(" in ")
                 + formField("<w:ddList><w:result w:val='1'/><w:listEntry w:val='May'/><w:listEntry "
                             "w:val='June'/></w:ddList>"),
             u"☒ Oars ☐ in June"_s);
        word("symbol fonts",
             docxRun("5 ") + "<w:r><w:sym w:font='Symbol' w:char='F06D'/></w:r>" + docxRun("g ")
                 + "<w:r><w:sym w:font='Wingdings' w:char='F0FE'/></w:r>",
             u"5 μg ☑"_s);
        addRow("raised in ODT", u"a.odt"_s,
               odtFile("<text:p>About 10<text:span text:style-name='T'>6</text:span></text:p>",
                       "<style:style style:name='T' style:family='text'><style:text-properties "
                       "style:text-position='super 58%'/></style:style>"),
               u"About 10⁶"_s);
        for (const auto &[part, content] :
             {std::pair<std::string, std::string>("a.html", "<h1>Oars</h1><p>Two"),
              {"a.docx", docxFile(docxParagraph("Oars") + docxParagraph("Two"))}})
            addRow(("embedded " + part).c_str(), u"a.docx"_s,
                   withEntries(
                       docxFile("<w:altChunk r:id='aFChunk'/>"),
                       {{"word/_rels/document.xml.rels", relationsXml({"aFChunk "_L1 + toQString(part)})},
                        {"word/" + part, content}}),
                   u"Oars\n\nTwo"_s);
    }

    void readingKeepsTheMeaning()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, file);
        QFETCH(QString, text);
        QCOMPARE(toQString(must(readDocument(name, file.toStdString())).text).trimmed(), text);
    }

    void anEarlierStoresUnitsFindTheirPlacesRoundAGraphic()
    {
        const std::string file = "<html><p>Press <svg><path/></svg> to stop</p>";
        const Document earlier = must(readDocument(u"a.html"_s, file, {.readsAsFirstRelease = true}));
        Json structure = structureToJson(earlier);
        structure["extraction"].erase("details");
        const Document stored = must(withStructureFromJson(earlier, structure, file));
        QCOMPARE(sentOf(stored), u"Press|to stop"_s);
        QCOMPARE(rewritten(stored, {u"A"_s, u"B"_s}), "<html><p>A <svg><path/></svg> B</p>");
    }

    void raisedDigitsGoBackAsTheyWere()
    {
        const Document page =
            must(readDocument(u"a.html"_s, "<html><p>Take 10<sup>-6</sup> of <s>that</s> salt"));
        QCOMPARE(sentOf(page), u"Take 10<1>⁻⁶</1> of <2>that</2> salt"_s);
        QCOMPARE(must(formatOf(page).rewrite(page, answersOf(page, shouted), RewriteLayout::Replace)),
                 "<html><p>TAKE 10<sup>-6</sup> OF <s>THAT</s> SALT");
    }

    void aRaisedDigitIsToldFromItsCharacter()
    {
        const Document page = must(readDocument(
            u"a.html"_s, "<html><meta charset=utf-8><p>An area in m<sup>2</sup></p><p>An area in m²</p>"));
        QCOMPARE(rewritten(page, {u"A{0 ² 1}"_s, u"B"_s}),
                 "<html><meta charset=utf-8><p>A<sup>2</sup></p><p>B</p>");
    }

    void anotherFormatGetsEmphasisLinksAndPictures()
    {
        CW_VERIFY_CONTAINS(toQString(must(writeHtml({.text = "A", .language = u"ar"_s})).bytes),
                           u"<html lang=\"ar\">");
        const std::string dot = QByteArray::fromBase64("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQ"
                                                       "VR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==")
                                    .toStdString();
        const Document book = must(readDocument(
            u"a.epub"_s,
            epubFile(
                {"<p>Say <b>yes,</b>or <s>no</s>!<a href='https://example.org/a b'>See <i>it</i></a> <a "
                 "href='javascript:x'>and</a> <code>a_b</code></p><p><img src='/dot.png'/></p><p>End</p>"},
                {{"dot.png", dot}})));
        const Document stored =
            must(withStructureFromJson(book, structureToJson(book), book.extraction->file));
        QVERIFY(*stored.extraction == *book.extraction);
        const std::string markdown = toMarkdown(stored, answersOf(stored, shouted), RewriteLayout::Replace);
        CW_VERIFY_CONTAINS(
            toQString(markdown),
            u"SAY **YES**,OR ~~NO~~\\![SEE ](<https://example.org/a%20b>)[*IT*](<https://example.org/a%20b>) "
            u"AND `A_B`\n\n![](<data:image/png;base64,");
        CW_VERIFY_CONTAINS(toQString(must(writeHtml({markdown})).bytes),
                           u"<p><img alt=\"\" src=\"data:image/png;base64,");
        const std::string word = must(writeDocx({markdown})).bytes;
        QCOMPARE(partOf(word, "word/media/picture1.png"), dot);
        QCOMPARE(must(readDocument(u"a.docx"_s, word)).extraction->pictures.size(), 1U);
    }
};

CW_REGISTER_TEST(MeaningTest)

} // namespace cw::test

#include "meaning_test.moc"

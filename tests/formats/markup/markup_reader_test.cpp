#include "core/formats/to_markdown.h"
#include "tests/formats/all_formats.h"
#include "tests/formats/block_outline.h"
#include "tests/formats/markup/markup_fixtures.h"
#include "tests/support/testing.h"

#include <QStringEncoder>

namespace cw::test {
namespace {

void addReadingRow(const char *name, DocumentFormat format, const std::string &file,
                   const std::string &expected)
{
    QTest::newRow(name) << format << toByteArray(file) << toQString(expected);
}

void addReadingColumns()
{
    QTest::addColumn<DocumentFormat>("format");
    QTest::addColumn<QByteArray>("file");
    QTest::addColumn<QString>("expected");
}

Result<Document> readRow(const ReadOptions &options = {})
{
    QFETCH(const DocumentFormat, format);
    QFETCH(const QByteArray, file);
    return readFileAs(format, file.toStdString(), options);
}

std::string timesOver(std::string_view text, int times)
{
    return toByteArray(text).repeated(times).toStdString();
}

std::string docxCell(std::string_view text, const std::string &properties = {})
{
    return "<w:tc><w:tcPr>" + properties + "</w:tcPr>" + docxParagraph(text) + "</w:tc>";
}

std::string docxItem(std::string_view text, int list, int level)
{
    return docxParagraph(text, "<w:numPr><w:ilvl w:val='" + std::to_string(level) + "'/><w:numId w:val='"
                                   + std::to_string(list) + "'/></w:numPr>");
}

std::string docxStyled(std::string_view text, const std::string &style)
{
    return docxParagraph(text, "<w:pStyle w:val='" + style + "'/>");
}

void addDocxStructureRows()
{
    addReadingRow(
        "DOCX styles", docxFormat,
        docxFile(docxStyled("One", "1") + docxStyled("Two", "Mine") + docxStyled("Three", "HeadB")
                     + docxParagraph("Four", "<w:outlineLvl w:val='3'/>") + docxStyled("Contents", "Off")
                     + docxStyled("Said", "Quote") + docxStyled("if (a)", "SourceCode")
                     + docxStyled("  b();", "SourceCode") + docxStyled("Listing", "CodeCaption"),
                 {{"styles", "<w:style w:styleId='1'><w:name w:val='heading 1'/></w:style>"
                             "<w:style w:styleId='2'><w:pPr><w:outlineLvl w:val='1'/></w:pPr></w:style>"
                             "<w:style w:styleId='Mine'><w:basedOn w:val='2'/></w:style>"
                             "<w:style w:styleId='Off'><w:basedOn w:val='1'/><w:pPr><w:outlineLvl "
                             "w:val='9'/></w:pPr></w:style>"
                             "<w:style w:styleId='Loop'><w:basedOn w:val='Loop'/></w:style>"}}),
        "# One\n\n## Two\n\n### Three\n\n#### Four\n\nContents\n\n> Said\n\n```\nif (a)\n  "
        "b();\n```\n\nListing\n");
    addReadingRow(
        "DOCX lists", docxFormat,
        docxFile(docxItem("A", 1, 0) + docxItem("B", 1, 1) + docxItem("C", 1, 0) + docxParagraph("Then")
                     + docxItem("D", 2, 0),
                 {{"numbering",
                   "<w:abstractNum w:abstractNumId='0'>"
                   "<w:lvl w:ilvl='0'><w:lvlText w:val='%1.'/></w:lvl>"
                   "<w:lvl w:ilvl='1'><w:numFmt w:val='lowerRoman'/><w:lvlText w:val='%1.%2)'/></w:lvl>"
                   "</w:abstractNum><w:num w:numId='1'><w:abstractNumId w:val='0'/></w:num>"
                   "<w:num w:numId='2'><w:abstractNumId w:val='0'/><w:lvlOverride w:ilvl='0'>"
                   "<w:startOverride w:val='7'/></w:lvlOverride></w:num>"}}),
        "1. A\n   - 1.i) B\n2. C\n\nThen\n\n7. D\n");
    addReadingRow("DOCX tables", docxFormat,
                  docxFile("<w:tbl><w:tr>" + docxCell("Wide", "<w:gridSpan w:val='2'/>") + docxCell("a|b")
                           + "</w:tr>" + "<w:tr><w:trPr><w:del/></w:trPr>" + docxCell("Gone")
                           + "</w:tr><w:tr>" + docxCell("1") + docxCell("2") + docxCell("3") + docxCell("4")
                           + "</w:tr></w:tbl><w:tbl><w:tr>" + docxCell("Framed") + "</w:tr></w:tbl>"),
                  "| Wide | | a\\|b | |\n| --- | --- | --- | --- |\n| 1 | 2 | 3 | 4 |\n\nFramed\n");
    addReadingRow(
        "DOCX changes, fields and hidden text", docxFormat,
        docxFile(
            docxParagraph(docxRun("Kept ") + "<w:del><w:r><w:delText>old</w:delText></w:r></w:del><w:ins>"
                              + docxRun("new ") + "</w:ins><w:moveFrom>" + docxRun("moved") + "</w:moveFrom>"
                              + docxRun("hidden", "<w:vanish/>") + docxField("XE index", ""),
                          "<w:rPr><w:del/></w:rPr>")
            + docxParagraph(docxRun("on page ") + docxField("PAGEREF a", "4"))),
        "Kept new on page 4\n");
    addReadingRow("DOCX field that never ends", docxFormat,
                  docxFile(docxParagraph("<w:r><w:fldChar w:fldCharType='begin'/></w:r>")
                           + docxParagraph("Still here")),
                  "Still here\n");
    addReadingRow("DOCX notes", docxFormat,
                  docxFile(docxParagraph(docxRun("Claim.") + "<w:r><w:footnoteReference w:id='5'/></w:r>")
                               + docxParagraph("Next."),
                           {{"footnotes", "<w:footnote w:id='5'>" + docxParagraph("Proof.")
                                              + docxParagraph("More.") + "</w:footnote>"}}),
                  "Claim.[^1]\n\n[^1]: Proof.\n\n    More.\n\nNext.\n");
}

void addHtmlStructureRows()
{
    addReadingRow("HTML blocks", htmlFormat,
                  "<title>T</title><style>p{}</style><h2>A &amp; B</h2>Bare&nbsp;text<p>One\n  line<br> "
                  "two<script>x()</script>"
                  "<p hidden>No<ol start=3><li>C<ul><li>D</ul><li>E</ol><blockquote><p>F<p>G</blockquote>"
                  "<pre>\n a &lt; <b>b</b>\n```</pre><font>H<br>\n<br>I</font>",
                  "## A & B\n\nBare\u00A0text\n\nOne line\\\ntwo\n\n3. C\n   - D\n4. E\n\n> F\n>\n> G\n\n"
                  "````\n a < b\n```\n````\n\nH\n\nI\n");
    addReadingRow(
        "HTML tables", htmlFormat,
        "<table><tr><td><h1>Layout</h1><table><caption>Data</caption><tr><th rowspan=2>A<th colspan=2>B"
        "<tr><td>c<br>d<td>e</table></table>",
        "# Layout\n\nData\n\n| A | B | |\n| --- | --- | --- |\n| | c d | e |\n");
    addReadingRow("HTML references", htmlFormat,
                  "<p>&eacute;&#233;&#xE9;&#150; &copy 1 AT&T &bogus; a < b&#0;",
                  "ééé– © 1 AT\\&T \\&bogus; a \\< b\uFFFD\n");
    addReadingRow("HTML that Gumbo would abort on", htmlFormat, "A<table><svg><desc><![CDATA[x]]>y", "A\n");
    addReadingRow("words are not Markdown", htmlFormat,
                  "<p># a *b* _c_ d_e [f](g) &lt;i&gt;<p>1. x<br>- y<br>===<h1>z #</h1>",
                  "\\# a \\*b\\* \\_c\\_ d_e \\[f\\](g) \\<i>\n\n1\\. x\\\n\\- y\\\n\\===\n\n# z \\#\n");
    addReadingRow(
        "EPUB", epubFormat,
        epubFile(
            {"Bare <i>text</i>&nbsp;<a epub:type='noteref' href='c2.xhtml#n'>*</a><p><![CDATA[a<b]]></p>",
             "<aside epub:type='footnote' id='n'><p>Note</p></aside>"}),
        "Bare *text*\u00A0[^1]\n\na\\<b\n\n[^1]: Note\n");
    addReadingRow("EPUB with a slip", epubFormat,
                  epubFile({""}, {{"b/c1.xhtml", "<html><p>Q & A<br>B</html>"}}), "Q & A\\\nB\n");
    addReadingRow(
        "EPUB in UTF-16", epubFormat,
        epubFile({""}, {{"b/c1.xhtml", QByteArray(QStringEncoder("UTF-16", QStringEncoder::Flag::WriteBom)
                                                      .encode(toQString(xhtmlPage("Größe"))))
                                           .toStdString()}}),
        "Größe\n");
    addReadingRow(
        "EPUB with scrambled fonts", epubFormat,
        epubFile({"Free"},
                 {{"META-INF/encryption.xml",
                   "<encryption><EncryptedData><EncryptionMethod "
                   "Algorithm='http://www.idpf.org/2008/embedding'/></EncryptedData></encryption>"}}),
        "Free\n");
    addReadingRow("XML prose", xmlFormat,
                  "<!DOCTYPE a [<!ENTITY co 'Acme'><!ENTITY out SYSTEM "
                  "'absent.txt'>]><a><title>T</title><sec><title>S</title>"
                  "<p>By <b>&co;</b>&out;:<list><item><p>I</p></item></list></p></sec></a>",
                  "# T\n\n## S\n\nBy **Acme**:\n\n- I\n");
}

} // namespace

class MarkupReaderTest : public QObject
{
    Q_OBJECT

private slots:
    void findsTheStructure_data()
    {
        addReadingColumns();
        addDocxStructureRows();
        addHtmlStructureRows();
        addReadingRow(
            "ODT", odtFormat,
            odtFile(
                "<text:tracked-changes><text:p>Old</text:p></text:tracked-changes>"
                "<text:h text:outline-level='2'>Head</text:h><text:p>a<text:s text:c='2'/>b<text:note>"
                "<text:note-citation>1</text:note-citation><text:note-body><text:p>Note</text:p>"
                "</text:note-body></text:note><office:annotation><text:p>Remark</text:p></office:annotation>"
                "<text:span text:style-name='H'>hidden</text:span></text:p>"
                "<text:list "
                "text:style-name='L'><text:list-item><text:p>One</text:p></text:list-item></text:list>"
                "<table:table><table:table-row><table:table-cell><text:p>A</text:p></table:table-cell>"
                "<table:covered-table-cell/><table:table-cell><text:p>B</text:p></table:table-cell>"
                "</table:table-row></table:table><text:p text:style-name='P'>run()</text:p>",
                "<style:style style:name='H' style:family='text'><style:text-properties "
                "text:display='none'/></style:style>"
                "<style:style style:name='P' style:family='paragraph' "
                "style:parent-style-name='Preformatted_20_Text'/>"
                "<style:style style:name='Preformatted_20_Text' style:family='paragraph'/>"
                "<text:list-style style:name='L'><text:list-level-style-number text:level='1' "
                "style:num-format='1' style:num-suffix=')'/></text:list-style>"),
            "## Head\n\na  b[^1]\n\n[^1]: Note\n\n1) One\n\n| A | | B |\n| --- | --- | --- "
            "|\n\n```\nrun()\n```\n");
        addReadingRow("VTT", vttFormat,
                      "WEBVTT - title\nKind: captions\n\nSTYLE\n::cue {}\n\nintro\n00:01.000 --> 00:02.000 "
                      "align:start\n \n"
                      "<v Host>Q &amp;<00:01.500><c> A</c>\n\nNOTE\nsoon\n\n00:02.000 --> "
                      "00:03.000\n42\n00:03.000 --> 00:04.000\n",
                      "Host: Q & A\n\n42\n");
        addReadingRow("VTT voices after other spaces", vttFormat,
                      "WEBVTT\n\n00:01.000 --> 00:02.000\n<v.loud\tThe host>One\n\n"
                      "00:02.000 --> 00:03.000\n<v\u00a0The\u00a0guest>Two\n\n"
                      "00:03.000 --> 00:04.000\n<v>Three\n",
                      "The host: One\n\nThe guest: Two\n\nThree\n");
    }

    void findsTheStructure()
    {
        QFETCH(const QString, expected);
        const Result<Document> document = readRow();
        CW_VERIFY_OK(document);
        QCOMPARE(toQString(toMarkdown(*document, {}, RewriteLayout::Replace)), expected);
        QCOMPARE(faultInBlocks(*document), QString());
        QCOMPARE(toPlainText(*document, {}, RewriteLayout::Replace), document->text);
    }

    void usesFewMarks_data()
    {
        addReadingColumns();
        const auto docx = [](const std::string &runs) { return docxFile(docxParagraph(runs)); };
        addReadingRow("equal runs", docxFormat,
                      docx(docxRun("a ") + docxRun("b", "<w:b/>") + "<w:proofErr/>" + docxRun(" ", "<w:i/>")
                           + docxRun("c", "<w:b/><w:lang w:val='de'/>") + docxRun(" d", "<w:noProof/>")),
                      "a {0 b c 1} d");
        addReadingRow("commonest formatting", docxFormat,
                      docx(docxRun("A long stretch in italics", "<w:i/>") + docxRun("!")),
                      "A long stretch in italics{0 ! 1}");
        addReadingRow("plain words round a long bold one", htmlFormat, "So <b>extraordinary</b>.",
                      "So {0 extraordinary 1}.");
        addReadingRow("link round it all", htmlFormat, "<a href=x><b>All</b></a><img>", "All");
        addReadingRow("spans that do not show", htmlFormat, "<span id=a>One.</span> <span id=b>Two.</span>",
                      "One. Two.");
        addReadingRow("formatting in a link", htmlFormat,
                      "See <a href=x>the <i>Argo</i></a><sup><a href=#n>1</a></sup>",
                      "See {0 the {1 Argo 2} 3}{4}");
        addReadingRow("field", docxFormat,
                      docx(docxRun("See ") + docxField("REF a", "Table 1") + docxField("FORMCHECKBOX", "")
                           + docxRun(".")),
                      "See {0 Table 1 1}{2}.");
        addReadingRow("cue", srtFormat, "1\n0:00:01,0 --> 0:00:02,0\n{\\an8}Oh <I>no</I>,\n<John> & I",
                      "Oh {0 no 1},\n<John> & I");
    }

    void usesFewMarks()
    {
        QFETCH(const QString, expected);
        QCOMPARE(describeUnits(must(readRow())), QStringList{expected});
    }

    void readsSubtitlesAsPeopleSaveThem_data()
    {
        addReadingColumns();
        const QString clean =
            u"1\n00:00:01,000 --> 00:00:02,000\nOne\ntwo\n\n2\n00:00:03,000 --> 00:00:04,000\n1984\n"_s;
        const auto row = [&](const char *name, const QString &part, const QString &replacement) {
            addReadingRow(name, srtFormat, QString(clean).replace(part, replacement).toStdString(),
                          "One\ntwo\n\n1984\n");
        };
        row("CRLF", u"\n"_s, u"\r\n"_s);
        row("CR", u"\n"_s, u"\r"_s);
        row("converted twice", u"\n"_s, u"\r\r\n"_s);
        row("double spaced", u"\n"_s, u"\n\n"_s);
        row("spaces at line ends", u"\n"_s, u" \t\n"_s);
        row("no blank line", u"\n\n"_s, u"\n"_s);
        row("no numbers", u"\n2\n"_s, u"\n"_s);
        row("joined files", u"\n2\n"_s, u"\n\uFEFF1\n"_s);
        row("full stops", u","_s, u"."_s);
        row("tight arrow", u" --> "_s, u"-->"_s);
        row("short arrow", u"-->"_s, u"->"_s);
        row("positions", u"000\n"_s, u"000 X1:10 X2:20\n"_s);
        row("no last line end", u"1984\n"_s, u"1984"_s);
    }

    void readsSubtitlesAsPeopleSaveThem()
    {
        QFETCH(const QString, expected);
        const Document document = must(readRow());
        QCOMPARE(toQString(document.text), expected);
        QCOMPARE(document.blocks.size(), 2U);
        QCOMPARE(document.blocks[1].kind, BlockKind::Cue);
    }

    void saysWhatItLeftOutOfSubtitles()
    {
        const Document document =
            must(readFileAs(srtFormat, "A title\n\n1\n00:00:01,000 --> 00:00:02,000\nOne\n\n2\n00:00:0"));
        QCOMPARE(document.text, "One\n");
        CW_VERIFY_CONTAINS(document.extraction->notices.join(u' '), u"cut off");
        CW_VERIFY_CONTAINS(document.extraction->notices.join(u' '), u"“A title”");
    }

    void listsBoilerplateAndCanKeepIt_data()
    {
        addReadingColumns();
        const std::string article = "<p>The article itself, which is most of the page.</p>";
        addReadingRow("navigation", htmlFormat, "<nav><a href=/>Home</a></nav>" + article, "Home");
        addReadingRow("named menu", htmlFormat, "<ul class=main-menu><li><a href=/>Home</a></ul>" + article,
                      "Home");
        addReadingRow("footer", htmlFormat,
                      "<article>" + article + "<footer>By us</footer></article><footer>Terms</footer>",
                      "Terms");
        addReadingRow("banner", htmlFormat,
                      "<header><a href=/>Site</a></header><header><h1>Title</h1></header>" + article, "Site");
        addReadingRow("misleading name", htmlFormat,
                      "<div class=has-footer>" + article + "</div><p role=x><div role=search>Find</div>",
                      "Find");
        addReadingRow("DOCX header", docxFormat,
                      docxFile(docxParagraph("Body"), {{"header", docxParagraph("Draft")}}), "Draft");
    }

    void listsBoilerplateAndCanKeepIt()
    {
        QFETCH(const QString, expected);
        const Document without = must(readRow());
        const Document with = must(readRow({.removesBoilerplate = false}));
        QVERIFY(without.extraction->removed == std::vector<RemovedText>{{expected.toStdString()}});
        QVERIFY(with.extraction->removed.empty());
        QStringList units = describeUnits(with);
        QVERIFY(units.removeOne(expected));
        QCOMPARE(describeUnits(without), units);
        for (const Document &document : {without, with})
            QVERIFY(describeUnits(must(readFileAs(document.format, rewritten(document, {u"New"_s}),
                                                  {.removesBoilerplate = false})))
                        .contains(u"New"_s));
    }

    void refusesWithTheCause_data()
    {
        addReadingColumns();
        const std::string docx = docxFile(docxParagraph("Text"));
        const auto zipOf = [](const std::vector<ZipEntry> &entries) { return must(writeZip(entries)); };
        addReadingRow("cut off", docxFormat, docx.substr(0, docx.size() / 2), "cut off");
        addReadingRow("broken part", docxFormat, docxFile("<w:p>"), "“word/document.xml” is damaged");
        addReadingRow("no text", docxFormat, docxFile("<w:p/>"), "no text");
        addReadingRow("other archive", docxFormat, zipOf({{"a.txt", "a"}}), "not a document");
        addReadingRow("spreadsheet", docxFormat, zipOf({{"xl/workbook.bin", "a"}}), "spreadsheet");
        addReadingRow(
            "DRM", epubFormat,
            epubFile(
                {"x"},
                {{"META-INF/encryption.xml",
                  "<encryption><EncryptedData><EncryptionMethod "
                  "Algorithm='http://www.w3.org/2001/04/xmlenc#aes128-cbc'/></EncryptedData></encryption>"}}),
            "DRM");
        addReadingRow("chapter cut off", epubFormat,
                      epubFile({""}, {{"b/c1.xhtml", "<html><body><p>Once upon"}}), "cut off");
        addReadingRow("chapter that HTML would swallow", epubFormat, epubFile({"Q & A"}), "damaged");
        addReadingRow("path out of the book", epubFormat,
                      epubFile({}, {{"META-INF/container.xml",
                                     "<c><rootfiles><rootfile full-path='../x.opf'/></rootfiles></c>"}}),
                      "missing");
        addReadingRow("password", odtFormat,
                      must(replaceInZip(odtFile(""), std::vector<ZipEntry>{{"META-INF/manifest.xml",
                                                                            "<m><encryption-data/></m>"}})),
                      "password");
        addReadingRow("deep DOCX", docxFormat, docxFile(timesOver("<w:sdt>", 200'000)), "nested deeper");
        addReadingRow("deep HTML", htmlFormat, timesOver("<div>", 200'000), "nested deeper");
        addReadingRow("deep HTML with end tags that close nothing", htmlFormat,
                      timesOver("<div><object></div></object>", 50'000), "nested deeper");
        addReadingRow("entities", xmlFormat,
                      "<!DOCTYPE a [<!ENTITY e '" + timesOver("x", 10'000) + "'>]><a>"
                          + timesOver("&e;", 1000) + "</a>",
                      "entities");
        addReadingRow("only navigation", htmlFormat, "<nav><a href=/>Home</a></nav>", "turn off");
        addReadingRow("not subtitles", srtFormat, "Just words.", "no cue times");
    }

    void refusesWithTheCause()
    {
        QFETCH(const QString, expected);
        CW_VERIFY_CONTAINS(errorOf(readRow()), expected);
    }

    void aLongPageIsReadWholeThoughClosedElementsAreSetAside()
    {
        std::string page = "<table>";
        std::string expected;
        for (int row = 0; row < 5000; ++row) {
            const std::string number = std::to_string(row);
            page += "<tr><td colspan=2><b>" + number + "</b><td hidden>x<td><!-- c -->y";
            expected += "| " + number + " | | y |\n" + (row == 0 ? "| --- | --- | --- |\n" : "");
        }
        QCOMPARE(must(readFileAs(htmlFormat, page)).text, expected);
    }

    void theParserKeepsWhatItGoesBackToLongAfter()
    {
        const std::string filler = timesOver("<div><span></span></div>", 5000);
        // Formatting that was left open is opened again, with its attributes.
        QCOMPARE(must(readFileAs(htmlFormat,
                                 "<p>a<b hidden>b</p>" + timesOver("<div><hr></div>", 5000) + "c</b>d"))
                     .text,
                 "a\n\nd\n");
        QCOMPARE(must(readFileAs(htmlFormat, "<div><form>a</div>" + filler + "</form>b")).text, "a\n\nb\n");
        QCOMPARE(must(readFileAs(htmlFormat, "<p>a</p></body></html>" + filler + "b")).text, "a\n\nb\n");
        QCOMPARE(must(readFileAs(htmlFormat, "<table><tr><td>b" + filler + "</td></tr>a</table>")).text,
                 "a\n\nb\n");
    }

    void obeysItsOptions()
    {
        std::stop_source stop;
        stop.request_stop();
        const std::string words = timesOver("word ", 400);
        for (const auto &[format, body] : std::vector<std::pair<DocumentFormat, std::string>>{
                 {docxFormat, docxParagraph(words)},
                 {odtFormat, "<text:p>" + words + "</text:p>"},
                 {epubFormat, words},
                 {htmlFormat, words},
                 {srtFormat, "0:01 --> 0:02\n" + words}}) {
            const std::string file = fileWithBody(format, body);
            CW_VERIFY_CONTAINS(errorOf(readFileAs(format, file, {.maxTextBytes = 1000})),
                               u"larger than the limit");
            QCOMPARE(readFileAs(format, file, {.stop = stop.get_token()}).error().kind, ErrorKind::Cancelled);
        }
        CW_VERIFY_CONTAINS(errorOf(readDocument(u"package"_s, epubFile({words}), {.maxUnpackedBytes = 1000})),
                           u"unpacks");
        const std::string deep =
            epubFile({timesOver("<div>", 100'000) + "Deep" + timesOver("</div>", 100'000)});
        QCOMPARE(must(readDocument(u"package"_s, deep, {.maxNesting = 200'000})).text, "Deep\n");
    }
};

CW_REGISTER_TEST(MarkupReaderTest)

} // namespace cw::test

#include "markup_reader_test.moc"

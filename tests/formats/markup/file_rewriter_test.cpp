#include "core/formats/to_markdown.h"
#include "tests/formats/all_formats.h"
#include "tests/formats/markup/markup_fixtures.h"
#include "tests/support/testing.h"

namespace cw::test {
namespace {

/// The answers for the units stand between bars.
void addRewritingRow(const char *name, DocumentFormat format, const std::string &body, const QString &answers,
                     const std::string &newBody, RewriteLayout layout = RewriteLayout::Replace)
{
    QTest::newRow(name) << format << toByteArray(fileWithBody(format, body)) << answers
                        << toQString(mainPartOf(fileWithBody(format, newBody), format))
                        << (layout == RewriteLayout::Bilingual);
}

void addHtmlRewritingRows()
{
    addRewritingRow("one word", htmlFormat,
                    "<P class=a>It&#8217;s  the\r\n   <SPAN id=s>old</SPAN><!-- c --> AT&T way<p>Other",
                    u"It’s the new AT&T way"_s,
                    "<P class=a>It&#8217;s  the\r\n   <SPAN id=s>new</SPAN><!-- c --> AT&T way<p>Other");
    addRewritingRow("new order", htmlFormat, "<p><i id=i>red</i> <a href=x>car</a><img> <a id=t></a>here</p>",
                    u"la {2 voiture 3} {0 rouge 1}{4} ici"_s,
                    "<p><a id=t></a>la <a href=x>voiture</a> <i id=i>rouge</i><img> ici</p>");
    addRewritingRow("words before a mark at the edge", htmlFormat, "<p><b>Tea</b> is hot",
                    u"Le {0 the 1} est chaud"_s, "<p>Le <b>the</b> est chaud");
    addRewritingRow("ids outlive their words", htmlFormat, "<p>So <span id=a>A</span> <b>B</b> <i>C</i>",
                    u"{2 c 3} {0 b 1}"_s, "<p><i>c</i> <b>b</b><span id=a></span>");
    addRewritingRow("misnested tags", htmlFormat, "<a>x<b><ul></b>y<a></a></ul><i><p>z</i></br>w",
                    u"X|Y|{0 Z 1}\nW"_s, "<a>X<b><ul></b>Y<a></a></ul><i><p>Z</i></br>W");
    addRewritingRow("markup stays text", htmlFormat, "<p>a < b</p>", u"a <script>&amp;\x01</script>"_s,
                    "<p>a &lt;script&gt;&amp;amp;&lt;/script&gt;</p>");
    addRewritingRow("a page that does not say UTF-8", htmlFormat, "<p>Size", u"Größe"_s,
                    "<p>Gr&#246;&#223;e");
    addRewritingRow("a page that does", htmlFormat, "<meta charset=utf-8><p>Size", u"Größe"_s,
                    "<meta charset=utf-8><p>Größe");
    addRewritingRow("the title follows", htmlFormat, "<title>Tea</title><h1>Tea</h1><pre>Tea</pre>", u"Cha"_s,
                    "<title>Cha</title><h1>Cha</h1><pre>Tea</pre>");
    addRewritingRow("XML", xmlFormat, "<p>A <xref rid='r'>b</xref> c</p>", u"{0 B 1} & C"_s,
                    "<p><xref rid='r'>B</xref> &amp; C</p>");

    const std::string note = "<a id='r' epub:type='noteref' href='#n'>1</a>";
    const std::string chapter = "Bare text<p id='p' class='c'>An <i id='i'>old</i> tale" + note
                                + "<img src='a.png'/></p><table><tr><td>Left</td><td>1</td></tr></table>"
                                  "<aside epub:type='footnote' id='n'>Note</aside>";
    const QString answers = u"Texte nu|Un conte{2} {0 ancien 1}|Gauche|1|Remarque"_s;
    addRewritingRow(
        "EPUB links, tables and bare text", epubFormat, chapter, answers,
        "Texte nu<p id='p' class='c'>Un conte" + note
            + " <i id='i'>ancien</i><img src='a.png'/></p><table><tr><td>Gauche</td><td>1</td></tr></table>"
              "<aside epub:type='footnote' id='n'>Remarque</aside>");
    addRewritingRow(
        "bilingual EPUB", epubFormat, chapter, answers,
        "Bare text<br/>Texte nu<p id='p' class='c'>An <i id='i'>old</i> tale" + note
            + "<img src='a.png'/></p><p class='c'>Un conte "
              "<i>ancien</i></p><table><tr><td>Left<br/>Gauche</td>"
              "<td>1</td></tr></table><aside epub:type='footnote' id='n'>Note<br/>Remarque</aside>",
        RewriteLayout::Bilingual);
}

void addDocxRewritingRows()
{
    const std::string objects =
        "<w:r><w:drawing><a:blip/></w:drawing></w:r><m:oMath><m:r><m:t>x</m:t></m:r></m:oMath>"
        "<w:r><w:footnoteReference w:id='1'/></w:r>";
    const auto sentence = [&](const char *start, const char *bold, const char *end) {
        return docxParagraph(docxRun(start) + docxRun(bold, "<w:b/>") + objects + docxRun(end));
    };
    addRewritingRow("DOCX pictures, equations and notes", docxFormat, sentence("One ", "bold", " word"),
                    u"Ein {0 fettes 1}{2}{3}{4} Wort"_s, sentence("Ein ", "fettes", " Wort"));
    addRewritingRow("bilingual DOCX", docxFormat, sentence("One ", "bold", " word"),
                    u"Ein {0 fettes 1}{2}{4} Wort {3}"_s,
                    sentence("One ", "bold", " word")
                        + docxParagraph(docxRun("Ein ") + docxRun("fettes", "<w:b/>") + docxRun(" Wort x")),
                    RewriteLayout::Bilingual);
    addRewritingRow(
        "DOCX spaces, tabs and breaks", docxFormat,
        "<w:p><w:r><w:t>a</w:t></w:r>" + docxRun("b", "<w:b/>") + "</w:p>", u"c \td\n{0 b 1}"_s,
        "<w:p><w:r><w:t xml:space=\"preserve\">c </w:t><w:tab/><w:t xml:space=\"preserve\">d</w:t><w:br/>"
        "<w:t xml:space=\"preserve\"></w:t></w:r>"
            + docxRun("b", "<w:b/>") + "</w:p>");
    addRewritingRow(
        "a field moves whole", docxFormat,
        docxParagraph(docxRun("See ", "<w:i/>") + docxField("REF a", "it") + docxRun(" again now")),
        u"{2 Es 3}{0 sehen 1}"_s, docxParagraph(docxField("REF a", "Es") + docxRun("sehen", "<w:i/>")));

    const auto contents = [](const char *entry, const char *heading) {
        return docxParagraph("<w:hyperlink>" + docxRun(entry) + "<w:r><w:tab/></w:r>"
                                 + docxField("PAGEREF a", "3") + "</w:hyperlink>",
                             "<w:pStyle w:val='TOC1'/>")
               + docxParagraph(heading, "<w:pStyle w:val='Heading1'/>");
    };
    addRewritingRow("DOCX contents follow", docxFormat, contents("1.2 Start", "Start"),
                    u"1.2 Beginn\t{0 3 1}|Anfang"_s, contents("1.2 Anfang", "Anfang"));
    const auto boxed = [](const char *before, const char *inside) {
        const std::string box = "<w:txbxContent>" + docxParagraph(inside) + "</w:txbxContent>";
        return docxParagraph(docxRun(before) + "<w:r><mc:AlternateContent><mc:Choice>" + box
                             + "</mc:Choice><mc:Fallback><w:pict>" + box
                             + "</w:pict></mc:Fallback></mc:AlternateContent></w:r>");
    };
    addRewritingRow("a text box and its copy", docxFormat, boxed("Out", "In"), u"Aus|Ein"_s,
                    boxed("Aus", "Ein"));
}

void addCueRewritingRows()
{
    const auto cues = [](const std::vector<std::string> &texts) {
        std::string file;
        for (std::size_t index = 1; index <= texts.size(); ++index)
            file += u"%1\r\n00:00:0%1,000 --> 00:00:0%1,900\r\n%2\r\n\r\n"_s.arg(index)
                        .arg(toQString(texts[index - 1]))
                        .toStdString();
        return file;
    };
    addRewritingRow("cues keep their times when one has no answer", srtFormat,
                    cues({"A", "One sentence", "in two.", "<i>D</i>"}), u"a|Ein Satz\nin zweien.|in two.|d"_s,
                    cues({"a", "Ein Satz\r\nin zweien.", "in two.", "<i>d</i>"}));
    addRewritingRow("an answer cannot start a cue", srtFormat, cues({"A"}),
                    u"a\n\n2\n00:00:05,000 --> 00:00:06,000\n<b>{\\an8}"_s,
                    cues({"a\r\n2\r\n00:00:05,000 → 00:00:06,000\r\n<\u2060b>{\u2060\\an8}"}));
    addRewritingRow("bilingual cue", srtFormat, cues({"{\\an8}<i>A</i>"}), u"B"_s,
                    cues({"{\\an8}<i>A\r\nB</i>"}), RewriteLayout::Bilingual);
    addRewritingRow(
        "VTT", vttFormat, "WEBVTT\n\n00:01.000 --> 00:02.000 line:0\n<v Host>Yes <c.loud>sir</c></v>\n",
        u"{0 Herr 1} & --> <b>"_s,
        "WEBVTT\n\n00:01.000 --> 00:02.000 line:0\n<v Host><c.loud>Herr</c> &amp; --&gt; &lt;b&gt;</v>\n");
}

} // namespace

class FileRewriterTest : public QObject
{
    Q_OBJECT

private slots:
    void aDeletionWithinAnInsertionNamesItsAuthorToo()
    {
        const std::string insertion =
            "<text:insertion><office:change-info>Editor</office:change-info></text:insertion>";
        const Document document = must(readFileAs(
            odtFormat, odtFile("<text:tracked-changes><text:changed-region text:id=\"c1\">" + insertion
                               + "</text:changed-region></text:tracked-changes><text:p>Old "
                                 "<text:change-start text:change-id=\"c1\"/>salt and pepper<text:change-end "
                                 "text:change-id=\"c1\"/> pot</text:p>")));
        const QString content = toQString(partOf(
            must(formatOf(document).revise(document, {{0, {std::string("Old salt & pepper jar")}}}, {})),
            "content.xml"));
        QCOMPARE(content.count(u"</text:deletion>"_s), 2);
        CW_VERIFY_CONTAINS(content, toQString("and</text:p></text:deletion>" + insertion));
        QCOMPARE(content.count(toQString(insertion)), 2);
    }

    void aNoteGetsNoComment()
    {
        const Document document = must(readFileAs(
            docxFormat,
            docxFile(docxParagraph(docxRun("Text") + "<w:r><w:footnoteReference w:id='2'/></w:r>"),
                     {{"footnotes", "<w:footnote w:id='2'>" + docxParagraph("Note") + "</w:footnote>"}})));
        const std::string notes = partOf(
            must(formatOf(document).revise(document, {{1, {std::string("Remark")}}}, {{1, u"Why?"_s}})),
            "word/footnotes.xml");
        QVERIFY(notes.find("Remark") != std::string::npos && notes.find("comment") == std::string::npos);
    }

    void changesOnlyTheWords_data()
    {
        QTest::addColumn<DocumentFormat>("format");
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("answers");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<bool>("isBilingual");
        addHtmlRewritingRows();
        addDocxRewritingRows();
        addCueRewritingRows();
        const auto noted = [](const std::string &words, const std::string &note) {
            return "<text:p>" + words + "<text:note><text:note-body><text:p>" + note
                   + "</text:p></text:note-body></text:note></text:p>";
        };
        addRewritingRow("ODT with a note inside", odtFormat, noted("Claim", "Proof"), u"A  b\tc{0}|Beweis"_s,
                        noted("A <text:s/>b<text:tab/>c", "Beweis"));
    }

    void changesOnlyTheWords()
    {
        QFETCH(const DocumentFormat, format);
        QFETCH(const QByteArray, file);
        QFETCH(const QString, answers);
        QFETCH(const QString, expected);
        QFETCH(const bool, isBilingual);
        const Document document = must(readFileAs(format, file.toStdString()));
        const RewriteLayout layout = isBilingual ? RewriteLayout::Bilingual : RewriteLayout::Replace;
        const QString result =
            toQString(mainPartOf(rewritten(document, answers.split(u'|'), layout), document.format));
        QVERIFY2(result == expected, qPrintable(result));
        QCOMPARE(rewritten(document, describeUnits(document), layout), document.extraction->file);
    }

    void theNavigationOfABookFollowsItsHeadings()
    {
        const auto nav = [](const std::string &first, const std::string &second) {
            return xhtmlPage("<nav><ol><li><a href='c1.xhtml'>" + first + "</a></li><li><a href='c2.xhtml'>"
                             + second + "</a></li><li><a href='c2.xhtml'>Index</a></li></ol></nav>");
        };
        const auto ncx = [](const std::string &label) {
            return "<ncx><navLabel><text>" + label + "</text></navLabel></ncx>";
        };
        const Document book = must(readDocument(
            u"package"_s,
            epubFile({"<h1>The <i>Argo</i></h1>", "<h1>HOME</h1>"},
                     {{"b/nav.xhtml", nav("The <i>Argo</i>", "Home")}, {"b/toc.ncx", ncx("1. The Argo")}}),
            {}));
        const QStringList answers{u"Die {0 Argo 1}"_s, u"Heim & Herd"_s};
        const std::string replaced = rewritten(book, answers);
        QCOMPARE(toQString(partOf(replaced, "b/nav.xhtml")),
                 toQString(nav("Die <i>Argo</i>", "Heim &amp; Herd")));
        QCOMPARE(partOf(replaced, "b/toc.ncx"), ncx("1. Die Argo"));
        QCOMPARE(replaced.substr(30, 28), "mimetypeapplication/epub+zip");
        QCOMPARE(partOf(rewritten(book, answers, RewriteLayout::Bilingual), "b/toc.ncx"),
                 ncx("1. The Argo / Die Argo"));
    }

    void newWordsFitTheEncoding()
    {
        Document page = must(readFileAs(htmlFormat, "<p>café"));
        page.form.encoding = "windows-1252";
        QCOMPARE(rewritten(page, {u"thé 茶"_s}), "<p>thé &#33590;");

        const std::string declaration = "<?xml version='1.0' encoding='ISO-8859-1'?>";
        const Document book = must(readDocument(
            u"package"_s, epubFile({""}, {{"b/c1.xhtml", declaration + xhtmlPage("caf\xE9")}}), {}));
        QCOMPARE(book.text, "café\n");
        QCOMPARE(partOf(rewritten(book, {u"thé 茶"_s}), "b/c1.xhtml"),
                 declaration + xhtmlPage("th\xE9 &#33590;"));
    }

    void refusesWhatDoesNotFit()
    {
        Document document = must(readFileAs(htmlFormat, "<p>One <b>two</b>"));
        const auto refusal = [&](std::size_t unit, const QString &answer) {
            return errorOf(
                formatOf(document).rewrite(document, {{unit, contentFrom(answer)}}, RewriteLayout::Replace));
        };
        for (const QString &answer : {u"a"_s, u"a 1}{0 "_s, u"{0 {0 a 1}"_s, u"{0 a 1}{2}"_s})
            CW_VERIFY_CONTAINS(refusal(0, answer), u"does not fit");
        CW_VERIFY_CONTAINS(refusal(1, u"a"_s), u"does not fit");

        Extraction stored = *document.extraction;
        stored.file = "<pre>One two</pre>";
        document.extraction = std::make_shared<const Extraction>(stored);
        CW_VERIFY_CONTAINS(refusal(0, u"{0 a 1}"_s), u"no longer");
        document.format = pdfFormat;
        QVERIFY(!formatOf(document).canRewrite(document));
        CW_VERIFY_CONTAINS(refusal(0, u"{0 a 1}"_s), u"cannot be put back");
    }

    /// Putting another file under the stored units has the effect of a reader that has changed.
    void theUnitsOfAnEarlierReaderGoBack_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("rewritten");
        QTest::newRow("more after") << "<p>One <b>two</b><p>Three<p>Four"_ba
                                    << u"<p>Eins <b>zwei</b><p>Drei<p>Four"_s;
        QTest::newRow("more before and between")
            << "<p>Zero<p>One <b>two</b><p>Half<p>Three"_ba << u"<p>Zero<p>Eins <b>zwei</b><p>Half<p>Drei"_s;
        QTest::newRow("in another order")
            << "<p>Three<p>One <b>two</b>"_ba << u"<p>Drei<p>Eins <b>zwei</b>"_s;
        QTest::newRow("other words") << "<p>One <b>too</b><p>Three"_ba << u"<p>Eins <b>zwei</b><p>Drei"_s;
        QTest::newRow("other marks") << "<p>One two<img><p>Three"_ba << u"<p>Eins zwei<img><p>Drei"_s;
    }
    void theUnitsOfAnEarlierReaderGoBack()
    {
        QFETCH(QByteArray, file);
        Document document = must(readFileAs(htmlFormat, "<p>One <b>two</b><p>Three"));
        Extraction stored = *document.extraction;
        stored.file = file.toStdString();
        document.extraction = std::make_shared<const Extraction>(stored);
        QTEST(toQString(must(formatOf(document).rewrite(
                  document, {{0, contentFrom(u"Eins {0 zwei 1}"_s)}, {1, contentFrom(u"Drei"_s)}},
                  RewriteLayout::Replace))),
              "rewritten");
    }

    void aRewriteBecomesMarkdownOrPlainText()
    {
        const Document document =
            must(readFileAs(htmlFormat, "<h1>Tea</h1><ul><li>Hot<a role=doc-noteref href=#n>1</a></ul>"
                                        "<table><tr><td>A<td>B</table>"));
        const Replacements answers{{0, contentFrom(u"Thé\n# x"_s)},
                                   {1, contentFrom(u"*Chaud*{0}(y)"_s)},
                                   {2, contentFrom(u"a|\nb"_s)}};
        QCOMPARE(toQString(toMarkdown(document, answers, RewriteLayout::Replace)),
                 u"# Thé \\# x\n\n- \\*Chaud\\*[^1]\\(y)\n\n| a\\| b | B |\n| --- | --- |\n"_s);
        QCOMPARE(
            toQString(toMarkdown(document, answers, RewriteLayout::Bilingual)),
            u"# Tea\n\n# Thé \\# x\n\n- Hot[^1]\n\n  \\*Chaud\\*(y)\n\n| A / a\\| b | B |\n| --- | --- |\n"_s);
        QCOMPARE(toQString(toPlainText(document, answers, RewriteLayout::Bilingual)),
                 u"Tea\nThé\n# x\n\n- Hot[^1]\n*Chaud*(y)\n\n| A / a| b | B |\n| --- | --- |\n"_s);
    }
};

CW_REGISTER_TEST(FileRewriterTest)

} // namespace cw::test

#include "file_rewriter_test.moc"

#include "core/formats/markdown/markdown_links.h"
#include "tests/formats/all_formats.h"
#include "tests/formats/translating.h"
#include "tests/support/fixtures.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace cw::test {

class TranslationTest : public QObject
{
    Q_OBJECT

    static QString page(const std::string &html, const QString &language = u"de"_s,
                        const UnitModel &model = shouted)
    {
        return toQString(translatedFile(u"a.html"_s, html, language, model));
    }

    static UnitModel answering(const QString &answer)
    {
        return [answer](const QString &, const QString &) { return answer; };
    }

    static QString cue(const std::string &text, const UnitModel &model)
    {
        return toQString(translatedFile(u"a.srt"_s, "1\n00:00:01,000 --> 00:00:05,000\n" + text + '\n',
                                        u"de"_s, model))
            .section(u'\n', 2)
            .trimmed();
    }

private slots:
    void aPageIsTranslatedWholeAndDeclaresItsLanguage()
    {
        QCOMPARE(
            page("<html lang=en><meta charset=utf-8><title>Notes</title><nav><a href=/ title='Go "
                 "home'>Home</a></nav><p>A <code>boat</code> and {{ user.name }} <i lang=fr>ici</i><img "
                 "alt=Rope> <span translate=no>Cloud</span><pre>The wind is up,\n  the gulls are "
                 "down.</pre><pre>x = f(y);</pre>",
                 u"ar"_s),
            u"<html dir=\"rtl\" lang=ar><meta charset=utf-8><title>NOTES</title><nav><a href=/ title='GO HOME'>HOME</a></nav><p>A <code>boat</code> AND {{ user.name }} <i lang=fr>ICI</i><img alt=\"ROPE\"> <span translate=no>Cloud</span><pre>THE WIND IS UP,\n  THE GULLS ARE DOWN.</pre><pre>x = f(y);</pre>"_s);
        CW_VERIFY_CONTAINS(readForTranslation(u"a.html"_s, "<html><p>On <b translate=no>Flying Cloud</b>")
                               .extraction->notices.join(u' '),
                           u"Flying Cloud");
    }

    void anAttributeStaysOne()
    {
        CW_VERIFY_CONTAINS(page("<html><p><img alt='A boat'>", u"de"_s, answering(u"' onload=\"x\" <b>"_s)),
                           u"alt='&#39; onload=&quot;x&quot; &lt;b&gt;'>");
    }

    void verseKeepsItsLines()
    {
        const std::string verse = "<html><p>The sea is wide,<br>the night is long";
        QCOMPARE(sentOf(readForTranslation(u"a.html"_s, verse)), u"The sea is wide,<1/>the night is long"_s);
        CW_VERIFY_CONTAINS(page(verse, u"de"_s, answering(u"Weit, <1/>\nlang"_s)), u"<p>Weit,<br>lang");
    }

    void aDropCapIsTheNewFirstLetter()
    {
        const std::string html = "<html><p><span class=cap>O</span>nce the tide had turned";
        QCOMPARE(sentOf(readForTranslation(u"a.html"_s, html)), u"Once the tide had turned"_s);
        CW_VERIFY_CONTAINS(page(html, u"de"_s, answering(u"Als die Flut kam"_s)),
                           u"<p><span class=cap>A</span>ls die Flut kam");

        const std::string word =
            docxFile(docxParagraph(docxRun("O", "<w:sz w:val='90'/>"), "<w:framePr w:dropCap='drop'/>")
                     + docxParagraph("nce the tide had turned"));
        QCOMPARE(
            must(readDocument(u"a.docx"_s, translatedFile(u"a.docx"_s, word, u"de"_s, answering(u"Als"_s))))
                .text,
            "A\n\nls\n");
    }

    void aBookLosesItsRubyAndItsColumns()
    {
        const std::string book =
            translatedFile(u"a.epub"_s,
                           epubFile({"<p><ruby>港<rt>みなと</rt></ruby>に着いた。</p>"},
                                    {{"s.css", "html{-epub-writing-mode: vertical-rl}"}}),
                           u"en"_s, [](const QString &sent, const QString &) {
                               return sent == u"港に着いた。" ? u"In port."_s : sent;
                           });
        CW_VERIFY_CONTAINS(toQString(mainPartOf(book, epubFormat)),
                           QRegularExpression(u"(?s)lang=\"en\".*<p>In port.</p>"_s));
        QCOMPARE(partOf(book, "s.css"), "html{-epub-writing-mode: horizontal-tb}");
    }

    void aTitleThatRepeatsIsSentOnce()
    {
        const std::string html =
            "<html><title>Tides</title><h1>Tides</h1><p><img alt='A boat'><img alt='A boat'>";
        QCOMPARE(sentOf(readForTranslation(u"a.html"_s, html)), u"Tides|A boat"_s);
        QCOMPARE(page(html).count(QRegularExpression(u"TIDES|A BOAT"_s)), 4);
    }

    void wordGetsItsHeadersLanguageAndDirection()
    {
        const std::string file = translatedFile(
            u"a.docx"_s,
            docxFile(docxParagraph(docxRun("Port", "<w:b/><w:lang w:val='en'/>"), "<w:jc w:val='both'/>"),
                     {{"header", docxParagraph("Head")}}),
            u"he"_s, answering(u"נמל"_s));
        CW_VERIFY_CONTAINS(toQString(mainPartOf(file, docxFormat)),
                           u"<w:pPr><w:bidi/><w:jc w:val='both'/></w:pPr><w:r><w:rPr><w:b/><w:bCs "
                           u"w:val=\"1\"/><w:rtl/><w:lang w:val=\"he\" w:bidi=\"he\"/></w:rPr>");
        CW_VERIFY_CONTAINS(toQString(partOf(file, "word/header.xml")), u"נמל");
        QVERIFY(!toQString(
                     mainPartOf(translatedFile(u"a.docx"_s, file, u"en"_s, answering(u"Port"_s)), docxFormat))
                     .contains(QRegularExpression(u"bidi|rtl"_s)));
    }

    void noNewWordIsInAnotherPersonsName()
    {
        const std::string body = docxParagraph(
            docxRun("They ")
            + "<w:del w:author='A'><w:r><w:delText>left </w:delText></w:r></w:del><w:ins w:author='A'>"
            + docxRun("came ") + "</w:ins><w:commentRangeStart w:id='0'/>" + docxRun("twice")
            + "<w:commentRangeEnd w:id='0'/>" + docxRun(" in May."));
        const QString xml =
            toQString(mainPartOf(translatedFile(u"a.docx"_s, docxFile(body), u"de"_s), docxFormat));
        QVERIFY(!xml.contains(QRegularExpression(u"author|left"_s)));
        CW_VERIFY_CONTAINS(
            xml, QRegularExpression(u"commentRangeStart.*THEY CAME TWICE IN MAY\\..*commentRangeEnd"_s));
    }

    void openDocumentTurnsItsAlignmentAndKeepsItsBold()
    {
        const std::string file = odtFile(
            "<text:p>Port</text:p>",
            "<style:style><style:paragraph-properties fo:text-align='start' "
            "style:writing-mode='lr-tb'/><style:text-properties fo:font-weight='bold'/></style:style>");
        CW_VERIFY_CONTAINS(toQString(mainPartOf(translatedFile(u"a.odt"_s, file, u"ar"_s), odtFormat)),
                           u"fo:text-align='end' style:writing-mode='rl-tb'/><style:text-properties "
                           u"style:font-weight-complex=\"bold\"");
    }

    void cuesAreWrappedAndSpeakersKeepTheirLines()
    {
        QCOMPARE(cue("I never thought that you would\ncome back to this <i>little town</i>", shouted),
                 u"I NEVER THOUGHT THAT YOU WOULD\nCOME BACK TO THIS <i>LITTLE TOWN</i>"_s);
        QCOMPARE(cue("So it\nis.", shouted), u"SO IT IS."_s);
        QCOMPARE(cue("{\\an8}- Sure?\n- Yes.", shouted), u"{\\an8}- SURE?\n- YES."_s);
        QCOMPARE(cue("Long", answering(u"港"_s.repeated(30))),
                 u"港"_s.repeated(15) + u'\n' + u"港"_s.repeated(15));
    }

    void markdownSendsWordsAlone_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("sent");
        QTest::newRow("maths") << u"It is $\\pi r^2$ for $5 or $6.\n\n$$\n\\sum x\n$$\n"_s
                               << u"It is <1/> for $5 or $6."_s;
        QTest::newRow("an admonition")
            << u"!!! warning \"Low water\"\n\n    The bar *dries*.\n\n        code here\n\nEnd\n"_s
            << u"Low water|The bar <1>dries</1>.|End"_s;
        QTest::newRow("MDX")
            << u"---\ntitle: Mooring\nslug: mooring\n---\n\nimport Tabs from '@theme/Tabs';\n\n:::tip[A hint]\nTie the bow.\n:::\n\n```\n:::note Code\n```\n"_s
            << u"Mooring|A hint|Tie the bow."_s;
        QTest::newRow("placeholders")
            << u"Hi {{ user.name }}, see www.example.org or a.b@example.org now.\n"_s
            << u"Hi <1/>, see <2/> or <3/> now."_s;
        QTest::newRow("verse") << u"The sea,  \nthe night,\\\nthe tide\n"_s
                               << u"The sea,<1/>the night,<2/>the tide"_s;
        QTest::newRow("a long note") << u"Text\n\n[^1]: The first part.\n\n    The second part.\n"_s
                                     << u"Text|The first part.|The second part."_s;
    }

    void markdownSendsWordsAlone()
    {
        QFETCH(QString, text);
        QFETCH(QString, sent);
        QCOMPARE(sentOf(readForTranslation(u"a.md"_s, text.toStdString())), sent);
    }

    void wordsForBrowsersWithoutScriptsAreTranslated()
    {
        CW_VERIFY_CONTAINS(page("<p>Boats</p><noscript><style>p{top:0}</style>Turn it on.</noscript>"),
                           u"<noscript><style>p{top:0}</style>TURN IT ON.</noscript>");
    }

    void commentsThatStayAreNamed()
    {
        const Document word = readForTranslation(
            u"a.docx"_s,
            docxFile("<w:p><w:r><w:t>Boats</w:t></w:r><w:r><w:commentReference w:id='1'/></w:r></w:p>"));
        CW_VERIFY_CONTAINS(word.extraction->notices.join(u' '), u"comments of reviewers stay");
        const Document open = readForTranslation(
            u"a.odt"_s,
            odtFile("<text:p>Boats<office:annotation><text:p>Why?</text:p></office:annotation></text:p>"));
        CW_VERIFY_CONTAINS(open.extraction->notices.join(u' '), u"comments of reviewers stay");
    }

    void linksFollowTheHeadingsOfOtherFiles()
    {
        Document source = readForTranslation(u"a.md"_s, "Text");
        source.path = u"/site/guide/a.md"_s;
        const Document other = readForTranslation(u"index.md"_s, "# First steps\n");
        const RewriteFinder finder = [&other](const QString &path) {
            return path == "/site/api/index.md"_L1 ? RewrittenFile{&other, "# Anfang\n"} : RewrittenFile();
        };
        QCOMPARE(formatOf(source).mended(
                     source,
                     "[a](../api/index.md#first-steps) [b](../api/#first-steps) [c](b.md#first-steps)",
                     finder),
                 "[a](../api/index.md#anfang) [b](../api/#anfang) [c](b.md#first-steps)");
    }

    void onlyTheSourcesOwnPicturesAreEmbedded()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir(u"book"_s));
        for (const QString &name : {u"book/shown.gif"_s, u"book/other.gif"_s, u"above.gif"_s})
            writeFixture(folder.filePath(name), "GIF89a");
        Document source = readForTranslation(u"a.md"_s, "![a](shown.gif) ![b](../above.gif)");
        source.path = folder.filePath(u"book/a.md"_s);
        QCOMPARE(withPicturesEmbedded(source, "![A](shown.gif) ![B](../above.gif) ![C](other.gif)"),
                 "![A](data:image/gif;base64,R0lGODlh) ![B](../above.gif) ![C](other.gif)");
    }

    void markdownKeepsItsFrontMatterAndLinksSound()
    {
        const Document source = readForTranslation(
            u"a.md"_s, "---\ntitle: Boats\n---\n\n## First steps\n\nSee [it](#first-steps) and [x](#x).\n");
        QCOMPARE(formatOf(source).mended(source,
                                         "---\ntitle: Boote: \"alle\"\n---\n\n## Zunächst, "
                                         "*so*\n\nSiehe [es](#first-steps) und [x](#x).\n",
                                         {}),
                 "---\ntitle: \"Boote: \\\"alle\\\"\"\n---\n\n## Zunächst, *so*\n\nSiehe [es](#zunächst-so) "
                 "und [x](#x).\n");
    }
};

CW_REGISTER_TEST(TranslationTest)

} // namespace cw::test

#include "translation_test.moc"

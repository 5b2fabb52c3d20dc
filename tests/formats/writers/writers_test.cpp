#include "core/formats/package/zip.h"
#include "core/formats/reader.h"
#include "core/formats/writers/writers.h"
#include "tests/support/testing.h"

#include <QBuffer>
#include <QPainter>
#include <QXmlStreamReader>
#include <QtConcurrentRun>

namespace cw::test {
namespace {

constexpr std::string_view everyKindOfBlock =
    "# Tides\n\nThe *moon* **pulls** `x < y` &amp; &eacute;.[^1]\n\n"
    "3. ebb\n   - low\n4. flood\n\n> Said twice.\n\n"
    "| Port | Range |\n|---|--:|\n| Dover | 6 |\n\n"
    "```\nif a:\n  b[^2]\n```\n\n[^1]: Daily.\n";

constexpr std::string_view hostile =
    "<script>alert(1)</script> ![map](file:///etc/map.png) [go](javascript:x) "
    "[web](https://example.org/?a=\"1\"&b=2) \x01%1 </w:t>";

QString htmlBody(std::string_view text, Syntax syntax = Syntax::Markdown)
{
    return toQString(must(writeHtml({text, syntax})).bytes)
        .section("<body>\n"_L1, 1)
        .section("</body>"_L1, 0, 0);
}

/// Or what is wrong with it.
QString docxPart(const Manuscript &manuscript, const std::string &name = "word/document.xml")
{
    const std::string file = must(writeDocx(manuscript)).bytes;
    const QString xml = toQString(must(must(ZipReader::open(file, {})).read(name, 1 << 24)));
    QXmlStreamReader reader(xml);
    while (!reader.atEnd())
        reader.readNext();
    return reader.hasError() ? reader.errorString() : xml;
}

} // namespace

class WritersTest : public QObject
{
    Q_OBJECT

private slots:
    void aPictureOfTextIsRead()
    {
        QImage picture(900, 200, QImage::Format_Grayscale8);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        painter.setFont(QFont(u"DejaVu Sans"_s, 36));
        painter.drawText(picture.rect(), Qt::AlignCenter, u"The harbour closes at dusk."_s);
        painter.end();
        QBuffer file;
        QVERIFY(picture.save(&file, "PNG"));
        CW_VERIFY_CONTAINS(
            errorOf(readDocument(u"a.png"_s, file.data().toStdString(), {.recognisesScans = false})),
            u"Tesseract");
        QCOMPARE(must(readDocument(u"a.png"_s, file.data().toStdString())).text,
                 "The harbour closes at dusk.\n");
    }

    void htmlHasEveryKindOfBlock()
    {
        QCOMPARE(htmlBody(everyKindOfBlock),
                 u"<h1>Tides</h1>\n<p>The <em>moon</em> <strong>pulls</strong> <code>x &lt; y</code> &amp; "
                 u"é.<sup>1</sup></p>\n"
                 "<ol start=\"3\"><li><p>ebb</p><ul><li><p>low</p></li></ul></li><li><p>flood</p></li></ol>\n"
                 "<blockquote><p>Said twice.</p></blockquote>\n"
                 "<table><thead><tr><th>Port</th><th align=\"right\">Range</th></tr></thead>"
                 "<tr><td>Dover</td><td align=\"right\">6</td></tr></table>\n"
                 "<pre>if a:\n  b[^2]</pre>\n<p><sup>1</sup> Daily.</p>\n"_s);
    }

    void plainTextAndCodeAreNotMarkdown()
    {
        QCOMPARE(htmlBody("# a\r\n  *b*\r\n\r\nc", Syntax::PlainText), u"<p># a<br>  *b*</p>\n<p>c</p>\n"_s);
        QCOMPARE(htmlBody("# a\n\n<b>", Syntax::Code), u"<pre># a\n\n&lt;b&gt;</pre>\n"_s);
    }

    void markupInTheTextStaysText()
    {
        QCOMPARE(htmlBody(hostile),
                 u"<p>&lt;script&gt;alert(1)&lt;/script&gt; map go "
                 "<a href=\"https://example.org/?a=%221%22&amp;b=2\">web</a> %1 &lt;/w:t&gt;</p>\n"_s);
        const Manuscript manuscript{hostile, Syntax::Markdown, u"</title>\x02%2"_s};
        CW_VERIFY_CONTAINS(toQString(must(writeHtml(manuscript)).bytes), u"<title>&lt;/title&gt;%2</title>");
        CW_VERIFY_CONTAINS(docxPart(manuscript), u">&lt;/w:t&gt;<");
        CW_VERIFY_CONTAINS(docxPart(manuscript, "docProps/core.xml"), u">&lt;/title&gt;%2<");
        QCOMPARE(docxPart(manuscript, "word/_rels/document.xml.rels").count("External"_L1), 1);
    }

    void rightToLeftTextIsMarkedAsSuch()
    {
        const std::string text = "- שלום Qt 6 עולם\n- Hello";
        QCOMPARE(htmlBody(text), u"<ul dir=\"rtl\"><li dir=\"rtl\"><p dir=\"rtl\">שלום Qt 6 עולם</p></li>"
                                 "<li dir=\"ltr\"><p>Hello</p></li></ul>\n"_s);
        const QString xml = docxPart({text});
        QCOMPARE(xml.count("<w:bidi/>"_L1), 1);
        QCOMPARE(xml.count("<w:rtl/>"_L1), 2);
        CW_VERIFY_CONTAINS(xml, u">Qt 6<");
    }

    void deepNestingLosesNoWords()
    {
        std::string text;
        for (int depth = 0; depth < 3000; ++depth)
            text += "> - ";
        text += std::string(3000, '*') + "core" + std::string(3000, '*');
        CW_VERIFY_CONTAINS(htmlBody(text), u">core<");
        CW_VERIFY_CONTAINS(docxPart({text}), u">core<");
    }

    void aPdfReadsBack()
    {
        const std::string text =
            std::string(everyKindOfBlock) + "\n<b>raw</b> 潮汐は月が起こす。\n\n" + prose(40);
        const WrittenFile file = QtConcurrent::run([&text] { return must(writePdf({text})); }).result();

        QCOMPARE(file.notice, QString());
        const Document document = must(readDocument(u"a.pdf"_s, file.bytes));
        QVERIFY(document.pageBreaks.size() >= 2);
        QCOMPARE(document.headingPathAt(document.text.find("moon")), std::vector<std::string>{"Tides"});
        const QString read = toQString(document.text).simplified();
        CW_VERIFY_CONTAINS(read, u"3. ebb");
        CW_VERIFY_CONTAINS(read, u"<b>raw</b> 潮汐は月が起こす。");
        QCOMPARE(read.section(u'。', 1).trimmed().split(u' '), toQString(prose(40)).simplified().split(u' '));
    }

    void charactersWithNoFontAreReported()
    {
        CW_VERIFY_CONTAINS(must(writePdf({"\U00030F3A"})).notice, u"\U00030F3A");
    }
};

CW_REGISTER_TEST(WritersTest)

} // namespace cw::test

#include "writers_test.moc"

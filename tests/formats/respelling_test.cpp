#include "tests/formats/all_formats.h"
#include "tests/formats/translating.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

namespace cw::test {

class RespellingTest : public QObject
{
    Q_OBJECT

    /// Each "@" in a file stands for some words that a reader sees. No other word has their letters.
    using Maker = std::function<std::string(const std::function<std::string(const std::string &)> &)>;

    static std::map<QString, Maker> makers()
    {
        const auto text = [](const std::string &pattern) -> Maker {
            return [pattern](const auto &fill) { return fill(pattern); };
        };
        const std::string chart =
            "<c:chartSpace>" + slideParagraph("@")
            + "<c:strCache><c:v>@</c:v></c:strCache><c:numCache><c:v>12</c:v></c:numCache></c:chartSpace>";
        return {
            {u"a.html"_s, text("<html><meta charset=utf-8><title>@</title><meta name=description "
                               "content=\"@\"><nav><a href=/home title=\"@\">@</a></nav><h1>@</h1><p>@ "
                               "<b>@</b><br>@ <code>make all</code> {{ user }} <img src=a.png alt=\"@\"> "
                               "@</p><table><tr><td>@<td>@</table><svg><text>@</text></svg><select><option "
                               "value=1>@</option></select><input placeholder=\"@\"><pre>@, @.\n  "
                               "@</pre><script>let a</script><footer>@</footer>")},
            {u"a.xml"_s, text("<book><id>first</id><title>@</title><para>@ <emphasis>@</emphasis> "
                              "@</para><url>https://example.org</url></book>")},
            {u"a.srt"_s, text("1\n00:00:01,000 --> 00:00:02,000\n{\\an8}<i>@</i>\n\n2\n00:00:03,000 --> "
                              "00:00:04,000\n- @\n- @\n")},
            {u"a.vtt"_s, text("WEBVTT\n\nNOTE a remark\n\n00:01.000 --> 00:02.000 align:start\n@\n")},
            {u"a.ass"_s, text("[Script Info]\nTitle: none\n[Events]\nDialogue: "
                              "0,0:00:01.00,0:00:02.00,Default,,0,0,0,,{\\an8}@\\N@ {\\i1}@{\\i0}\n")},
            {u"a.json"_s,
             text(
                 R"({"first": "@ {name} @", "list": ["@", 3, "%s @"], "type": "button", "deep": {"more": "<b>@</b> @"}})")},
            {u"a.yml"_s, text("# a remark\nfirst: \"@ %{name}\"\nlist:\n  - \"@\"\n  - 12\nshown: true\n")},
            {u"a.csv"_s, text("id,text,price\nrow_1,@,12.50\nrow_2,\"@, @\",3\n")},
            {u"strings.xml"_s,
             text(
                 R"(<resources><string name="first">@ <b>%1$s</b> @</string><string-array name="list"><item>@</item></string-array></resources>)")},
            {u"a.epub"_s,
             [](const auto &fill) {
                 return epubFile({fill("<h1>@</h1><p>@ <i>@</i><img alt='@' src='a.png'/></p>"),
                                  fill("<pre>@, @.</pre>")});
             }},
            {u"a.odt"_s,
             [](const auto &fill) {
                 return odtFile(fill("<text:h>@</text:h><text:p>@<text:line-break/>@<draw:frame "
                                     "text:anchor-type='char'><svg:desc>@</svg:desc></"
                                     "draw:frame><text:note><text:note-body><text:p>@</text:p></"
                                     "text:note-body></text:note></text:p>"));
             }},
            {u"a.docx"_s,
             [chart](const auto &fill) {
                 const std::string body =
                     docxParagraph(docxRun("@ ") + docxRun("@", "<w:b/>")
                                   + "<w:r><w:drawing><wp:docPr name='Chart' descr='@'/><c:chart "
                                     "r:id='chart'/></w:drawing></w:r>");
                 return withEntries(docxFile(fill(body), {{"footer", fill(docxParagraph("@"))}}),
                                    {{"word/_rels/document.xml.rels",
                                      relationsXml({u"footer footer.xml"_s, u"chart chart.xml"_s})},
                                     {"word/chart.xml", fill(chart)}});
             }},
            {u"a.pptx"_s,
             [chart](const auto &fill) {
                 return pptxFile(
                     {fill(slideShape(slideParagraph("@"), "<p:ph type='title'/>")
                           + slideShape(slideParagraph("@"), "<p:ph type='ftr'/>")
                           + "<p:pic><p:cNvPr descr='@'/></p:pic><c:chart r:id='chart'/>")},
                     {{"ppt/slides/_rels/slide1.xml.rels", relationsXml({u"chart ../chart.xml"_s})},
                      {"ppt/chart.xml", fill(chart)}});
             }},
            {u"a.xlsx"_s,
             [](const auto &fill) {
                 return xlsxFile(
                     fill("<row><c t='s'><v>0</v></c><c "
                          "t='inlineStr'><is><t>@</t></is></c><c><f>SUM(A1)</f><v>1</v></c></row>"),
                     {fill("@")});
             }},
        };
    }

    static std::string sample(const Maker &make, quint32 seed)
    {
        QRandomGenerator random(seed);
        return make([&random](const std::string &pattern) {
            std::string filled;
            for (const char sign : pattern) {
                if (sign != '@') {
                    filled += sign;
                    continue;
                }
                QString words = u"Я"_s;
                for (int letters = random.bounded(3, 14); letters > 0; --letters)
                    words += QChar(u'а' + random.bounded(16)) + (letters % 5 == 0 ? u" "_s : QString());
                filled += words.toStdString();
            }
            return filled;
        });
    }

    /// Into the other half of the alphabet, and back.
    static QString respelled(QString text)
    {
        for (QChar &letter : text) {
            if (letter >= u'а' && letter <= u'я')
                letter = QChar(u'а' + (letter.unicode() - u'а' + 16) % 32);
        }
        return text;
    }

    static QString contentOf(const std::string &file)
    {
        Result<ZipReader> package =
            file.starts_with("PK") ? ZipReader::open(file, {}) : failure(ErrorKind::Input, {});
        QString content = package ? QString() : toQString(file);
        for (const std::string &name : package ? package->names() : std::vector<std::string>())
            content += toQString(partOf(file, name));
        return content;
    }

    static void addFormats()
    {
        QTest::addColumn<QString>("name");
        for (const auto &[name, make] : makers())
            QTest::newRow(qPrintable(name)) << name;
    }

private slots:
    void everyVisibleWordChangesAndNothingElse_data() { addFormats(); }
    void everyVisibleWordChangesAndNothingElse()
    {
        QFETCH(QString, name);
        for (quint32 seed = 1; seed <= 20; ++seed) {
            const std::string file = sample(makers().at(name), seed);
            const Document document = readForTranslation(name, file);
            // Only the fixture of a book has words of its own.
            QVERIFY2(name == "a.epub"_L1 || !sentOf(document).contains(QRegularExpression(u"[A-Za-z]"_s)),
                     qPrintable(sentOf(document)));
            const Replacements answers =
                answersOf(document, [](const QString &sent, const QString &) { return respelled(sent); });
            QCOMPARE(contentOf(must(formatOf(document).rewrite(document, answers, RewriteLayout::Replace))),
                     respelled(contentOf(file)));
        }
    }

    void theFileIsSoundWhateverTheModelAnswers_data() { addFormats(); }
    void theFileIsSoundWhateverTheModelAnswers()
    {
        QFETCH(QString, name);
        const QStringList scraps =
            u"\"|'|\\|,|\n|\n\n|<|&|]]>|{|}|%|#|: |-->|<1>|</1>|<2/>|</t>|\x01| я "_s.split(u'|');
        for (quint32 seed = 1; seed <= 20; ++seed) {
            QRandomGenerator random(seed);
            const auto babble = [&](const QString &, const QString &) {
                QString answer = u"Я я%1 "_s.arg(QChar(u'а' + random.bounded(32)));
                for (int count = 0; count < 8; ++count)
                    answer += scraps[random.bounded(scraps.size())];
                return answer;
            };
            const std::string file = sample(makers().at(name), seed);
            const Document before = must(readDocument(name, file, {.purpose = ReadingPurpose::Rewrite}));
            const Document after = must(readDocument(name, translatedFile(name, file, u"ar"_s, babble),
                                                     {.purpose = ReadingPurpose::Rewrite}));
            QCOMPARE(after.format, before.format);
            QCOMPARE(after.extraction->units.size(), before.extraction->units.size());
        }
    }
};

CW_REGISTER_TEST(RespellingTest)

} // namespace cw::test

#include "respelling_test.moc"

#include "core/document/extraction.h"
#include "core/document/structure_json.h"
#include "core/formats/format_registry.h"
#include "core/formats/reader.h"
#include "core/text/lines.h"
#include "tests/formats/all_formats.h"
#include "tests/formats/block_outline.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

#include <md4c.h>
#include <nlohmann/json.hpp>

namespace cw::test {
namespace {

/// The letters that md4c shows as running text, in order.
std::string lettersByMd4c(std::string_view text)
{
    const auto ignore = [](auto, void *, void *) { return 0; };
    const MD_PARSER parser{.flags = MD_FLAG_STRIKETHROUGH,
                           .enter_block = ignore,
                           .leave_block = ignore,
                           .enter_span = ignore,
                           .leave_span = ignore,
                           .text = [](MD_TEXTTYPE type, const MD_CHAR *words, MD_SIZE size, void *letters) {
                               std::copy_if(words, words + (type == MD_TEXT_NORMAL ? size : 0),
                                            std::back_inserter(*static_cast<std::string *>(letters)),
                                            isAsciiLetter);
                               return 0;
                           }};
    std::string letters;
    md_parse(text.data(), static_cast<MD_SIZE>(text.size()), &parser, &letters);
    return letters;
}

/// Changes the letters that a model would be sent, and none other.
std::string withUnitsRespelt(const Document &document)
{
    std::string text = document.text;
    for (const TextUnit &unit : unitsOf(document)) {
        std::ranges::replace_if(std::span(text).subspan(unit.range.begin, unit.range.size()), isAsciiLetter,
                                'q');
        for (const InlineMark &mark : unit.marks)
            text.replace(mark.range.begin, mark.range.size(), mark.range.of(document.text));
    }
    return text;
}

} // namespace

class MarkdownTest : public QObject
{
    Q_OBJECT

private slots:
    void findsBlocks_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("blocks");
        QTest::newRow("headings") << u"# A #\ntext\r\n\r\nB\n---\n#tag"_s
                                  << u"Heading(# A #) Paragraph(text) Heading(B\n---) Paragraph(#tag)"_s;
        QTest::newRow("comment in a fence")
            << u"~~~\n# setup\n\nmake\n~~~\nafter"_s << u"Code(~~~\n# setup\n\nmake\n~~~) Paragraph(after)"_s;
        QTest::newRow("unclosed fence") << u"~~~\n# setup\n\nmake\n"_s << u"Code(~~~\n# setup\n\nmake)"_s;
        QTest::newRow("fence in a fence") << u"````\n```\n# a\n````"_s << u"Code(````\n```\n# a\n````)"_s;
        QTest::newRow("table under text") << u"Sizes:\n| a |\n|---|\n| 1 |\n\nx"_s
                                          << u"Paragraph(Sizes:) Table(| a |\n|---|\n| 1 |) Paragraph(x)"_s;
        QTest::newRow("code in an item")
            << u"- a\n\n      b\n- c"_s
            << u"Item(- a\n\n      b) >Paragraph(- a) >Code(      b) Item(- c) >Paragraph(- c)"_s;
        QTest::newRow("lazy quote") << u"> a\nb"_s << u"Quote(> a\nb) >Paragraph(> a\nb)"_s;
        QTest::newRow("front matter") << u"---\ntitle: A\n---\n<!--\n\n# no\n-->"_s
                                      << u"Markup(---\ntitle: A\n---) Markup(<!--\n\n# no\n-->)"_s;
        QTest::newRow("no words")
            << u"***\n\n[a]: b.md\n[^1]: Ibid.\n\n```\n```"_s
            << u"Markup(***) Markup([a]: b.md) Paragraph([^1]: Ibid.) Markup(```\n```)"_s;
        QTest::newRow("a short rule")
            << u"> |a|b|\n> |-|:-:|"_s << u"Quote(> |a|b|\n> |-|:-:|) >Table(> |a|b|\n> |-|:-:|)"_s;
        QTest::newRow("old line ends") << u"# A\rb\r\rc"_s << u"Heading(# A) Paragraph(b) Paragraph(c)"_s;
    }

    void findsBlocks()
    {
        QFETCH(const QString, text);
        QTEST(blocksOf(text.toStdString(), markdownFormat), "blocks");
    }

    void headingPathsFollowTheLevels()
    {
        const Document document =
            parseDocument("x\n# A\n### B\ny\n## C ##\nz\n> # quoted\n\nw", markdownFormat);
        using Path = std::vector<std::string>;
        QCOMPARE(document.headingPathAt(0), Path());
        QCOMPARE(document.headingPathAt(document.text.find('y')), (Path{"A", "B"}));
        QCOMPARE(document.headingPathAt(document.text.find('w')), (Path{"A", "C"}));
    }

    /// Words that are also a label, an address, an entity or a tag are left aside, as they are meant to stay.
    /// So is a link with spaces in its address, which a site's generator fills in.
    void theUnitsOfCommonMarksExamplesHoldAllTheirWords()
    {
        const auto path = externalDocument(u"markdown/commonmark-spec.md"_s);
        if (!path)
            QSKIP("The test documents are not here.");
        const Document standard = must(readDocument(*path));

        QStringList differing;
        const QStringList examples =
            toQString(standard.text).replace(u'→', u'\t').split(u"``` example\n"_s).mid(1);
        for (const QString &example : examples) {
            const std::string text = example.left(example.indexOf(u"\n.\n"_s) + 1).toStdString();
            const Document document = parseDocument(text, markdownFormat);
            const bool isSound =
                withStructureFromJson({.text = text},
                                      structureToJson({.text = text,
                                                       .blocks = document.blocks,
                                                       .extraction = std::make_shared<const Extraction>(
                                                           Extraction{.units = unitsOf(document)})}))
                    .has_value();
            const bool hasFixedWords = toQString(text).contains(
                QRegularExpression(uR"(\]:|://|\w@\w|&#?\w+;|</?\w|<!--|\]\([^()]* )"_s));
            if (!isSound
                || (!hasFixedWords
                    && lettersByMd4c(withUnitsRespelt(document))
                           != std::string(lettersByMd4c(text).size(), 'q')))
                differing += toQString(text);
        }
        QVERIFY(examples.size() > 600);
        QCOMPARE(differing.join(u"=====\n"_s), QString());
    }
};

CW_REGISTER_TEST(MarkdownTest)

} // namespace cw::test

#include "markdown_test.moc"

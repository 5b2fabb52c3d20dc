#include "core/formats/reader.h"
#include "tests/formats/all_formats.h"
#include "tests/formats/block_outline.h"
#include "tests/support/testing.h"

#include <md4c.h>

namespace cw::test {
namespace {

/// A letter for each heading, code block, table, list item and quote, in order.
std::string skeletonByMd4c(std::string_view text)
{
    const auto ignore = [](auto, void *, void *) { return 0; };
    const MD_PARSER parser{.flags = MD_FLAG_TABLES,
                           .enter_block =
                               [](MD_BLOCKTYPE type, void *, void *skeleton) {
                                   const std::map<MD_BLOCKTYPE, char> letters{{MD_BLOCK_H, 'H'},
                                                                              {MD_BLOCK_CODE, 'C'},
                                                                              {MD_BLOCK_TABLE, 'T'},
                                                                              {MD_BLOCK_LI, 'I'},
                                                                              {MD_BLOCK_QUOTE, 'Q'}};
                                   if (letters.contains(type))
                                       *static_cast<std::string *>(skeleton) += letters.at(type);
                                   return 0;
                               },
                           .leave_block = ignore,
                           .enter_span = ignore,
                           .leave_span = ignore,
                           .text = [](MD_TEXTTYPE, const MD_CHAR *, MD_SIZE, void *) { return 0; }};
    std::string skeleton;
    md_parse(text.data(), static_cast<MD_SIZE>(text.size()), &parser, &skeleton);
    return skeleton;
}

std::string skeletonOf(const Document &document)
{
    const std::map<BlockKind, char> letters{{BlockKind::Heading, 'H'},
                                            {BlockKind::Code, 'C'},
                                            {BlockKind::Table, 'T'},
                                            {BlockKind::ListItem, 'I'},
                                            {BlockKind::Quote, 'Q'}};
    std::string skeleton;
    for (const Block &block : document.blocks) {
        if (letters.contains(block.kind))
            skeleton += letters.at(block.kind);
    }
    return skeleton;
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

    void agreesWithMd4cOnTheSample()
    {
        const std::string text = readFixture(sourcePath(u"resources/sample/sample.md"_s));
        QCOMPARE(skeletonOf(parseDocument(text, markdownFormat)), skeletonByMd4c(text));
    }

    void agreesWithMd4cOnCommonMarksExamples()
    {
        const auto path = externalDocument(u"markdown/commonmark-spec.md"_s);
        if (!path)
            QSKIP("The test documents are not here.");
        const Document standard = must(readDocument(*path));
        QCOMPARE(skeletonOf(standard), skeletonByMd4c(standard.text));

        QStringList differing;
        const QStringList examples =
            toQString(standard.text).replace(u'→', u'\t').split(u"``` example\n"_s).mid(1);
        for (const QString &example : examples) {
            const std::string text = example.left(example.indexOf(u"\n.\n"_s) + 1).toStdString();
            if (skeletonOf(parseDocument(text, markdownFormat)) != skeletonByMd4c(text))
                differing += toQString(text);
        }
        QVERIFY(examples.size() > 600);
        QCOMPARE(differing.join(u"=====\n"_s), QString());
    }
};

CW_REGISTER_TEST(MarkdownTest)

} // namespace cw::test

#include "markdown_test.moc"

#include "core/formats/reader.h"
#include "tests/chunking/cut_text.h"
#include "tests/formats/all_formats.h"
#include "tests/support/testing.h"

namespace cw::test {
namespace {

/// The first block that fits a chunk and is cut all the same, or heading that is parted from text that could
/// go with it.
QString badCut(const CutText &cut)
{
    const Document &document = *cut.chunker->document();
    const auto fits = [&cut](ByteRange range) {
        return cut.chunker->ruler().fits(range, cut.options.limit());
    };
    for (const Chunk &chunk : cut.chunks) {
        const ByteOffset offset = chunk.range.end;
        const QString place =
            toQString(cut.options.fingerprint()) + u": "_s + excerpt(cut.text().substr(offset), 60);
        for (BlockIndex index = document.blockAt(offset); index != noBlock;
             index = document.blocks[index].parent) {
            const Block &block = document.blocks[index];
            if (block.kind != BlockKind::Paragraph && block.kind != BlockKind::Quote
                && block.range.begin < offset && fits(block.range))
                return u"A block is cut at "_s + place;
        }
        const BlockIndex last = document.blockBefore(offset - 1);
        if (last == noBlock || last + 1 == document.blocks.size()
            || document.blocks[last].kind != BlockKind::Heading)
            continue;
        const Block &next = document.blocks[last + 1];
        if (next.kind == BlockKind::Paragraph || fits({document.blocks[last].range.begin, next.range.end}))
            return u"A heading is left behind at "_s + place;
    }
    return {};
}

} // namespace

class GoodCutsTest : public QObject
{
    Q_OBJECT

private slots:
    void paragraphsComeBeforeSentences()
    {
        const CutText cut(prose(30), u"size=300 overlap=0"_s);
        for (const Chunk &chunk : std::span(cut.chunks).first(cut.chunks.size() - 1)) {
            QCOMPARE(chunk.endsAt, CutKind::Paragraph);
            QVERIFY(chunk.range.of(cut.text()).ends_with(".\n\n"));
        }
    }

    void preferencesAndDistanceDecide_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("ending");
        const auto row = [](const char *settings, const char *ending) {
            QTest::newRow(settings) << QString::fromLatin1(settings) << QString::fromLatin1(ending);
        };
        row("prefer=markdown_header,paragraph", "here.\n\n");
        row("prefer=paragraph", "text.\n\n");
        row("prefer=code_block", "go();\n");
        row("prefer=json_object", "1},");
        row("prefer=xml_tag,sentence", "</b>");
        row("prefer=sentence,paragraph", "ends. ");
        row("max_search_distance=40", "ends. ");
        row("max_search_distance=8", "words ");
        row("enabled=false", "words ca");
    }

    void preferencesAndDistanceDecide()
    {
        QFETCH(const QString, settings);
        QFETCH(const QString, ending);
        const std::string opening = "A fairly long opening paragraph stands here.\n\n# Title\n\nIts text.\n\n"
                                    "Call go();\nwith {\"a\": 1}, or <b>x</b> and it ends. More words ca";
        const CutText cut(
            opening + repeated("rry on", 20),
            u"size_unit=characters overlap=0 size=%1 boundary_detection.%2"_s.arg(opening.size())
                .arg(settings),
            markdownFormat);
        QCOMPARE(toQString(cut.owned(0)).right(ending.size()), ending);
    }

    void aWrappedLineEndIsNoSentenceEnd()
    {
        const CutText cut(
            repeated(
                "The barge was late. It had waited two days at the lock near\nLyon for the water to fall. ",
                20),
            u"size=50 overlap=0"_s);
        for (std::size_t index = 0; index < cut.chunks.size(); ++index)
            QVERIFY(cut.owned(index).ends_with(". "));
    }

    void textWithoutSpacesIsCutAtSentences()
    {
        const CutText cut(repeated("雨が降っていたので、傘を持って駅まで歩いた。", 30),
                          u"size=60 overlap=25"_s);
        for (const Chunk &chunk : cut.chunks)
            QVERIFY(chunk.range.of(cut.text()).starts_with("雨")
                    && chunk.range.of(cut.text()).ends_with("。"));
        QVERIFY(!cut.overlap(1).empty());
    }

    void overlapStartsAtASentence()
    {
        const CutText cut(prose(30), u"size=200 overlap=60"_s);
        for (const Chunk &chunk : std::span(cut.chunks).subspan(1)) {
            QVERIFY(!chunk.overlap().empty());
            QVERIFY(trimmed(cut.text().substr(0, chunk.range.begin)).ends_with('.'));
        }
    }

    void aFenceStaysWholeBeyondTheSearchDistance()
    {
        for (const std::string_view closing : {"\n~~~", ""}) {
            const std::string fence =
                "~~~\n# setup\n\n" + repeated("make install\n\n", 25) + "make check" + std::string(closing);
            const CutText cut(prose(1) + "\n\n" + fence,
                              u"size=100 overlap=40 boundary_detection.max_search_distance=10"_s,
                              markdownFormat);
            QVERIFY(cut.chunks.size() > 1);
            QVERIFY(cut.keepsWhole(fence));
            QVERIFY(cut.chunker->document()->outline.empty());
        }
    }

    void overlapNeverStartsInsideAFenceThatIsOver()
    {
        const CutText cut(
            repeated("Build it like this.\n\n```\n" + repeated("make all\n", 8) + "```\n\n", 10),
            u"size=70 overlap=12"_s, markdownFormat);
        for (const Chunk &chunk : cut.chunks)
            QCOMPARE(std::ranges::count(chunk.range.of(cut.text()), '`') % 6, 0);
    }

    void aLongTableIsCutBetweenRowsAndSendsItsHeader()
    {
        const CutText cut("Stock:\n\n" + tableOfRows(60) + "\nThat is all.\n", u"size=120"_s, markdownFormat);
        QCOMPARE(cut.brokenPromise(), QString());
        QVERIFY(!cut.chunks[0].tableHeader && cut.chunks.size() > 5);
        for (const Chunk &chunk : std::span(cut.chunks).subspan(1)) {
            QVERIFY(chunk.range.of(cut.text()).starts_with("| Bolt")
                    && chunk.owned().of(cut.text()).starts_with("| Bolt"));
            QCOMPARE(chunk.tableHeader.value_or(ByteRange()).of(cut.text()), tableOfRows(0));
        }
    }

    void csvIsCutBetweenRowsAndSendsItsHeader()
    {
        const std::string header = "part;\"note\r\nin full\"\r\n";
        const std::string csv = header + repeated("Bolt;\"One line. Then more.\r\n\r\nAnd a last.\"\r\n", 40);
        for (const QString &strategy : {u"hybrid"_s, u"semantic"_s}) {
            for (int size = 40; size <= 200; size += 8) {
                const CutText cut(csv, u"strategy=%1 size=%2"_s.arg(strategy).arg(size), csvFormat);
                QCOMPARE(cut.brokenPromise(), QString());
                QVERIFY(!cut.chunks[0].tableHeader && cut.chunks.size() > 2);
                for (const Chunk &chunk : std::span(cut.chunks).subspan(1)) {
                    QCOMPARE(chunk.range.of(csv).substr(0, 5), "Bolt;");
                    QCOMPARE(chunk.owned().of(csv).substr(0, 5), "Bolt;");
                    QCOMPARE(chunk.tableHeader.value_or(ByteRange()).of(csv), header);
                }
            }
        }
    }

    void sourceIsCutBetweenDefinitions()
    {
        const CutText cut(repeated("# Adds up.\ndef total(rows):\n    sum = 0\n\n    for row in rows:\n      "
                                   "  sum += row\n\n    return sum\n\n\n",
                                   20),
                          u"size=90 overlap=0"_s, sourceCodeFormat);
        for (std::size_t index = 0; index < cut.chunks.size(); ++index)
            QVERIFY(cut.owned(index).starts_with("# Adds up."));
    }

    void recordsAreCutBetweenMembersOnlyIfTheyMustBe()
    {
        const std::string json =
            "[" + repeated("{\"id\":1,\"note\":\"One. Two, {three}.\",\"tags\":[1,2,3]},", 30) + "0]";
        const CutText roomy(json, u"size=70 overlap=0"_s, jsonFormat);
        for (std::size_t index = 1; index < roomy.chunks.size(); ++index)
            QVERIFY(roomy.owned(index).starts_with("{\"id\""));
        const CutText tight(json, u"size=16 overlap=0"_s, jsonFormat);
        QCOMPARE(badCut(tight), QString());
        QCOMPARE(tight.chunks[0].endsAt, CutKind::JsonObject);
    }

    void theSemanticStrategyFollowsSectionsAndMergesSmallOnes()
    {
        std::string text;
        for (unsigned part = 1; part <= 4; ++part)
            text += "# Part\n\n## Note\n\nTiny.\n\n## Body\n\n" + prose(2, part) + "\n\n";
        const auto chunker = chunkerFor(text, markdownFormat);
        const CutText cut(chunker, {.size = chunker->tokenIndex().total().count() * 2 / 5,
                                    .overlap = 20,
                                    .strategy = ChunkingStrategy::Semantic});
        QVERIFY(cut.chunks.size() > 2);
        for (const Chunk &chunk : cut.chunks)
            QVERIFY(chunk.range.of(cut.text()).starts_with("# Part"));
    }

    void noChunkOwnsOnlyWhiteSpace()
    {
        const auto chunker = chunkerFor(prose(3) + "\n \n\n" + prose(2, 2) + " \n\t\n \n");
        for (const ChunkingStrategy strategy : {ChunkingStrategy::Hybrid, ChunkingStrategy::Token}) {
            for (std::int64_t size = 8; size < 200; ++size) {
                const CutText cut(chunker, {.size = size, .minSize = 0, .strategy = strategy});
                for (std::size_t index = 0; index < cut.chunks.size(); ++index)
                    QVERIFY2(!isBlank(cut.owned(index)), cut.options.fingerprint().c_str());
            }
        }
    }

    void realDocumentsKeepBlocksAndHeadings_data()
    {
        QTest::addColumn<QString>("path");
        QTest::newRow("sample") << sourcePath(u"resources/sample/sample.md"_s);
        QTest::newRow("source") << sourcePath(u"core/chunking/cutter.cpp"_s);
        for (const char *name :
             {"markdown/commonmark-spec.md", "markdown/rust-book-data-types.md", "json/vega-datapackage.json",
              "json/gsm8k-test.jsonl", "xml/elife-56337-jats.xml", "txt/moby-dick.txt"}) {
            if (const auto path = externalDocument(QString::fromLatin1(name)))
                QTest::newRow(name) << *path;
        }
    }

    void realDocumentsKeepBlocksAndHeadings()
    {
        QFETCH(const QString, path);
        const auto chunker = must(Chunker::create(std::make_shared<Document>(must(readDocument(path))),
                                                  must(loadTokenizer(u"o200k_base"_s))));
        for (const ChunkingStrategy strategy : {ChunkingStrategy::Hybrid, ChunkingStrategy::Semantic}) {
            for (const std::int64_t size : {64, 120, 200, 512, 2000}) {
                const CutText cut(chunker, {.size = size, .overlap = size / 10, .strategy = strategy});
                QCOMPARE(cut.brokenPromise(), QString());
                QCOMPARE(badCut(cut), QString());
            }
        }
    }
};

CW_REGISTER_TEST(GoodCutsTest)

} // namespace cw::test

#include "good_cuts_test.moc"

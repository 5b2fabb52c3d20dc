#include "tests/chunking/cut_text.h"
#include "tests/formats/all_formats.h"
#include "tests/support/testing.h"

#include <set>

namespace cw::test {

class ChunkerTest : public QObject
{
    Q_OBJECT

private slots:
    void aShortTextIsOneChunk()
    {
        const CutText cut("Short text.", u"size=1000 min_size=600"_s);
        QCOMPARE(cut.chunks, (std::vector<Chunk>{{{0, 11}, 0, Tokens(3), CutKind::EndOfText}}));
    }

    void theRulerMovesByCharactersOfAnyWidth()
    {
        std::string text;
        std::vector<ByteOffset> starts{0};
        for (const char *character : {"a", "𠮷", "é", "野", "b", "𠮷"}) {
            for (int i = 0; i < 333; ++i)
                starts.push_back(text.append(character).size());
        }
        const auto chunker = chunkerFor(text);
        const Ruler &ruler = chunker->ruler();
        const std::int64_t last = std::ssize(starts) - 1;
        for (std::int64_t from = 0; from <= last; ++from) {
            for (const std::int64_t count : {0, 1, 63, 64, 65, 127, 200, 256, 330, 1000, 5000}) {
                QCOMPARE(ruler.forwards(starts[from], {.characters = count}),
                         starts[std::min(from + count, last)]);
                QCOMPARE(ruler.backwards(starts[from], {.characters = count}),
                         starts[from - std::min(from, count)]);
            }
        }
    }

    void aTextOfExactlyTheSizeIsOneChunk()
    {
        const auto chunker = chunkerFor(prose(4));
        const std::int64_t tokens = chunker->tokenIndex().total().count();
        QCOMPARE(CutText(chunker, {.size = tokens}).chunks.size(), 1U);
        QCOMPARE(CutText(chunker, {.size = tokens - 1}).chunks.size(), 2U);
    }

    void emptyAndBlankTextsAreSafe()
    {
        QVERIFY(CutText("", u"size=10"_s).chunks.empty());
        QCOMPARE(CutText(repeated(" \r\n\t", 200), u"size=10"_s).brokenPromise(), QString());
    }

    void everyTokenizerCountsItsOwnWay()
    {
        const std::string text = repeated("Größere Übel 🙂 は続く。", 120);
        std::set<std::size_t> counts;
        for (const QString &name : {u"o200k_base"_s, u"cl100k_base"_s, u"r50k_base"_s, u"approximate"_s}) {
            const CutText cut(chunkerFor(text, plainTextFormat, name), {.size = 50, .overlap = 5});
            QCOMPARE(cut.brokenPromise(), QString());
            counts.insert(cut.chunks.size());
        }
        QVERIFY(counts.size() > 2);
    }

    void charactersAreCodePoints()
    {
        const CutText cut(repeated("aé語🙂", 25), u"strategy=character size=20 overlap=4 min_size=0"_s);
        QCOMPARE(cut.owned(0), repeated("aé語🙂", 5));
        QCOMPARE(cut.overlap(1), "aé語🙂");
        QCOMPARE(cut.owned(1), repeated("aé語🙂", 4));
    }

    void theTokenStrategyFillsEveryChunk()
    {
        const CutText cut(prose(20), u"strategy=token size=100 overlap=10 min_size=0"_s);
        QCOMPARE(cut.brokenPromise(), QString());
        for (std::size_t index = 1; index + 1 < cut.chunks.size(); ++index) {
            QVERIFY(cut.chunks[index].tokens >= Tokens(99));
            QVERIFY(cut.chunker->tokenizer().count(cut.overlap(index)) >= Tokens(9));
        }
    }

    void sizeAndOverlapMayDifferInUnit()
    {
        const CutText cut(prose(20), u"strategy=token size=100 overlap=30 overlap_unit=characters"_s);
        QCOMPARE(cut.brokenPromise(), QString());
        QCOMPARE(codePointCount(cut.overlap(1)), 30U);
    }

    void justUnderTwiceTheSizeMakesTwoFairChunks()
    {
        const CutText cut(chunkerFor(std::string(7500, 'A'), plainTextFormat, u"approximate"_s),
                          must(chunkingOptions(u"size=1000 min_size=600"_s)));
        QCOMPARE(cut.brokenPromise(), QString());
        QCOMPARE(cut.chunks.size(), 2U);
        QVERIFY(cut.chunks.back().tokens >= Tokens(600));
    }

    void theTailIsNotMendedAtTheCostOfTheChunkBefore()
    {
        const CutText cut(chunkerFor(std::string(7500, 'A'), plainTextFormat, u"approximate"_s),
                          must(chunkingOptions(u"size=1000 overlap=200 min_size=600"_s)));
        // The second chunk gives up overlap and takes the rest, instead of shrinking to 475 tokens.
        QCOMPARE(cut.brokenPromise(), QString());
        QCOMPARE(cut.chunks.size(), 2U);
        QVERIFY(std::ranges::min(cut.chunks, {}, &Chunk::tokens).tokens >= Tokens(600));
    }

    void aShortTailIsEvenedOut()
    {
        const auto chunker = chunkerFor(prose(12));
        for (const ChunkingStrategy strategy :
             {ChunkingStrategy::Hybrid, ChunkingStrategy::Semantic, ChunkingStrategy::Token}) {
            for (std::int64_t size = 60; size < 400; ++size) {
                const CutText cut(chunker, {.size = size, .overlap = size / 10, .strategy = strategy});
                QVERIFY2(chunker->ruler().tokensIn(cut.chunks.back().owned()).count() >= size / 4,
                         cut.options.fingerprint().c_str());
            }
        }
    }

    void veryShortSentencesStillAdvance()
    {
        const CutText cut(repeated("A. ", 10'000), u"size=1000 overlap=500"_s);
        QCOMPARE(cut.brokenPromise(), QString());
        for (const Chunk &chunk : cut.chunks)
            QVERIFY(cut.chunker->ruler().tokensIn(chunk.owned()) >= Tokens(250));
    }

    void anOversizedParagraphIsSplitWithOverlap()
    {
        for (const int words : {1300, 2000, 2300}) {
            const CutText cut(repeated("Word ", words), u"strategy=semantic"_s);
            QCOMPARE(cut.brokenPromise(), QString());
            QVERIFY(cut.chunks.size() > 1);
            for (const Chunk &chunk : cut.chunks)
                QVERIFY(chunk.tokens >= Tokens(600) && chunk.tokens <= Tokens(1200));
            const Tokens overlap = cut.chunker->tokenizer().count(cut.overlap(1));
            QVERIFY(overlap > Tokens(190) && overlap <= Tokens(200));
        }
    }

    void aLongSentenceFitsEveryLimit()
    {
        std::string sentence = prose(12);
        std::erase_if(sentence, [](char byte) { return byte == '.' || byte == ','; });
        std::ranges::replace(sentence, '\n', ' ');
        const auto chunker = chunkerFor(sentence);
        for (std::int64_t size = 5; size <= 64; ++size)
            QCOMPARE(CutText(chunker, {.size = size, .overlap = size / 5}).brokenPromise(), QString());
    }

    void whiteSpaceAtCutsIsKept()
    {
        const std::string code = repeated("\tif (ready)  \r\n\t\t  go();\r\n", 3);
        const CutText cut(code, u"size=8 overlap=0"_s, sourceCodeFormat);
        QCOMPARE(cut.brokenPromise(), QString());
        for (std::size_t index = 0; index < cut.chunks.size(); ++index)
            QVERIFY(cut.owned(index).starts_with('\t'));
    }

    void cutsFallBetweenGraphemes()
    {
        const auto chunker = chunkerFor(repeated("𠮷野家👩‍🔬Größe", 50));
        for (const ChunkingStrategy strategy : {ChunkingStrategy::Hybrid, ChunkingStrategy::Token}) {
            for (std::int64_t size = 16; size <= 32; ++size) {
                const CutText cut(chunker, {.size = size, .overlap = size / 4, .strategy = strategy});
                QCOMPARE(cut.brokenPromise(), QString());
                for (const Chunk &chunk : cut.chunks) {
                    for (const std::string_view rest :
                         {cut.text().substr(chunk.range.begin), cut.text().substr(chunk.range.end)})
                        QVERIFY(!rest.starts_with("\u200D") && !rest.starts_with("🔬"));
                }
            }
        }
    }

    void aGraphemeOverTheLimitIsCutBetweenCodePoints()
    {
        const CutText cut("a e" + repeated("\u0301", 100) + " z", u"size=10 overlap=2"_s);
        QCOMPARE(cut.brokenPromise(), QString());
        QCOMPARE(cut.chunks[1].endsAt, CutKind::CodePoint);
    }

    void aLimitBelowOneCodePointIsRefused()
    {
        CW_VERIFY_CONTAINS(errorOf(chunkerFor("a𠮷")->cut({.size = 1})), u"U+20BB7");
    }

    void overlapNeverStopsTheAdvance()
    {
        const CutText cut("see " + repeated("9f86d081884c7d65", 250), u"size=40 overlap=15"_s);
        QCOMPARE(cut.brokenPromise(), QString());
        QVERIFY(cut.owned(0).size() > 20);
        CW_VERIFY_CONTAINS(errorOf(chunkingOptions(u"size=40 overlap=40"_s)), u"half");
        CW_VERIFY_CONTAINS(errorOf(chunkingOptions(u"size=40 overlap=21"_s)), u"20 or less");
        CW_VERIFY_OK(chunkingOptions(u"size=40 overlap=20"_s));
    }

    void whatIsUnsetFollowsTheCeiling()
    {
        ChunkingOptions lowered = must(chunkingOptions(u"size=8000"_s));
        lowered.tokenCeiling = Tokens(300);
        QCOMPARE(lowered.fingerprint(), must(chunkingOptions(u"size=300"_s)).fingerprint());

        ChunkingOptions set = must(chunkingOptions(u"size=8000 size_unit=characters overlap=4000"_s));
        set.tokenCeiling = Tokens(100);
        const CutText cut(chunkerFor(prose(20)), set);
        QCOMPARE(cut.brokenPromise(), QString());
        QVERIFY(cut.chunks[1].tokens <= Tokens(100) && !cut.overlap(1).empty());
    }

    void everySettingThatMovesCutsChangesTheFingerprint()
    {
        const QStringList variants =
            u"size=8000,size=900,overlap=7,min_size=9,size_unit=characters,overlap_unit=characters,strategy="
            u"token,"
            "boundary_detection.enabled=false,boundary_detection.prefer=sentence,boundary_detection.max_"
            "search_distance=5,"
            "strategy=semantic,strategy=semantic max_paragraph_tokens=99,strategy=semantic paragraph_overlap_tokens=9"_s
                .split(u',');
        std::set<std::string> fingerprints;
        for (const QString &variant : variants)
            fingerprints.insert(must(chunkingOptions(variant)).fingerprint());
        QCOMPARE(std::ssize(fingerprints), variants.size());
    }

    void pinsAndExclusionsAreHonoured()
    {
        const auto chunker = chunkerFor(prose(20));
        const ByteRange pinned{700, 1000};
        const ChunkingOptions options{.size = chunker->ruler().tokensIn(pinned).count() + 3, .overlap = 20};
        const CutText cut(
            chunker, options,
            {.pinnedChunks = {pinned, {2000, 3000}}, .pinnedCuts = {33}, .excluded = {{1200, 1500}}});
        QCOMPARE(cut.brokenPromise(), QString());
        QCOMPARE(cut.chunks[0].range, (ByteRange{0, 33}));
        QCOMPARE(cut.chunks[0].endsAt, CutKind::Pinned);
        QCOMPARE(std::ranges::count(cut.chunks, pinned, &Chunk::owned), 1);
    }

    void stopsWhenAsked()
    {
        const std::stop_source source;
        source.request_stop();
        QCOMPARE(chunkerFor("Some text.")->cut({.size = 5}, {}, source.get_token()).error().kind,
                 ErrorKind::Cancelled);
    }

    void splitPointsAreBoundariesNearTheMiddle()
    {
        const auto split = [](const std::string &text) {
            return splitPoint(*chunkerFor(text)->document(), {0, text.size()});
        };
        QCOMPARE(split("One two. Six.\n\nThree four. Five six seven."), 15U);
        QCOMPARE(split("One two three. Four five six seven."), 15U);
        QCOMPARE(split("one two three four"), 8U);
        QCOMPARE(split("ab                "), 1U);
        QCOMPARE(split("👩‍🔬x"), std::string_view("👩‍🔬").size());
        QVERIFY(!split("  👩‍🔬\n\n"));
        QVERIFY(!split("   "));
    }
};

CW_REGISTER_TEST(ChunkerTest)

} // namespace cw::test

#include "chunker_test.moc"

#include "core/base/json.h"
#include "core/tokenizer/bpe_tokenizer.h"
#include "core/tokenizer/merging.h"
#include "tests/support/testing.h"
#include "tests/tokenizer/random_text.h"

#include <nlohmann/json.hpp>

#include <map>
#include <sstream>
#include <thread>

namespace cw::test {

class TokenizerTest : public QObject
{
    Q_OBJECT

    static void addNames(const QStringList &others = {})
    {
        QTest::addColumn<QString>("name");
        for (const QString &name : QStringList{u"o200k_base"_s, u"cl100k_base"_s, u"r50k_base"_s} + others)
            QTest::newRow(qPrintable(name)) << name;
    }

    static const bpe::Encoding &encodingOf(const QString &name)
    {
        return dynamic_cast<const bpe::BpeTokenizer &>(*must(loadTokenizer(name))).encoding();
    }

    static const bpe::Vocabulary &vocabularyOf(const QString &name)
    {
        static std::map<QString, bpe::Vocabulary> loaded;
        if (!loaded.contains(name))
            loaded.emplace(name, bpe::Vocabulary::builtIn(name));
        return loaded.at(name);
    }

    static std::vector<std::string> giantPieces(std::mt19937 &random, std::size_t size)
    {
        std::vector<std::string> texts{unpunctuatedChinese(random, size)};
        for (const std::string_view alphabet :
             {"a", " ", "\n", "-", "7", "ab", "etaoin", "0123456789", "-=*", " \t"}) {
            std::string &text = texts.emplace_back();
            while (text.size() < size)
                text.append(random() % 8 == 0 ? random() % 90 : 1, alphabet[random() % alphabet.size()]);
        }
        return texts;
    }

private slots:
    void idsAreThoseOfTiktoken_data() { addNames(); }
    void idsAreThoseOfTiktoken()
    {
        QFETCH(QString, name);
        const auto tokenizer = must(loadTokenizer(name));
        QVERIFY(tokenizer->isExact());
        std::istringstream lines(readFixture(sourcePath(u"tests/tokenizer/data/golden.jsonl"_s)));
        int checked = 0;
        for (std::string line; std::getline(lines, line); ++checked) {
            const Json sample = must(parseJson(line));
            const std::string text = stringAt(sample, "text");
            Json ids = Json::array();
            ByteOffset start = 0;
            for (const ByteOffset end : tokenizer->tokenEnds(text)) {
                ids.push_back(vocabularyOf(name).tokens().find(ByteRange{start, end}.of(text)).value());
                start = end;
            }
            QVERIFY2(ids == sample[name.toStdString()], line.c_str());
            QCOMPARE(tokenizer->count(text), Tokens(std::ssize(ids)));
        }
        QCOMPARE(checked, 311);
    }

    void aRangeCountsAsItsSliceAlone_data()
    {
        addNames({u"approximate"_s, u"approximate:5"_s, u"claude-new"_s});
    }
    void aRangeCountsAsItsSliceAlone()
    {
        QFETCH(QString, name);
        const auto tokenizer = must(loadTokenizer(name));
        std::mt19937 random(1);
        std::vector<std::string> texts = giantPieces(random, 3000);
        for (int i = 0; i < 200; ++i)
            texts.push_back(
                trickyText(random, random() % 1500, i % 2 == 0 ? Alphabet::Ascii : Alphabet::Unicode));
        for (const std::string &text : texts) {
            const auto index = tokenizer->index(text);
            QCOMPARE(index->total(), tokenizer->count(text));
            for (int i = 0; i < 200; ++i) {
                const ByteRange range = randomSlice(random, text, i % 2 == 0 ? 20 : text.size());
                QCOMPARE(index->count(range), tokenizer->count(range.of(text)));
            }
        }
    }

    void aGiantPieceIsMergedAsIfInOneGo_data() { addNames(); }
    void aGiantPieceIsMergedAsIfInOneGo()
    {
        QFETCH(QString, name);
        const bpe::Vocabulary &vocabulary = vocabularyOf(name);
        bpe::PieceEncoder encoder(vocabulary);
        std::mt19937 random(2);
        for (const std::string &text : giantPieces(random, 20'000)) {
            for (int i = 0; i < 30; ++i) {
                const std::string_view piece =
                    std::string_view(text).substr(random() % 100, i == 0 ? text.size() : 1 + random() % 900);
                QCOMPARE(encoder.encodeLong(piece).toVector(),
                         bpe::mergeByTournament(vocabulary, piece).toVector());
            }
        }
    }

    void dividingChineseAndJapaneseChangesNoToken_data() { addNames(); }
    void dividingChineseAndJapaneseChangesNoToken()
    {
        QFETCH(QString, name);
        const bpe::Encoding &encoding = encodingOf(name);
        const bpe::TokenTable &tokens = vocabularyOf(name).tokens();
        // The vocabulary's own tokens meet every merge, those of a part of a character too.
        std::vector<std::string_view> fragments;
        for (bpe::TokenId id = 0; id < tokens.size(); ++id) {
            if (std::ranges::any_of(tokens[id], bpe::isCjkLead))
                fragments.push_back(tokens[id]);
        }
        std::mt19937 random(4);
        std::string text;
        for (const std::string_view fragment : fragments) {
            text += unpunctuatedChinese(random, 1).substr(0, random() % 4);
            text.append(fragment).append(fragments[random() % fragments.size()]);
        }

        const bpe::TextEnds ends = encoding.findEnds(text);
        bpe::EndSet expected(text.size());
        ByteOffset begin = 0;
        for (const ByteOffset end : ends.pieces.toVector()) {
            expected.insert(begin,
                            bpe::mergeByTournament(vocabularyOf(name), ByteRange{begin, end}.of(text)));
            begin = end;
        }
        QVERIFY(ends.tokens.toVector() == expected.toVector());
    }

    void aTextSpreadOverCoresCountsTheSame_data() { addNames(); }
    void aTextSpreadOverCoresCountsTheSame()
    {
        QFETCH(QString, name);
        const auto tokenizer = must(loadTokenizer(name));
        std::mt19937 random(3);
        const std::string text = trickyText(random, 2'200'000, Alphabet::Unicode);
        const Tokens inOnePass(
            static_cast<std::int64_t>(bpe::Encoding::Lease(encodingOf(name)).count(text, {0, text.size()})));
        QCOMPARE(tokenizer->count(text), inOnePass);
        const auto index = tokenizer->index(text);
        QCOMPARE(index->total(), inOnePass);
        for (int i = 0; i < 5; ++i) {
            const ByteRange range = randomSlice(random, text, text.size());
            QCOMPARE(index->count(range), tokenizer->count(range.of(text)));
        }
    }

    void threadsShareATokenizer()
    {
        const auto tokenizer = must(loadTokenizer(u"o200k_base"_s));
        const auto countMany = [&] {
            std::mt19937 random(4);
            Tokens sum;
            for (int i = 0; i < 2000; ++i)
                sum += tokenizer->count(trickyText(random, 100, Alphabet::Unicode));
            return sum;
        };
        std::array<Tokens, 4> sums;
        {
            std::vector<std::jthread> threads;
            threads.reserve(sums.size());
            for (Tokens &sum : sums)
                threads.emplace_back([&] { sum = countMany(); });
        }
        QCOMPARE(std::ranges::count(sums, countMany()), std::ssize(sums));
    }

    void malformedBytesAreCountedAndNoneIsLost_data() { addNames(); }
    void malformedBytesAreCountedAndNoneIsLost()
    {
        QFETCH(QString, name);
        const auto tokenizer = must(loadTokenizer(name));
        std::mt19937 random(5);
        for (int i = 0; i < 500; ++i) {
            std::string text = trickyText(random, 1 + random() % 300, Alphabet::Unicode);
            for (int damaged = 0; damaged < 20; ++damaged)
                text[random() % text.size()] = static_cast<char>(random());
            const std::vector<ByteOffset> ends = tokenizer->tokenEnds(text);
            QCOMPARE(ends.back(), text.size());
            QCOMPARE(tokenizer->count(text), Tokens(std::ssize(ends)));
        }
    }

    void offsetsAndCountsAreEachOthersReverse()
    {
        const auto tokenizer = must(loadTokenizer(u"o200k_base"_s));
        const std::string text = prose(30);
        const auto index = tokenizer->index(text);
        Tokens before;
        for (const ByteOffset end : tokenizer->tokenEnds(text)) {
            before += Tokens(1);
            QCOMPARE(index->tokensBefore(end), before);
            QCOMPARE(index->offsetAfter(before), end);
        }
    }

    void offsetsStayWithinTheTextAndBetweenCodePoints_data() { addNames({u"approximate"_s, u"gemini"_s}); }
    void offsetsStayWithinTheTextAndBetweenCodePoints()
    {
        QFETCH(QString, name);
        const auto tokenizer = must(loadTokenizer(name));
        for (const std::string_view text : {"", "𠮷野家👩‍🔬Größe𠮷"}) {
            const auto index = tokenizer->index(text);
            QCOMPARE(index->tokensBefore(0), Tokens());
            QCOMPARE(index->tokensBefore(text.size()), index->total());
            QCOMPARE(index->offsetAfter(Tokens(-1)), 0U);
            QCOMPARE(index->offsetAfter(index->total()), text.size());
            QCOMPARE(index->offsetAfter(Tokens(std::numeric_limits<std::int64_t>::max())), text.size());
            for (Tokens tokens; tokens < index->total(); tokens += Tokens(1))
                QVERIFY(!isContinuationByte(text[index->offsetAfter(tokens)]));
        }
    }

    void aStoppedIndexIsNull_data() { addNames({u"approximate"_s, u"unknown"_s}); }
    void aStoppedIndexIsNull()
    {
        QFETCH(QString, name);
        std::stop_source source;
        source.request_stop();
        QVERIFY(!must(loadTokenizer(name))->index("some text", source.get_token()));
    }

    void estimatesRoundUpAndSayWhatTheyAre_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("expected");
        // The text has 49 code points and 10 tokens of o200k_base.
        QTest::newRow("approximate") << u"approximate"_s << 13;
        QTest::newRow("two characters a token") << u"approximate:2"_s << 26;
        QTest::newRow("claude-new") << u"claude-new"_s << 17;
        QTest::newRow("claude-old") << u"claude-old"_s << 13;
        QTest::newRow("gemini") << u"gemini"_s << 12;
        QTest::newRow("unknown") << u"unknown"_s << 13;
    }
    void estimatesRoundUpAndSayWhatTheyAre()
    {
        QFETCH(QString, name);
        QFETCH(int, expected);
        const auto tokenizer = must(loadTokenizer(name));
        QCOMPARE(tokenizer->name(), name);
        QVERIFY(!tokenizer->isExact());
        QCOMPARE(tokenizer->count("one two three four five six seven eight nine café"), Tokens(expected));
        QCOMPARE(tokenizer->count(""), Tokens());
        QVERIFY(tokenizer->tokenEnds("text").empty());
    }

    void eachIsLoadedOnce() { QVERIFY(must(loadTokenizer(u"gemini"_s)) == must(loadTokenizer(u"gemini"_s))); }

    void anUnknownNameIsRefusedWithTheChoices()
    {
        const QString error = errorOf(loadTokenizer(u"o300k"_s));
        CW_VERIFY_CONTAINS(error, u"o300k"_s);
        CW_VERIFY_CONTAINS(error, u"cl100k_base"_s);
    }
};

CW_REGISTER_TEST(TokenizerTest)

} // namespace cw::test

#include "tokenizer_test.moc"

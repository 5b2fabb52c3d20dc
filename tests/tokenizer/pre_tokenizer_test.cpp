#include "core/tokenizer/encoding.h"
#include "tests/support/testing.h"
#include "tests/tokenizer/random_text.h"
#include "tests/tokenizer/reference_pattern.h"

namespace cw::test {

class PreTokenizerTest : public QObject
{
    Q_OBJECT

    static void addPatterns()
    {
        QTest::addColumn<std::size_t>("pattern");
        for (std::size_t i = 0; i < referencePatterns().size(); ++i)
            QTest::newRow(referencePatterns()[i].name.c_str()) << i;
    }

    static bpe::Encoding encodingWith(bpe::Grammar grammar, bpe::CodePath path)
    {
        return {bpe::Vocabulary::builtIn(u"r50k_base"_s), grammar, path};
    }

private slots:
    void piecesAreThoseOfThePublishedPattern_data() { addPatterns(); }
    void piecesAreThoseOfThePublishedPattern()
    {
        QFETCH(std::size_t, pattern);
        const ReferencePattern &reference = referencePatterns()[pattern];
        const bpe::Encoding encoding = encodingWith(reference.grammar, bpe::CodePath::Portable);
        std::mt19937 random(1);
        for (int i = 0; i < 6000; ++i) {
            const std::string text =
                trickyText(random, random() % 80, i % 3 == 0 ? Alphabet::Ascii : Alphabet::Unicode);
            QVERIFY2(encoding.findEnds(text).pieces.toVector() == reference.pieceEnds(text),
                     toByteArray(text).toPercentEncoding().constData());
        }
    }

    void theVectorPathAgreesWithThePortableOne_data() { addPatterns(); }
    void theVectorPathAgreesWithThePortableOne()
    {
        if (bpe::fastestCodePath() == bpe::CodePath::Portable)
            QSKIP("This processor has no vector path.");
        QFETCH(std::size_t, pattern);
        const bpe::Grammar grammar = referencePatterns()[pattern].grammar;
        const bpe::Encoding portable = encodingWith(grammar, bpe::CodePath::Portable);
        const bpe::Encoding vector = encodingWith(grammar, bpe::CodePath::Avx2);
        std::mt19937 random(2);
        constexpr std::array alphabets{Alphabet::Ascii, Alphabet::Unicode, Alphabet::MostlyNotAscii};
        for (std::size_t i = 0; i < 300; ++i) {
            std::string text = trickyText(random, 4000, alphabets[i % alphabets.size()]);
            for (int damaged = i % 10 == 0 ? 40 : 0; damaged > 0; --damaged)
                text[random() % text.size()] = static_cast<char>(random());
            const bpe::TextEnds expected = portable.findEnds(text);
            const bpe::TextEnds actual = vector.findEnds(text);
            QCOMPARE(actual.pieces.toVector(), expected.pieces.toVector());
            QCOMPARE(actual.tokens.toVector(), expected.tokens.toVector());
            QCOMPARE(vector.count(text), expected.tokens.size());
        }
    }

    void theVectorPathKnowsEveryCharacter()
    {
        if (bpe::fastestCodePath() == bpe::CodePath::Portable)
            QSKIP("This processor has no vector path.");
        QString characters;
        for (char32_t codePoint = 0x80; codePoint < 0x20000; ++codePoint) {
            if (!QChar::isSurrogate(codePoint))
                characters += u"a%1B %1%1."_s.arg(QString::fromUcs4(&codePoint, 1));
        }
        const std::string text = characters.toStdString();
        const auto piecesOn = [&](bpe::CodePath path) {
            return encodingWith(bpe::grammars::o200k, path).findEnds(text).pieces.toVector();
        };
        QVERIFY(piecesOn(bpe::CodePath::Avx2) == piecesOn(bpe::CodePath::Portable));
    }

    void aSureStartIsTheStartOfAPiece_data() { addPatterns(); }
    void aSureStartIsTheStartOfAPiece()
    {
        QFETCH(std::size_t, pattern);
        const ReferencePattern &reference = referencePatterns()[pattern];
        const bpe::PreTokenizer preTokenizer(reference.grammar);
        std::mt19937 random(3);
        const std::string text = trickyText(random, 50'000, Alphabet::Unicode);
        const std::vector<std::size_t> ends = reference.pieceEnds(text);
        for (std::size_t offset = 0; offset < text.size(); offset += 1 + random() % 16)
            QVERIFY(std::ranges::binary_search(ends, preTokenizer.nextSureStart(text, offset)));
    }

    void charactersOfUnicode16AreKnown()
    {
        const bpe::CharClassifier classifier;
        QCOMPARE(classifier.at("\U00010D50", 0).kind, bpe::chars::upper);    // Garay
        QCOMPARE(classifier.at("\U00010D40", 0).kind, bpe::chars::number);   // Garay
        QCOMPARE(classifier.at("\U0002EBF0", 0).kind, bpe::chars::caseless); // CJK extension I
        QCOMPARE(classifier.at("\U000323B0", 0).kind, bpe::chars::other);    // Not before Unicode 17
    }
};

CW_REGISTER_TEST(PreTokenizerTest)

} // namespace cw::test

#include "pre_tokenizer_test.moc"

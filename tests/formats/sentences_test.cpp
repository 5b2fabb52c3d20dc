#include "core/base/json.h"
#include "core/formats/plain_text/plain_text_blocks.h"
#include "core/text/sentences.h"
#include "tests/support/testing.h"

#include <nlohmann/json.hpp>
#include <unicode/brkiter.h>

namespace cw::test {
namespace {

QStringList sentencesIn(std::string_view text)
{
    QStringList sentences;
    for (const ByteRange &range : splitSentences(text))
        sentences += toQString(range.of(text));
    return sentences;
}

QStringList sentencesByIcu(const QString &text)
{
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::BreakIterator> breaks(
        icu::BreakIterator::createSentenceInstance(icu::Locale::getRoot(), status));
    const auto units = icu::UnicodeString::fromUTF8(text.toStdString());
    breaks->setText(units);
    QStringList sentences;
    for (int begin = 0, end = breaks->next(); end != icu::BreakIterator::DONE;
         begin = end, end = breaks->next())
        sentences += text.mid(begin, end - begin).trimmed();
    return sentences;
}

} // namespace

class SentencesTest : public QObject
{
    Q_OBJECT

private slots:
    void splitsWhereMarked_data()
    {
        QTest::addColumn<QString>("marked");
        for (const char *marked : {
                 "Ask at Mt. Etna, e.g. Monday. |See fig. 3 and No. 4. |No. |It costs 3.50 at "
                 "shop.example.org.",
                 "“Stop!” she said. |“Why?” |Nobody knew (it was late.) |*So it goes.* |The end.[12] "
                 "|Really.",
                 "Bring pens, ink, etc. |They are in the U.K. Parliament. |It was the dog's. |Cats agree.",
                 "Er kam am 3. Oktober, z.B. Montag. |„Gut.“ |Dann ging er.",
                 "A string with escapes.\\n\\n|It goes on.",
                 "« Il pleut. » |Elle sort.",
                 "「行こう。」と言った。|「はい。」|雨だ!|終わり。",
                 "the line was wrapped by an editor just before\nLondon and goes on for a while after it. "
                 "|Next one.",
                 "A title\n\n|Its text.\n|- one item\n|- another",
                 "sales rose in march . |costs fell sharply. |nobody knew why",
             })
            QTest::newRow(marked) << QString::fromUtf8(marked);
    }

    void splitsWhereMarked()
    {
        QFETCH(QString, marked);
        QStringList expected;
        for (const QString &sentence : marked.split(u'|'))
            expected += sentence.trimmed();
        QCOMPARE(sentencesIn(marked.remove(u'|').toStdString()), expected);
    }

    void agreesWithIcuInOtherScripts()
    {
        for (const QString &text : {u"今天下雨。你带伞了吗？带了！"_s, u"बारिश हो रही है। छाता लाओ। ठीक है॥"_s,
                                    u"هل تمطر؟ نعم. خذ المظلة."_s, u"Идёт дождь. Где зонт? Вот он!"_s,
                                    u"비가 온다. 우산이 있니? 있다."_s, u"ዝናብ ነው። ጃንጥላ አለ።"_s,
                                    u"Անձրև է։ Վերցրու հովանոցը։"_s, u"¿Llueve? ¡Sí! Βρέχει. Πάμε."_s}) {
            QVERIFY(sentencesByIcu(text).size() > 1);
            QCOMPARE(sentencesIn(text.toStdString()), sentencesByIcu(text));
        }
    }

    void windowsFindTheNearestStart()
    {
        const std::string_view text = "One day. Two days. Three days. Four";
        QCOMPARE(firstSentenceStart(text, {8, 35}), 9U);
        QCOMPARE(firstSentenceStart(text, {9, 35}), 19U);
        QCOMPARE(lastSentenceStart(text, {0, 31}), 31U);
        QCOMPARE(lastSentenceStart(text, {0, 30}), 19U);
        QVERIFY(!lastSentenceStart(text, {19, 30}));
    }

    void passesTheGoldenRulesThatPunctuationCanDecide()
    {
        const auto path = externalDocument(u"sentences/golden-rules-en.json"_s);
        if (!path)
            QSKIP("The test documents are not here.");
        QList<int> failed;
        int number = 0;
        for (const Json &rule : must(parseJson(readFixture(*path)))) {
            QStringList expected;
            for (const Json &sentence : valueAt(rule, "sentences"))
                expected += toQString(sentence.get<std::string>());
            ++number;
            if (sentencesIn(stringAt(rule, "text")) != expected)
                failed += number;
        }
        // 18 has a time before a title twice, with a different answer each time; 48 opens a sentence with
        // dots.
        QCOMPARE(failed, (QList<int>{18, 48}));
    }
};

CW_REGISTER_TEST(SentencesTest)

} // namespace cw::test

#include "sentences_test.moc"

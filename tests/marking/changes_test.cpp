#include "core/marking/text_changes.h"
#include "tests/support/testing.h"

#include <random>

namespace cw::test {

class ChangesTest : public QObject
{
    Q_OBJECT

    static StyledText randomText(std::mt19937 &random)
    {
        constexpr auto pieces =
            std::to_array<const char *>({"one", "One", "two", " ", " ", "\u00A0", "\t", ",", "雨", "é"});
        StyledText text;
        for (auto count = random() % 14; count > 0; --count)
            appendRun(text, {pieces.at(random() % pieces.size()),
                             random() % 5 == 0 ? std::vector{1} : std::vector<int>()});
        return text;
    }

private slots:
    void rejectingAllGivesTheSourceAndNoneTheResult()
    {
        std::mt19937 random(7);
        for (int round = 0; round < 2000; ++round) {
            const StyledText before = randomText(random);
            const StyledText after = randomText(random);
            const TextChanges found = changesBetween(before, after);
            std::vector<std::uint32_t> all;
            std::ranges::transform(found.changes, std::back_inserter(all), &TextChange::key);
            QVERIFY(found.withRejected({}) == after);
            QVERIFY(found.withRejected(all) == before);
            QCOMPARE(wordingOf(withWording(before, plainText(after))), plainText(after));
        }
    }

    void eachChangeHasItsKind_data()
    {
        QTest::addColumn<QString>("after");
        QTest::addColumn<int>("kind");
        using enum ChangeKind;
        for (const auto &[after, kind] : {std::pair("We receive <1>ten</1> km daily", Spelling),
                                          {"We recieve <1>ten</1> miles daily", Wording},
                                          {"We recieve <1>ten</1> km daily.", Punctuation},
                                          {"We recieve <1>ten</1> KM daily", Capitals},
                                          {"We recieve <1>ten</1>\u00A0km daily", Spacing},
                                          {"We recieve <1></1>ten km daily", Formatting}})
            QTest::newRow(after) << QString::fromUtf8(after) << static_cast<int>(kind);
    }
    void eachChangeHasItsKind()
    {
        QFETCH(QString, after);
        const TextChanges found =
            changesBetween(styledText("We recieve <1>ten</1> km daily"), styledText(after.toStdString()));
        QCOMPARE(found.changes.size(), 1U);
        QTEST(static_cast<int>(found.changes.front().kind), "kind");
    }

    void otherWordsKeepTheFormattingAndTheObjects()
    {
        const StyledText text = styledText("A <1>red boat</1><2/> came in.<3/>");
        QCOMPARE(withTags(withWording(text, "One blue boat came back in.")),
                 "One <1>blue boat</1><2/> came back in.<3/>");
        QCOMPARE(withTags(withAllReplaced(text, u"BOAT"_s, u"<9>"_s, Qt::CaseInsensitive)),
                 "A <1>red <\u20609></1><2/> came in.<3/>");
        QCOMPARE(withTags(fittedTo(text, styledText("<7>Gone</7><2/><2/>"))), "Gone<2/><3/>");
    }
};

CW_REGISTER_TEST(ChangesTest)

} // namespace cw::test

#include "changes_test.moc"

#include "core/provider/model.h"
#include "tests/provider/profiles.h"

namespace cw::test {

class BuiltInModelsTest : public QObject
{
    Q_OBJECT

    static Reply replyOf(const std::string &provider, std::vector<CitedText> passages, int length,
                         std::stop_token stop = {})
    {
        const auto model = must(createModel(profileOf("'provider':'" + provider + "'"), {}));
        return model->complete(
            {.expectedOutput = Tokens(length), .outputLimit = Tokens(1), .passages = std::move(passages)}, {},
            stop);
    }

    static QString summaryOf(std::vector<CitedText> passages, int length)
    {
        return toQString(replyOf("offline", std::move(passages), length).text);
    }

private slots:
    void echoIsExactWhateverTheLimit()
    {
        const Reply reply = replyOf("echo", {{"chunk 1", " a\r\n"}, {}, {"", prose(9)}}, 1);
        QVERIFY(reply.text == " a\r\n\n\n\n\n" + prose(9));
        QCOMPARE(reply.stop, StopReason::Finished);
    }

    void summaryPicksWhatTheTextIsAbout()
    {
        QCOMPARE(
            summaryOf({{"p. 4", "CHAPTER ONE\n\nIt rained. The glacier above the village has lost a third of "
                                "its ice since\nthe survey began. "
                                "“Is the glacier safe?” My aunt bought a green hat at\na fair in the spring "
                                "of that same year. "
                                "But the village needs the ice.\nEach survey of the glacier takes weeks."}},
                      30),
            u"- The glacier above the village has lost a third of its ice since the survey began. [p. 4]"_s);
        QCOMPARE(summaryOf({{"", "昨天下雨了。调查显示，村庄上方的冰川已经失去了三分之一的冰层。姑姑在春天的"
                                 "集市上买了一顶绿色的新帽子回家。村庄需要冰川。调查冰层很费时间。"}},
                           30),
                 u"- 调查显示，村庄上方的冰川已经失去了三分之一的冰层。"_s);
    }

    void anIntroductionGivesItsPointAndASectionItsOpening()
    {
        const std::string text =
            "# Ice\n\nYou may have seen the glacier from the road above the village. "
            "A survey has shown that the glacier is melting faster than the village can bear.\n\n"
            "## Water\n\nThe village draws all of the water for its fields from the glacier. "
            "That glacier feeds the village, the survey says, with water from the ice.";
        QCOMPARE(summaryOf({{"", text}}, 40),
                 u"- A survey has shown that the glacier is melting faster than the village can bear.\n"
                 "- The village draws all of the water for its fields from the glacier."_s);
    }

    void summaryKeepsOrderAndLength()
    {
        const std::string text = prose(80);
        const Reply reply = replyOf("offline", {{"", text}}, 300);
        QVERIFY(reply.usage->output > Tokens(240) && reply.usage->output <= Tokens(300));
        std::size_t position = 0;
        for (const QString &line : toQString(reply.text).split(u'\n')) {
            QVERIFY(line.startsWith("- "_L1));
            position = text.find(line.sliced(2).toStdString(), position);
            QVERIFY(position != std::string::npos);
        }
        QVERIFY(position > text.size() * 3 / 4);
    }

    void notesKeepTheirReferences()
    {
        QCOMPARE(
            summaryOf({{"chunk 9", "- Mr. Ash left. Then he came back. [chunks 1-2]\n- It is so [7]\n"},
                       {"", "- A bell rang. [p. 3]"}},
                      100),
            u"- Mr. Ash left. Then he came back. [chunks 1-2]\n- It is so [7] [chunk 9]\n- A bell rang. [p. 3]"_s);
    }

    void themeOfTheWholeBeatsThatOfOnePart()
    {
        std::vector<CitedText> passages;
        for (int number = 1; number <= 7; ++number)
            passages.push_back(
                {"chunk " + std::to_string(number),
                 "In week " + std::to_string(number)
                     + " the glacier moved once more, as we had all been told that it would."});
        CitedText licence{"chunk 8"};
        for (int number = 1; number <= 12; ++number)
            licence.text += "Under clause " + std::to_string(number)
                            + " of this licence the publisher keeps the copyright in every printed edition. ";
        passages.push_back(licence);
        CW_VERIFY_CONTAINS(summaryOf(passages, 30), u"glacier");
    }

    void anyTextGivesALine()
    {
        for (const std::string &text :
             {std::string("1 2 3"), std::string("-"), std::string("- -"), std::string(90'000, 'x')}) {
            const QString summary = summaryOf({{"", text}}, 1);
            QVERIFY(summary.startsWith("- "_L1) && summary.size() < 700);
        }
    }

    void stopEndsIt()
    {
        const std::stop_source source;
        source.request_stop();
        QCOMPARE(replyOf("offline", {{"", prose(5)}}, 50, source.get_token()).fault->kind,
                 FaultKind::Cancelled);
    }
};

CW_REGISTER_TEST(BuiltInModelsTest)

} // namespace cw::test

#include "built_in_models_test.moc"

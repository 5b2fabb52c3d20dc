#include "core/marking/markers.h"
#include "core/plan/estimate.h"
#include "core/plan/sent_text.h"
#include "core/project/review.h"
#include "core/results/bilingual.h"
#include "tests/support/runs/simulation.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

namespace cw::test {

/// Rewrites whose blocks go under markers.
class MarkersTest : public QObject
{
    Q_OBJECT

    static Job markedJob(const std::string &text, const std::string &assignments = {})
    {
        return makeJob({text}, jobSettings("task.keep_structure=true chunking.size=400 " + assignments));
    }

    static std::string sixItems()
    {
        return "- The first of them.\n- A sentence that begins\n- and ends in the next item.\n- Short.\n"
               "- Then a rather longer one follows it.\n- The last.\n";
    }

    /// The first reply is changed; later ones are right.
    static Simulation::Script onceWith(const QString &pattern, const QString &replacement)
    {
        return [=](const SentCall &call) {
            QString reply = toQString(upperCased(call.text()));
            if (call.number == 1)
                reply.replace(QRegularExpression(pattern), replacement);
            return answer(call, reply.toStdString());
        };
    }

private slots:
    void codeAndAddressesSurviveAnyModel()
    {
        Simulation simulation(
            markedJob("# Title\r\n\r\nSee [the `docs`](a.md).\r\n\r\n```\r\ncode\r\n```\r\n"));
        QCOMPARE(toQString(resultOf(simulation.run(upperCase))),
                 u"# TITLE\r\n\r\nSEE [THE `docs`](a.md).\r\n\r\n```\r\ncode\r\n```\r\n"_s);
        QCOMPARE(toQString(simulation.calls().front().text()), u"[1] Title\n\n[2] See <1>the <2/></1>."_s);
        CW_VERIFY_CONTAINS(toQString(simulation.calls().front().request.system), u"marker");
    }

    void aChunkOfCodeIsNotSent()
    {
        const std::string code = "```\n" + paragraphs(4) + "```\n";
        Simulation simulation(markedJob("Words.\n\n" + code, "chunking.size=100"));
        const SessionState state = simulation.run(upperCase);
        QCOMPARE(resultOf(state), "WORDS.\n\n" + code);
        QCOMPARE(simulation.calls().size(), 1U);
        QCOMPARE(chunkOf(state, 2).state, StepState::Skipped);
    }

    void onlyTheMissingBlockIsAskedForAgain()
    {
        Simulation simulation(markedJob(sixItems()));
        const SessionState state = simulation.run(onceWith(u"\\[3\\].*\n\n"_s, {}));
        QCOMPARE(resultOf(state), upperCased(sixItems()));
        QCOMPARE(chunkOf(state, 0).state, StepState::Done);
        QCOMPARE(simulation.calls().size(), 2U);
        QCOMPARE(toQString(simulation.calls().back().text()), u"[1] and ends in the next item."_s);
    }

    void blocksThatWereJoinedAreNeitherDoubledNorShifted()
    {
        for (const bool renumbers : {false, true}) {
            Simulation simulation(markedJob(sixItems()));
            const SessionState state = simulation.run([renumbers](const SentCall &call) {
                QString reply = toQString(upperCased(call.text()));
                if (call.number == 1)
                    reply.replace("\n\n[3]"_L1, QString());
                for (int number = 4; renumbers && call.number == 1 && number <= 6; ++number)
                    reply.replace(u"[%1]"_s.arg(number), u"[%1]"_s.arg(number - 1));
                return answer(call, reply.toStdString());
            });
            QCOMPARE(toQString(resultOf(state)), toQString(upperCased(sixItems())));
            QCOMPARE(simulation.calls().size(), 2U);
            QVERIFY(simulation.calls().back().text().starts_with("[1] A sentence"));
        }
    }

    void aTranslationThatRenumbersShiftsNothingEvenAmongBlocksOfOneLength()
    {
        const auto translated = [](QString text) {
            return text.replace(QRegularExpression(u"[a-z]"_s), u"я"_s).toUpper();
        };
        std::string list;
        for (const char *item : {"Leaves", "Berries", "Grain", "Roots", "Seeds", "Nuts", "Fruit", "Honey"})
            list += "- " + std::string(item) + '\n';
        Simulation simulation(markedJob(list));
        const SessionState state = simulation.run([&](const SentCall &call) {
            std::vector<std::string> blocks;
            for (const QString &block : translated(toQString(call.text())).split("\n\n"_L1))
                blocks.push_back(block.section(u' ', 1).toStdString());
            if (blocks.size() >= 3)
                blocks.erase(blocks.begin() + 1);
            return answer(call, withMarkers(blocks));
        });
        QCOMPARE(toQString(resultOf(state)), translated(toQString(list)));
    }

    void aMissingLastBlockCostsOnlyItselfWhereTheWordsShowNoShift()
    {
        Simulation simulation(markedJob(sixItems()));
        QCOMPARE(resultOf(simulation.run(onceWith(u"\\[6\\].*"_s, {}))), upperCased(sixItems()));
        QCOMPARE(toQString(simulation.calls().back().text()), u"[1] The last."_s);
    }

    void aBlockThatWasSplitIsAskedForAgain()
    {
        Simulation simulation(markedJob(sixItems()));
        const SessionState state = simulation.run(onceWith(u" LAST"_s, u"\n\n[7] LAST"_s));
        QCOMPARE(resultOf(state), upperCased(sixItems()));
    }

    void aModelThatCanOnlyDoOneBlockGetsOneAtATime()
    {
        Simulation simulation(markedJob(sixItems()));
        const SessionState state = simulation.run([](const SentCall &call) {
            const QString reply =
                toQString(upperCased(call.text())).remove(QRegularExpression(u"\\[\\d\\]"_s));
            return answer(call, reply.simplified().toStdString());
        });
        QCOMPARE(toQString(resultOf(state)), toQString(upperCased(sixItems())));
    }

    void lostTagsAreAskedForAgainAndThenFlagged()
    {
        const std::string text = "Plain words.\n\nSome **bold** words.\n";
        Simulation mending(markedJob(text));
        QCOMPARE(resultOf(mending.run(onceWith(u"</?1>"_s, {}))), upperCased(text));
        QCOMPARE(toQString(mending.calls().back().text()), u"[1] Some <1>bold</1> words."_s);

        Simulation failing(markedJob(text));
        const SessionState state = failing.run([](const SentCall &call) {
            return answer(call, toQString(upperCased(call.text())).remove("</1>"_L1).toStdString());
        });
        QCOMPARE(toQString(resultOf(state)), u"PLAIN WORDS.\n\nSOME BOLD WORDS.\n"_s);
        QCOMPARE(chunkOf(state, 0).state, StepState::Flagged);
        QCOMPARE(chunkOf(state, 0).findings().front().kind, FindingKind::FormattingLost);
    }

    void whatCameBackIsKeptThroughAStop()
    {
        Simulation simulation(markedJob(sixItems()));
        const SessionState stopped = simulation.run([](const SentCall &call) {
            return call.number == 1 ? onceWith(u"\\[[14]\\].*\n\n"_s, {})(call)
                                    : faultReply(FaultKind::NoCredit);
        });
        QCOMPARE(toQString(resultOf(stopped)).count("[Missing"_L1), 2);
        QCOMPARE(resultOf(simulation.run(upperCase)), upperCased(sixItems()));
        QCOMPARE(simulation.calls().size(), 4U);
    }

    void theEstimateCountsMarkersAndNotCode()
    {
        const auto outputOf = [](const std::string &text, const char *keeps) {
            return estimateJob(markedJob(text, std::string("task.keep_structure=") + keeps)).output;
        };
        QVERIFY(outputOf(sixItems(), "true") > outputOf(sixItems(), "false"));
        const std::string code = "Words.\n\n```\n" + paragraphs(3) + "```\n";
        QVERIFY(outputOf(code, "true") * 10 < outputOf(code, "false"));
    }

    void eachBlockFollowsItsSourceInTheBilingualLayout()
    {
        Simulation marked(markedJob("# One\n\nTwo *b*\n\n- three\n\n```\nx\n```\n\n|four|5|\n|-|-|\n"));
        SessionState state = marked.run(upperCase);
        QCOMPARE(
            toQString(bilingualText(*state.job, state.plan, 0)),
            u"# One / ONE\n\nTwo *b*\n\nTWO *B*\n\n- three  \nTHREE\n\n```\nx\n```\n\n|four / FOUR|5|\n|-|-|\n"_s);

        Simulation plain(makeJob({"One\r\ntwo\r\n\r\n42\r\n\r\nThree\r\n"}, jobSettings()));
        state = plain.run(upperCase);
        QCOMPARE(toQString(bilingualText(*state.job, state.plan, 0)),
                 u"One\r\ntwo\r\n\r\nONE\r\nTWO\r\n\r\n42\r\n\r\nThree\r\n\r\nTHREE\r\n"_s);
    }
};

CW_REGISTER_TEST(MarkersTest)

} // namespace cw::test

#include "markers_test.moc"

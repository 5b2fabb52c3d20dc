#include "core/base/text.h"
#include "core/monitoring/narration.h"
#include "core/monitoring/progress.h"
#include "core/monitoring/report.h"
#include "tests/support/runs/simulation.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace cw::test {

/// What a run does about a sentence that is lost or wrong.
class SentencesRunTest : public QObject
{
    Q_OBJECT

    static constexpr std::string_view source =
        "The ferry left the harbour before the sun was up.\n\n"
        "The crew had waited for an hour. Nobody on the quay had seen the captain that day. Was he ill?\n\n"
        "By noon the wind had turned to the west.\n";
    static constexpr QStringView lostSentence = u"Niemand am Kai hatte den Kapitän an jenem Tag gesehen. ";

    static QString german(const std::string &text)
    {
        return toQString(text)
            .replace("The ferry left the harbour before the sun was up."_L1,
                     u"Die Fähre verließ den Hafen, bevor die Sonne aufging."_s)
            .replace("The crew had waited for an hour."_L1, "Die Mannschaft hatte eine Stunde gewartet."_L1)
            .replace("Nobody on the quay had seen the captain that day. "_L1, lostSentence.toString())
            .replace("Was he ill?"_L1, "War er krank?"_L1)
            .replace("By noon the wind had turned to the west."_L1,
                     "Bis zum Mittag hatte der Wind auf West gedreht."_L1);
    }

    static Reply whole(const SentCall &call) { return answer(call, german(call.text()).toStdString()); }
    static Reply lossy(const SentCall &call)
    {
        return answer(call, german(call.text()).remove(lostSentence.toString()).toStdString());
    }

    static Job jobOf(const std::string &settings = {})
    {
        return makeJob(
            {std::string(source)},
            jobSettings("task.preset=translate task.target_language=German chunking.size=500 " + settings));
    }

    static void addWays()
    {
        QTest::addColumn<QByteArray>("settings");
        QTest::newRow("under markers") << "task.keep_structure=true"_ba;
        QTest::newRow("as written") << "task.keep_structure=false"_ba;
    }

private slots:
    void aUnitThatLacksASentenceIsAskedForAlone_data() { addWays(); }
    void aUnitThatLacksASentenceIsAskedForAlone()
    {
        QFETCH(QByteArray, settings);
        Simulation simulation(jobOf(settings.toStdString()));
        const SessionState state =
            simulation.run([](const SentCall &call) { return call.number == 1 ? lossy(call) : whole(call); });
        QCOMPARE(toQString(resultOf(state)), german(std::string(source)));
        QCOMPARE(chunkOf(state, 0).state, StepState::Done);
        QCOMPARE(simulation.calls().size(), 2U);
        QVERIFY(simulation.calls().back().text().find("ferry") == std::string::npos);
        CW_VERIFY_CONTAINS(toQString(simulation.calls().back().prompt()), u"a part of: \"Nobody on the quay");
        QCOMPARE(checkSummary(ResultForm::Rewrite, assessQuality(*state.job, state.plan),
                              progressOf(state, {}).unitsAskedAgain),
                 u"5 sentences compared, 1 asked for again, no fault found"_s);
    }

    void eachUnitThatLacksASentenceHasItsOwnRequest()
    {
        const std::string thrice =
            std::string(source) + '\n' + std::string(source) + '\n' + std::string(source);
        Simulation simulation(makeJob(
            {thrice}, jobSettings("task.preset=translate task.target_language=German chunking.size=500")));
        simulation.run([](const SentCall &call) { return call.number == 1 ? lossy(call) : whole(call); });
        QCOMPARE(simulation.calls().size(), 4U);
        QVERIFY(simulation.calls().back().text().find("ferry") == std::string::npos);
    }

    void aDoubtThatStaysFlagsTheSentenceItself_data() { addWays(); }
    void aDoubtThatStaysFlagsTheSentenceItself()
    {
        QFETCH(QByteArray, settings);
        Simulation simulation(jobOf(settings.toStdString()));
        const SessionState state = simulation.run(lossy);
        QCOMPARE(simulation.calls().size(), 2U);
        const std::vector<Finding> findings = chunkOf(state, 0).findings();
        QVERIFY(findings.size() == 1 && findings.front().kind == FindingKind::MissingSentence);
        QCOMPARE(findings.front().source->of(source), "Nobody on the quay had seen the captain that day.");

        Simulation later(jobOf(settings.toStdString()), simulation.store());
        QCOMPARE(toQString(resultOf(later.run(whole))), german(std::string(source)));
        QVERIFY(later.sentText().find("ferry") == std::string::npos);
    }

    void theFirstAnswerStaysIfTheSecondIsNoBetter_data()
    {
        QTest::addColumn<QByteArray>("second");
        QTest::newRow("shorter") << "Die Mannschaft hatte eine Stunde gewartet."_ba;
        QTest::newRow("empty") << QByteArray();
    }
    void theFirstAnswerStaysIfTheSecondIsNoBetter()
    {
        QFETCH(QByteArray, second);
        Simulation simulation(jobOf());
        const SessionState state = simulation.run([&second](const SentCall &call) {
            return call.number == 1 ? lossy(call) : answer(call, second.toStdString());
        });
        QCOMPARE(toQString(resultOf(state)), german(std::string(source)).remove(lostSentence.toString()));
        QCOMPARE(chunkOf(state, 0).state, StepState::Flagged);
    }

    void theSecondTryOutlivesAStop()
    {
        Simulation simulation(jobOf());
        simulation.run([](const SentCall &call) {
            return call.number == 1 ? lossy(call) : faultReply(FaultKind::NoCredit);
        });
        QCOMPARE(toQString(resultOf(simulation.run(whole))), german(std::string(source)));
        CW_VERIFY_CONTAINS(toQString(simulation.calls().back().prompt()), u"a part of: \"Nobody on the quay");
    }

    void aSecondReadingFlagsOnlyWhatIsInTheText()
    {
        const auto script = [](const SentCall &call) {
            return call.stage != Stage::Reading
                       ? whole(call)
                       : answer(
                             call,
                             R"([{"source": "to the west", "result": "auf West", "error": "It was the east."}, {"source": "the ferry", "result": "das Schiff", "error": "Invented."}])");
        };
        const Job job = jobOf("task.second_reading=critic");
        Simulation simulation(job);
        const SessionState state = simulation.run(script);
        QCOMPARE(chunkOf(state, 0).reason(),
                 u"A second reading finds fault with “auf West”: It was the east."_s);
        QCOMPARE(chunkOf(state, 0).findings().front().source->of(source), "to the west");
        QCOMPARE(state.attempts.back().model, u"critic"_s);
        QVERIFY(state.isComplete() && state.estimate.requests == 2 && state.estimate.secondReading > Money());
        QVERIFY(numberAt(costReport(state), "second_reading_usd") > 0);

        Simulation again(job, simulation.store());
        QCOMPARE(chunkOf(again.run(script), 0).reason(), chunkOf(state, 0).reason());
        QVERIFY(again.calls().empty());
    }

    void aSecondReadingThatFailsLeavesTheRunToBeResumed()
    {
        Simulation simulation(jobOf("task.second_reading=same"));
        const auto reading = [](const char *report) {
            return [report](const SentCall &call) {
                return call.stage == Stage::Reading ? answer(call, report) : whole(call);
            };
        };
        QCOMPARE(simulation.run(reading("All is well.")).status, SessionStatus::Incomplete);
        QCOMPARE(simulation.run(reading("[]")).status, SessionStatus::Completed);
        QCOMPARE(std::ranges::count(simulation.calls(), Stage::Chunk, &SentCall::stage), 1);
    }

    void aStatementThatNothingBearsOutIsMarked()
    {
        Simulation simulation(makeJob({"# Rent\n\nThe tenant pays 900 euros to Marta on the first day of "
                                       "each month.\n\n# Pets\n\nDogs are forbidden in the house.\n"},
                                      jobSettings("task.kind=summarize chunking.size=500")));
        const SessionState state = simulation.run([](const SentCall &call) {
            return answer(call,
                          "No dogs may be kept in the house [quote: \"Dogs are forbidden\"].\n"
                          "The tenant pays 950 euros each month [quote: \"The tenant pays 900 euros\"].\n"
                          "The tenant pays the rent each month to Berta.\n"
                          "The garden belongs to the neighbours [quote: \"the garden is shared\"].\n"
                          "Smoking indoors carries a heavy penalty.");
        });
        QCOMPARE(
            toQString(resultOf(state)),
            u"No dogs may be kept in the house. [§ Pets]\nThe tenant pays 950 euros each month. "
            u"[unsupported]\nThe tenant pays the rent each month to Berta. [unsupported]\n"
            "The garden belongs to the neighbours. [unsupported]\nSmoking indoors carries a heavy penalty. [unsupported]\n"_s);
        const AssemblyQuality quality = assessQuality(*state.job, state.plan);
        QVERIFY(quality.doubted == 4 && quality.score < 1);
    }
};

CW_REGISTER_TEST(SentencesRunTest)

} // namespace cw::test

#include "sentences_run_test.moc"

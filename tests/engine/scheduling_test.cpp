#include "core/plan/quick_summary.h"
#include "core/tasks/notes/merge_tree.h"
#include "tests/support/runs/simulation.h"
#include "tests/support/testing.h"

namespace cw::test {

using namespace std::chrono_literals;

/// What runs when, and what each step is told.
class SchedulingTest : public QObject
{
    Q_OBJECT

    static Reply note(const SentCall &call)
    {
        return answer(call, "Call " + std::to_string(call.number)
                                + " tells of cargo that changed hands at the harbour.");
    }

private slots:
    void stepsWaitOnlyForWhatTheyNeed_data()
    {
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<int>("atOnce");
        QTest::newRow("quick summaries") << ""_ba << 5;
        QTest::newRow("sequential") << "execution.mode=sequential"_ba << 1;
        QTest::newRow("previous outputs") << "context_management.include_previous_outputs=true"_ba << 1;
        QTest::newRow("full history") << "context_management.mode=full_history"_ba << 1;
        QTest::newRow("parallel drops history")
            << "context_management.mode=full_history execution.mode=parallel"_ba << 5;
        QTest::newRow("stateless wins")
            << "context_management.mode=stateless context_management.include_previous_outputs=true"_ba << 5;
    }

    void stepsWaitOnlyForWhatTheyNeed()
    {
        QFETCH(QByteArray, settings);
        QFETCH(int, atOnce);
        Simulation simulation(makeJob({paragraphs(10)}, jobSettings(viewOf(settings))));
        const SessionState state = simulation.run(upperCase);
        QCOMPARE(resultOf(state), upperCased(paragraphs(10)));
        QCOMPARE(simulation.peakConcurrency(), atOnce);
        QCOMPARE(simulation.calls().size(), 10U);
        for (const SentCall &call : simulation.calls())
            QCOMPARE(call.entry(), call.number);
        QVERIFY(simulation.elapsed() < 10s / atOnce + 200ms);
    }

    void chainsOfSeveralDocumentsRunSideBySide()
    {
        const std::vector texts{paragraphs(4, 1), paragraphs(4, 2), paragraphs(4, 3)};
        Simulation simulation(makeJob(texts, jobSettings("context_management.mode=full_history")));
        const SessionState state = simulation.run(upperCase);
        QCOMPARE(simulation.peakConcurrency(), 3);
        QCOMPARE(resultOf(state, 2), upperCased(texts[2]));
        CW_VERIFY_CONTAINS(toQString(simulation.calls().back().prompt()), u"ENTRY 1 OF LOG 3");
        QVERIFY(!toQString(simulation.calls().back().prompt()).contains(u"log 2", Qt::CaseInsensitive));
    }

    void aHigherPriorityGoesFirst()
    {
        Job job =
            makeJob({paragraphs(3, 1), paragraphs(3, 2)}, jobSettings("execution.max_parallel_chunks=1"));
        job.documents[1].priority = 1;
        Simulation simulation(job);
        const SessionState state = simulation.run(upperCase);
        for (const Attempt &attempt : state.attempts)
            QCOMPARE(attempt.step.document, attempt.id < 3 ? 1 : 0);
    }

    void oneFailedDocumentDoesNotStopTheRest()
    {
        Simulation simulation(makeJob({paragraphs(8, 1), paragraphs(3, 2)}, jobSettings()));
        const SessionState state = simulation.run([](const SentCall &call) {
            return call.text().find("log 1") == std::string::npos ? upperCase(call)
                                                                  : faultReply(FaultKind::BadRequest);
        });
        QCOMPARE(state.status, SessionStatus::Incomplete);
        QCOMPARE(resultOf(state, 1), upperCased(paragraphs(3, 2)));
    }

    void modelWrittenSummariesComeBeforeTheirReaders()
    {
        Simulation simulation(
            makeJob({paragraphs(4)}, jobSettings("context_management.summary_model=fast-model")));
        const SessionState state = simulation.run([](const SentCall &call) {
            if (call.stage == Stage::Chunk)
                return upperCase(call);
            return call.entry() == 2
                       ? faultReply(FaultKind::BadRequest)
                       : answer(call, "The gist of number " + std::to_string(call.entry()) + ".");
        });
        QCOMPARE(state.status, SessionStatus::Completed);
        QCOMPARE(state.attemptsOf({0, Stage::Summary, 0}).front()->model, u"fast-model"_s);
        const QString last = toQString(std::ranges::find(simulation.calls(), 4, &SentCall::entry)->prompt());
        CW_VERIFY_CONTAINS(last, u"Summary of part 3: The gist of number 3.");
        CW_VERIFY_CONTAINS(
            last, "Summary of part 2: "_L1
                      + toQString(quickSummary(state.job->documentOf({}), chunkOf(state, 1).source())));
    }

    void pausingLetsRequestsFinishAndStartsNone()
    {
        Simulation simulation(makeJob({paragraphs(10)}, jobSettings()));
        simulation.at(500ms, [](Scheduler &scheduler) { scheduler.setPaused(true); });
        simulation.at(1min, [](Scheduler &scheduler) { scheduler.setPaused(false); });
        QCOMPARE(simulation.run(upperCase).status, SessionStatus::Completed);
        QCOMPARE(simulation.calls().size(), 10U);
        QVERIFY(simulation.calls()[5].time >= 1min);
    }

    void cancellingKeepsWhatHasArrived()
    {
        Simulation simulation(makeJob({paragraphs(10)}, jobSettings()));
        simulation.at(1500ms, [](Scheduler &scheduler) { scheduler.cancel(); });
        const SessionState cancelled = simulation.run(upperCase);
        QCOMPARE(cancelled.status, SessionStatus::Cancelled);
        QVERIFY(simulation.elapsed() < 1600ms);
        QCOMPARE(std::ranges::count(cancelled.attempts, Outcome::Abandoned, &Attempt::outcome), 5);
        QCOMPARE(resultOf(simulation.run(upperCase)), upperCased(paragraphs(10)));
        QCOMPARE(simulation.calls().size(), 15U);
    }

    void whiteSpaceIsNeverSent()
    {
        const std::string text =
            paragraphs(1) + std::string(20'000, ' ') + std::string(5000, '\n') + paragraphs(1, 2);
        Simulation simulation(
            makeJob({text}, jobSettings("chunking.size_unit=characters chunking.size=600")));
        const SessionState state = simulation.run(upperCase);
        QCOMPARE(resultOf(state), upperCased(text));
        QCOMPARE(chunkOf(state, 5).state, StepState::Skipped);
        QVERIFY(std::ranges::none_of(simulation.calls(), isBlank, &SentCall::text));
    }

    void everyNoteTakesPartInTheSummary()
    {
        Simulation simulation(
            makeJob({paragraphs(60)}, jobSettings("task.kind=summarize model.context_window=1000")));
        const SessionState state = simulation.run(note);
        QCOMPARE(state.status, SessionStatus::Completed);
        QVERIFY(finalSummary(state.plan, 0)->round > 1);
        std::string merged;
        for (const SentCall &call : simulation.calls()) {
            merged += call.stage == Stage::Merge ? call.text() : "";
            QVERIFY(call.request.promptTokens + call.request.outputLimit <= Tokens(1000));
        }
        for (int number = 1; number < std::ssize(simulation.calls()); ++number)
            CW_VERIFY_CONTAINS(toQString(merged), u"Call %1 tells"_s.arg(number));
        CW_VERIFY_CONTAINS(toQString(merged), u"[chunk 60]");
        QCOMPARE(resultOf(state), note(simulation.calls().back()).text + " [unsupported]\n");
    }

    void notesThatDoNotShrinkEndInBoundedRounds()
    {
        Simulation simulation(
            makeJob({paragraphs(8)}, jobSettings("task.kind=summarize model.context_window=800")));
        const SessionState state =
            simulation.run([](const SentCall &call) { return answer(call, call.text()); });
        QVERIFY(simulation.calls().size() < 20);
        QCOMPARE(finalSummary(state.plan, 0)->state, StepState::Flagged);
        for (int entry = 1; entry <= 8; ++entry)
            CW_VERIFY_CONTAINS(toQString(resultOf(state)), u"Entry %1 "_s.arg(entry));
    }

    void aMergeThatIsTooLongIsSplit()
    {
        Simulation simulation(makeJob({paragraphs(8)}, jobSettings("task.kind=summarize")));
        const SessionState state = simulation.run([](const SentCall &call) {
            return call.request.passages.size() > 4 ? faultReply(FaultKind::PromptTooLong) : note(call);
        });
        QCOMPARE(finalSummary(state.plan, 0)->state, StepState::Done);
        QCOMPARE(finalSummary(state.plan, 0)->round, 2);
    }
};

CW_REGISTER_TEST(SchedulingTest)

} // namespace cw::test

#include "scheduling_test.moc"

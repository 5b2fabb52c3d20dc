#include "core/monitoring/progress.h"
#include "tests/support/runs/simulation.h"
#include "tests/support/testing.h"

namespace cw::test {

using namespace std::chrono_literals;

class BatchRunTest : public QObject
{
    Q_OBJECT

    static Job batchJob(int chunks, const std::string &assignments = {})
    {
        return makeJob({paragraphs(chunks)}, jobSettings("execution.batch=true " + assignments));
    }

    static std::vector<std::size_t> sizesOf(Simulation &simulation)
    {
        std::vector<std::size_t> sizes;
        for (const SimulatedBatches::Batch &batch : simulation.batches().batches())
            sizes.push_back(batch.items.size());
        return sizes;
    }

    using Sizes = std::vector<std::size_t>;

    static constexpr auto asMap = "task.kind=map task.instruction=List";
    static constexpr auto doubtful = "Unable to process the dates, but the boats came in.";

private slots:
    void chunksAreSharedOutByTheSizeLimit()
    {
        Simulation simulation(batchJob(25));
        simulation.batches().sizeLimits.items = 10;
        QCOMPARE(resultOf(simulation.run(upperCase)), upperCased(paragraphs(25)));
        QCOMPARE(sizesOf(simulation), (Sizes{10, 10, 5}));
        QVERIFY2(simulation.elapsed() < 25min, "they wait side by side");
    }

    void manyRepairsGoInAFurtherBatch()
    {
        Simulation simulation(batchJob(30));
        const SessionState state = simulation.run(
            [](const SentCall &call) { return call.number <= 12 ? answer(call, "") : upperCase(call); });
        QCOMPARE(resultOf(state), upperCased(paragraphs(30)));
        QCOMPARE(sizesOf(simulation), (Sizes{30, 12}));
    }

    void aQuitBetweenRoundsKeepsTheAdviceAndTheDoubtfulAnswer()
    {
        const auto doubtfulThenEmpty = [](const SentCall &call) {
            return answer(call, call.number <= 12 ? doubtful : "");
        };
        Simulation unbroken(batchJob(12, asMap));
        const SessionState expected = unbroken.run(doubtfulThenEmpty);
        QVERIFY(expected.isAnswered());
        QVERIFY(sizesOf(unbroken).size() > 1);

        Simulation simulation(batchJob(12, asMap));
        SessionState state;
        for (std::size_t quits = 0;
             quits < 2 * sizesOf(unbroken).size() && (quits == 0 || !state.isAnswered()); ++quits) {
            simulation.crashAt(15min);
            state = simulation.run(doubtfulThenEmpty);
        }
        QCOMPARE(resultOf(state), resultOf(expected));
        QCOMPARE(chunkOf(state, 0).segments[0].findings.size(),
                 chunkOf(expected, 0).segments[0].findings.size());
        QCOMPARE(sizesOf(simulation), sizesOf(unbroken));
        QCOMPARE(state.attempts.back().adjustment, expected.attempts.back().adjustment);
    }

    void aRepairThatWaitsForTheNextRoundKeepsItsAdvice()
    {
        Simulation simulation(batchJob(12, asMap));
        const auto script = [&simulation](const SentCall &call) {
            simulation.batches().fateOfOrder = [] { return SimulatedBatches::Order::Refused; };
            return call.number <= 12 ? answer(call, doubtful) : upperCase(call);
        };
        QCOMPARE(simulation.run(script).batched(), 0);
        QVERIFY(simulation.run(script, "execution.batch=false").isComplete());
        CW_VERIFY_CONTAINS(toQString(simulation.calls().back().prompt()), u"was an error message");
    }

    void resultsThatCannotBeReadAreGivenUpOnlyByACancel()
    {
        Simulation simulation(batchJob(12));
        simulation.batches().garblesResults = true;
        const SessionState stuck = simulation.run(upperCase);
        CW_VERIFY_CONTAINS(stuck.stopReason, u"or cancel it");
        QCOMPARE(stuck.batched(), 12);
        QVERIFY2(simulation.elapsed() < 23min, "it is not waited out as an outage is");

        simulation.at(0ms, &Scheduler::cancel);
        QCOMPARE(simulation.run(upperCase).batched(), 0);
        QVERIFY(!simulation.batches().batches().front().isDiscarded);
        QVERIFY(simulation.run(upperCase, "execution.batch=false").isComplete());
        QCOMPARE(simulation.calls().size(), 13U);
    }

    void aFewMergesGoAtOnce()
    {
        Simulation simulation(batchJob(12, "task.kind=summarize"));
        QVERIFY(
            simulation.run([](const SentCall &call) { return answer(call, "Boats came in."); }).isAnswered());
        QCOMPARE(sizesOf(simulation), Sizes{12});
        QCOMPARE(simulation.calls().back().stage, Stage::Merge);
        QVERIFY(!simulation.calls().back().isInBatch);
    }

    void theCapHoldsForWhatIsSubmitted()
    {
        Simulation simulation(batchJob(40, "budget.max_cost_usd=0.005"));
        const SessionState state = simulation.run([](const SentCall &call) {
            Reply reply = upperCase(call);
            reply.usage->output = call.request.outputLimit;
            return reply;
        });
        CW_VERIFY_CONTAINS(state.stopReason, u"budget");
        const Money spent = progressOf(state, {}).ledger.cost;
        QVERIFY(spent <= fromDollars(0.005) && spent > fromDollars(0.004));
    }

    void aCrashAtAnyMomentBuysEachChunkOnce()
    {
        for (const Millis moment : {0ms, 2ms, 10ms, 50ms, 200ms, 2000ms, Millis(10min), Millis(21min)}) {
            Simulation simulation(batchJob(12));
            simulation.crashAt(moment);
            simulation.run(upperCase);
            QCOMPARE(resultOf(simulation.run(upperCase)), upperCased(paragraphs(12)));
            QCOMPARE(sizesOf(simulation), Sizes{12});
        }
    }

    void anOrderThatNeverArrivedIsSentAgain()
    {
        Simulation simulation(batchJob(12));
        simulation.batches().fateOfOrder = [orders = 0]() mutable {
            return ++orders == 1 ? SimulatedBatches::Order::NeverArrives : SimulatedBatches::Order::Taken;
        };
        const SessionState state = simulation.run(upperCase);
        QCOMPARE(resultOf(state), upperCased(paragraphs(12)));
        const Usage bill = simulation.batches().bill();
        QCOMPARE(progressOf(state, {}).ledger.cost,
                 fromDollars((bill.input + bill.output * 2).toDouble() / 2e6));
    }

    void roundsGrowAgainAfterASpellOfRefusals()
    {
        Simulation simulation(batchJob(60));
        simulation.batches().fateOfOrder = [orders = 0]() mutable {
            return ++orders <= 5 ? SimulatedBatches::Order::Refused : SimulatedBatches::Order::Taken;
        };
        QVERIFY(simulation.run(upperCase).isComplete());
        QCOMPARE(sizesOf(simulation), (Sizes{3, 6, 12, 24, 15}));
    }

    void anOutageLeavesTheBatchForAResume()
    {
        Simulation simulation(batchJob(12));
        simulation.batches().isDown = [] { return true; };
        QCOMPARE(simulation.run(upperCase).batched(), 12);
        simulation.batches().isDown = [] { return false; };
        QVERIFY(simulation.run(upperCase).isComplete());
        QCOMPARE(sizesOf(simulation), Sizes{12});
    }
};

CW_REGISTER_TEST(BatchRunTest)

} // namespace cw::test

#include "batch_run_test.moc"

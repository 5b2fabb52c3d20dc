#include "core/monitoring/progress.h"
#include "core/project/preparation.h"
#include "core/project/readiness.h"
#include "core/project/run_order.h"
#include "tests/support/runs/simulation.h"
#include "tests/support/testing.h"

namespace cw::test {

using namespace std::chrono_literals;

/// The estimate, the ledger, the cap, and not paying twice.
class MoneyTest : public QObject
{
    Q_OBJECT

    static Money spent(const SessionState &state) { return progressOf(state, {}).ledger.cost; }

private slots:
    void theLedgerHasEveryAttempt()
    {
        Simulation simulation(makeJob({paragraphs(1)}, jobSettings("execution.retry.max_attempts=5")));
        const SessionState state = simulation.run([](const SentCall &call) {
            Reply reply = call.number == 3 ? answer(call, "") : upperCase(call);
            reply.usage = Usage{.input = Tokens(150), .output = Tokens(4100), .reasoning = Tokens(4000)};
            return call.number > 2
                       ? reply
                       : faultReply(call.number == 1 ? FaultKind::ServerError : FaultKind::Interrupted);
        });
        QCOMPARE(state.attempts.size(), 4U);
        QCOMPARE(state.attempts[0].cost, Money());
        QVERIFY(state.attempts[1].usageIsEstimated);
        QCOMPARE(state.attempts[1].cost,
                 fromDollars(simulation.calls()[1].request.promptTokens.toDouble() / 1e6));
        QCOMPARE(spent(state) - *state.attempts[1].cost, fromDollars(2 * (150 + 2 * 4100) / 1e6));
    }

    void theCapHoldsEvenIfEveryAnswerFillsItsLimit()
    {
        Simulation simulation(makeJob({paragraphs(40)}, jobSettings("budget.max_cost_usd=0.01")));
        const auto lavish = [](const SentCall &call) {
            Reply reply = upperCase(call);
            reply.usage->output = call.request.outputLimit;
            return reply;
        };
        const SessionState stopped = simulation.run(lavish);
        QCOMPARE(stopped.status, SessionStatus::Stopped);
        CW_VERIFY_CONTAINS(stopped.stopReason, u"budget");
        QVERIFY(spent(stopped) <= fromDollars(0.01) && spent(stopped) > fromDollars(0.008));
        QCOMPARE(progressOf(stopped, {}).answered, std::ssize(simulation.calls()));

        QCOMPARE(spent(simulation.run(lavish)), spent(stopped));
        QCOMPARE(simulation.run(lavish, "budget.max_cost_usd=1").status, SessionStatus::Completed);
        QCOMPARE(simulation.calls().size(), 40U);
    }

    void theCapHoldsWhereReasoningIsBilledBeyondTheLimit()
    {
        Simulation simulation(makeJob({paragraphs(20)}, jobSettings("budget.max_cost_usd=0.01")));
        const auto thoughtful = [](const SentCall &call) {
            Reply reply = upperCase(call);
            reply.usage->output = Tokens(4100);
            return reply;
        };
        QVERIFY(spent(simulation.run(thoughtful)) <= fromDollars(0.01));
        QVERIFY2(spent(simulation.run(thoughtful)) <= fromDollars(0.01),
                 "a resume remembers what was learnt");
    }

    void anOverrunThatBeginsLatePassesTheCapByOneRequestAtMost()
    {
        for (const int firstOverrun : {2, 5, 17}) {
            for (const Tokens billed : {Tokens(20'000), Tokens(80'000), Tokens(128'000)}) {
                Simulation simulation(
                    makeJob({paragraphs(60)},
                            jobSettings("budget.max_cost_usd=0.6 execution.max_parallel_chunks=8")));
                const SessionState state = simulation.run([=](const SentCall &call) {
                    Reply reply = upperCase(call);
                    reply.usage->output = call.number < firstOverrun ? reply.usage->output : billed;
                    return reply;
                });
                QCOMPARE(state.status, SessionStatus::Stopped);
                QVERIFY(spent(state) - *state.attempts.back().cost <= fromDollars(0.6));
            }
        }
    }

    void farFromTheCapRequestsGoTogether()
    {
        Simulation simulation(
            makeJob({paragraphs(20)}, jobSettings("budget.max_cost_usd=2 execution.max_parallel_chunks=8")));
        QCOMPARE(simulation.run(upperCase).status, SessionStatus::Completed);
        QCOMPARE(simulation.peakConcurrency(), 8);
    }

    void aSmallCapIsFarOffForAModelThatWritesLittle()
    {
        Settings settings = jobSettings("model.name=gpt-4o-mini budget.max_cost_usd=0.2");
        settings.reset(u"model.base_url"_s);
        Simulation simulation(makeJob({paragraphs(12)}, settings));
        QCOMPARE(simulation.run(upperCase).status, SessionStatus::Completed);
        QVERIFY(simulation.peakConcurrency() > 1);
    }

    void aBrokenStreamCountsAgainstTheCapAtItsWorst()
    {
        Simulation simulation(
            makeJob({paragraphs(20)}, jobSettings("budget.max_cost_usd=0.03 model.reasoning_tokens=4000")));
        Money trueBill;
        simulation.run([&trueBill](const SentCall &call) {
            const bool breaks = call.number % 2 == 0;
            const Tokens output = breaks ? call.request.outputLimit : upperCase(call).usage->output;
            trueBill += fromDollars((call.request.promptTokens + output * 2).toDouble() / 1e6);
            return breaks ? faultReply(FaultKind::Timeout) : upperCase(call);
        });
        QVERIFY(trueBill <= fromDollars(0.03));
    }

    void aCataloguedModelDoesNotInheritAnotherModelsPrices()
    {
        QVERIFY(!settingsForResume(jobSettings(), settingsOf("model.name=gpt-6-luna"))
                     .isSet(u"model.price.input"_s));
        QVERIFY(settingsForResume(jobSettings(), settingsOf("budget.max_cost_usd=1"))
                    .isSet(u"model.price.input"_s));
    }

    void appendingTextKeepsTheAnswersOfAFullHistory()
    {
        const Settings settings = jobSettings("context_management.mode=full_history");
        Simulation first(makeJob({paragraphs(5) + "\n"}, settings));
        first.run(upperCase);
        Simulation second(makeJob({paragraphs(6)}, settings), first.store());
        second.run(upperCase);
        QCOMPARE(second.calls().size(), 1U);
    }

    void whatCannotBeDoneIsRefusedBeforeAnyRequest()
    {
        const auto refusal = [](std::string_view settings) {
            return errorOf(Recipe::fromSettings(settingsOf(settings)).and_then(checkRunnable));
        };
        CW_VERIFY_CONTAINS(refusal("model.provider=openai model.name=nameless budget.max_cost_usd=1"),
                           u"unpriced");
        CW_VERIFY_CONTAINS(refusal("task.kind=rewrite"), u"not a language model");
        CW_VERIFY_CONTAINS(refusal("task.target_language=French"), u"not a language model");
        CW_VERIFY_CONTAINS(refusal("model.provider=echo task.preset=translate"), u"needs a language");
        CW_VERIFY_CONTAINS(refusal("task.template=nothing"), u"{{text}}");
        QCOMPARE(refusal("budget.max_cost_usd=0"), QString());
    }

    void theSizeIsLoweredToFit_data()
    {
        QTest::addColumn<QByteArray>("limit");
        QTest::addColumn<QString>("cause");
        QTest::newRow("window") << "model.context_window=2000"_ba << u"context window"_s;
        QTest::newRow("output") << "model.max_output_tokens=1000"_ba << u"output limit"_s;
        QTest::newRow("quota") << "execution.rate_limit.tokens_per_minute=2000"_ba << u"a minute"_s;
    }

    void theSizeIsLoweredToFit()
    {
        QFETCH(QByteArray, limit);
        QFETCH(QString, cause);
        const Job job = makeJob({paragraphs(40)}, jobSettings(viewOf("chunking.size=32000 " + limit)));
        CW_VERIFY_CONTAINS(must(fitChunking(job)).explanation, cause);
        for (const Chunk &chunk : job.documents.front().chunks)
            QVERIFY(chunk.tokens < Tokens(700));
    }

    void theEstimateIsNearTheBill_data()
    {
        QTest::addColumn<QByteArray>("settings");
        QTest::newRow("stateless") << "context_management.mode=stateless"_ba;
        QTest::newRow("rolling summary") << ""_ba;
        QTest::newRow("full history") << "context_management.mode=full_history"_ba;
        QTest::newRow("template") << "task.template={{text}}"_ba;
    }

    void theEstimateIsNearTheBill()
    {
        QFETCH(QByteArray, settings);
        Simulation simulation(
            makeJob({paragraphs(100)}, jobSettings(viewOf("chunking.size=500 " + settings))));
        const SessionState state =
            simulation.run([](const SentCall &call) { return answer(call, call.text()); });
        QCOMPARE(state.estimate.requests, std::ssize(simulation.calls()));
        const double ratio = state.estimate.cost->toDouble() / spent(state).toDouble();
        QVERIFY2(ratio > 0.9 && ratio < 1.1, qPrintable(QString::number(ratio)));
    }

    void theEstimateCorrectsItself()
    {
        Simulation simulation(makeJob({paragraphs(60)}, jobSettings()));
        std::optional<Money> halfway;
        simulation.at(6100ms, [&halfway](Scheduler &scheduler) {
            halfway = progressOf(scheduler.state(), {}).projectedCost;
        });
        const SessionState state = simulation.run([](const SentCall &call) {
            Reply reply = upperCase(call);
            reply.usage->output += Tokens(1000);
            return reply;
        });
        QVERIFY(*state.estimate.cost * 3 < spent(state));
        QVERIFY(std::abs(halfway->toDouble() / spent(state).toDouble() - 1) < 0.05);
    }

    void answersAreReusedOnlyForTheSameQuestion_data()
    {
        QTest::addColumn<QByteArray>("change");
        QTest::addColumn<int>("requests");
        QTest::newRow("nothing") << ""_ba << 0;
        QTest::newRow("how it is run")
            << "execution.max_parallel_chunks=2 budget.max_cost_usd=0 model.price.input=9"_ba << 0;
        QTest::newRow("reuse off") << "storage.reuse_answers=false"_ba << 6;
        QTest::newRow("model") << "model.name=other"_ba << 6;
        QTest::newRow("endpoint") << "model.base_url=http://127.0.0.1:2/v1"_ba << 6;
        QTest::newRow("parameter") << "model.temperature=0.5"_ba << 6;
        QTest::newRow("instruction") << "task.instruction=Shout"_ba << 6;
        QTest::newRow("context") << "context_management.mode=stateless"_ba << 6;
    }

    void answersAreReusedOnlyForTheSameQuestion()
    {
        QFETCH(QByteArray, change);
        QFETCH(int, requests);
        Simulation first(makeJob({paragraphs(6)}, jobSettings()));
        first.run(upperCase);
        Simulation second(makeJob({paragraphs(6)}, jobSettings(viewOf(change))), first.store());
        QCOMPARE(resultOf(second.run(upperCase)), upperCased(paragraphs(6)));
        QCOMPARE(std::ssize(second.calls()), requests);
    }

    void mergesHistoriesAndSummariesAreReusedToo()
    {
        for (const char *settings : {"task.kind=summarize", "context_management.mode=full_history",
                                     "context_management.summary_model=same"}) {
            const auto echo = [](const SentCall &call) { return answer(call, call.text()); };
            Simulation first(makeJob({paragraphs(6)}, jobSettings(settings)));
            const std::string result = resultOf(first.run(echo));
            Simulation second(makeJob({paragraphs(6)}, jobSettings(settings)), first.store());
            QCOMPARE(resultOf(second.run(echo)), result);
            QCOMPARE(second.calls().size(), 0U);
        }
    }

    void halfOfASplitChunkIsReusedElsewhere()
    {
        const Settings settings = jobSettings("chunking.overlap=0 context_management.mode=stateless");
        Simulation first(makeJob({paragraphs(1)}, settings));
        first.run([](const SentCall &call) {
            return call.number == 2
                       ? upperCase(call)
                       : faultReply(call.number == 1 ? FaultKind::PromptTooLong : FaultKind::NoCredit);
        });
        const std::string moved = paragraphs(1, 7) + "\n" + paragraphs(1);
        Simulation second(makeJob({moved}, settings), first.store());
        QCOMPARE(resultOf(second.run(upperCase)), upperCased(moved));
        QCOMPARE(second.calls().size(), 2U);
        QCOMPARE(second.callsFor(1), 1);
    }

    void theSameTextTwiceIsAskedForOnce()
    {
        Simulation simulation(
            makeJob({paragraphs(3), paragraphs(3)}, jobSettings("execution.max_parallel_chunks=6")));
        QCOMPARE(resultOf(simulation.run(upperCase), 1), upperCased(paragraphs(3)));
        QCOMPARE(simulation.calls().size(), 3U);
    }
};

CW_REGISTER_TEST(MoneyTest)

} // namespace cw::test

#include "money_test.moc"

#include "core/monitoring/report.h"
#include "core/store/session_reading.h"
#include "tests/support/runs/simulation.h"
#include "tests/support/testing.h"

#include <nlohmann/json.hpp>

namespace cw::test {

using namespace std::chrono_literals;

/// Faults, bad answers and crashes.
class RecoveryTest : public QObject
{
    Q_OBJECT

    static Simulation::Script failing(int entry, int times, const Simulation::Script &failure)
    {
        return [=, left = std::make_shared<int>(times)](const SentCall &call) {
            return call.entry() == entry && (*left)-- > 0 ? failure(call) : upperCase(call);
        };
    }

    static Simulation::Script always(FaultKind kind)
    {
        return [kind](const SentCall &) { return faultReply(kind); };
    }

    static Reply cutOff(const SentCall &call)
    {
        Reply reply = answer(call, upperCased(call.text().substr(0, call.text().find('.') + 1)));
        reply.stop = StopReason::OutputLimit;
        return reply;
    }

private slots:
    void passingFaultsAreRetriedWithBackoff()
    {
        for (const FaultKind kind : {FaultKind::Timeout, FaultKind::RateLimited, FaultKind::ServerError,
                                     FaultKind::Interrupted, FaultKind::Unreachable}) {
            Simulation simulation(makeJob({paragraphs(1)}, jobSettings()));
            QCOMPARE(resultOf(simulation.run(failing(1, 2, always(kind)))), upperCased(paragraphs(1)));
            const auto &calls = simulation.calls();
            QVERIFY(calls[1].time - calls[0].time >= 1s && calls[1].time - calls[0].time < 1200ms);
            QVERIFY(calls[2].time - calls[1].time >= 2s && calls[2].time - calls[1].time < 2300ms);
        }
    }

    void aBadRequestIsNotRetried()
    {
        Simulation simulation(makeJob({paragraphs(3)}, jobSettings()));
        const SessionState state = simulation.run(failing(2, 9, always(FaultKind::BadRequest)));
        QCOMPARE(simulation.callsFor(2), 1);
        CW_VERIFY_CONTAINS(chunkOf(state, 1).reason(), u"bad_request");
    }

    void aBadKeyOrNoCreditStopsTheRunOnce()
    {
        for (const FaultKind kind : {FaultKind::Unauthorized, FaultKind::NoCredit, FaultKind::BadEndpoint}) {
            Simulation simulation(makeJob({paragraphs(30)}, jobSettings()));
            const SessionState state = simulation.run(always(kind));
            QCOMPARE(state.status, SessionStatus::Stopped);
            QCOMPARE(state.stopReason, faultReply(kind).fault->message);
            QCOMPARE(simulation.calls().size(), 5U);
            QCOMPARE(progressOf(state, {}).failed, 0);
        }
    }

    void anEndpointThatNeverAnswersFailsPromptly()
    {
        for (const FaultKind kind : {FaultKind::Unreachable, FaultKind::ServerError, FaultKind::BadRequest}) {
            Simulation simulation(makeJob({paragraphs(100)}, jobSettings()));
            const SessionState state = simulation.run(always(kind));
            QCOMPARE(state.stopReason, faultReply(kind).fault->message);
            QVERIFY(simulation.elapsed() < 5s);
            QVERIFY(simulation.calls().size() <= 30);
        }
    }

    void aResumedChainGetsPastItsBadChunks()
    {
        Simulation simulation(makeJob({paragraphs(12)}, jobSettings("context_management.mode=full_history")));
        const auto script = [](const SentCall &call) {
            return call.entry() <= 8 && call.entry() % 2 == 0 ? faultReply(FaultKind::ServerError)
                                                              : upperCase(call);
        };
        simulation.run([&](const SentCall &call) {
            return call.entry() == 9 ? faultReply(FaultKind::NoCredit) : script(call);
        });
        QCOMPARE(progressOf(simulation.run(script), {}).answered, 8);
    }

    void anOutageIsWaitedOut()
    {
        for (const char *settings :
             {"", "execution.mode=sequential", "context_management.mode=full_history"}) {
            Simulation simulation(makeJob({paragraphs(20)}, jobSettings(settings)));
            const auto isDown = [](const SentCall &call) { return call.time > 1500ms && call.time < 3min; };
            const SessionState state = simulation.run([&](const SentCall &call) {
                return isDown(call) ? faultReply(FaultKind::ServerError) : upperCase(call);
            });
            QCOMPARE(resultOf(state), upperCased(paragraphs(20)));
            QVERIFY(std::ranges::count_if(simulation.calls(), isDown) < 20);
        }
    }

    void anOutageWithNoEndStopsTheRunResumably()
    {
        Simulation simulation(
            makeJob({paragraphs(20)}, jobSettings("execution.circuit_breaker.give_up_after_ms=100000")));
        const SessionState state = simulation.run([](const SentCall &call) {
            return call.number > 6 ? faultReply(FaultKind::Unreachable) : upperCase(call);
        });
        QCOMPARE(state.status, SessionStatus::Stopped);
        QVERIFY(simulation.elapsed() > 100s && simulation.elapsed() < 170s);
        QCOMPARE(resultOf(simulation.run(upperCase)), upperCased(paragraphs(20)));
    }

    void chunksThatAlwaysFailAreNoOutage()
    {
        Simulation simulation(makeJob({paragraphs(12)}, jobSettings()));
        const SessionState state = simulation.run([](const SentCall &call) {
            return call.entry() % 3 == 0 ? faultReply(FaultKind::ServerError) : upperCase(call);
        });
        QCOMPARE(progressOf(state, {}).failed, 4);
        QCOMPARE(simulation.callsFor(3), 3);
        QVERIFY(simulation.elapsed() < 10s);
    }

    void overloadAndRefusalStayVisibleUntilAnotherModelAnswers()
    {
        Simulation simulation(makeJob({paragraphs(6)}, jobSettings()));
        const auto overloaded = failing(2, 4, always(FaultKind::ServerError));
        const SessionState first = simulation.run([&](const SentCall &call) {
            Reply refusal = answer(call, "I'm sorry, I can't help with that.");
            refusal.stop = StopReason::Refused;
            return call.entry() == 5 ? refusal : overloaded(call);
        });
        QCOMPARE(first.status, SessionStatus::Incomplete);
        QCOMPARE(assemble(*first.job, first.plan, 0).gaps, (std::vector{1, 4}));
        const QString partial = toQString(resultOf(first));
        CW_VERIFY_CONTAINS(partial, u"[Missing: chunk 2");
        QVERIFY(!partial.contains(u"Entry") && !partial.contains(u"sorry") && !partial.contains(u"server"));

        const std::size_t sent = simulation.calls().size();
        const SessionState second = simulation.run(upperCase, "model.name=other-model");
        QCOMPARE(resultOf(second), upperCased(paragraphs(6)));
        QCOMPARE(simulation.calls().size(), sent + 2);
        QCOMPARE(integerAt(costReport(second), "model_breakdown/other-model/chunks"), 2);
    }

    void aCutOffAnswerOrTooLongPromptSplitsTheChunk()
    {
        for (const auto &failure : {Simulation::Script(cutOff), always(FaultKind::PromptTooLong)}) {
            Simulation simulation(makeJob({paragraphs(8)}, jobSettings("chunking.size=400")));
            const SessionState state = simulation.run([&](const SentCall &call) {
                return call.text().size() > 250 ? failure(call) : upperCase(call);
            });
            QCOMPARE(resultOf(state), upperCased(paragraphs(8)));
            QCOMPARE(stringAt(sessionReport(state, {}), "chunks/0/retry/adjustment"), "reduced_chunk_size");
        }
    }

    void splittingIsBounded()
    {
        Simulation simulation(makeJob({paragraphs(30)}, jobSettings("chunking.size=4000")));
        const SessionState state = simulation.run(cutOff);
        QCOMPARE(chunkOf(state, 0).state, StepState::Failed);
        QCOMPARE(simulation.calls().size(), 6U + 3U);
    }

    void reasoningThatTakesTheRoomRaisesTheLimit()
    {
        Simulation simulation(makeJob({paragraphs(1)}, jobSettings()));
        const SessionState state = simulation.run([](const SentCall &call) {
            Reply thought = answer(call, "");
            thought.stop = StopReason::OutputLimit;
            return call.request.outputLimit < Tokens(1000) ? thought : upperCase(call);
        });
        QCOMPARE(resultOf(state), upperCased(paragraphs(1)));
    }

    void contextGoesBeforeTheChunkIsSplit()
    {
        Simulation simulation(makeJob({paragraphs(20)}, jobSettings("context_management.mode=full_history")));
        const SessionState state = simulation.run([](const SentCall &call) {
            return call.request.promptTokens > Tokens(1000) ? faultReply(FaultKind::PromptTooLong)
                                                            : upperCase(call);
        });
        QCOMPARE(resultOf(state), upperCased(paragraphs(20)));
        QCOMPARE(progressOf(state, {}).splits, 0);
        QVERIFY(simulation.calls().size() <= 22);
    }

    void aSmallerModelOnResumeSplitsWithoutPaying()
    {
        Simulation simulation(makeJob({paragraphs(20)}, jobSettings("chunking.size=2000")));
        const SessionState state = simulation.run(upperCase, "model.context_window=900");
        QCOMPARE(resultOf(state), upperCased(paragraphs(20)));
        QVERIFY(std::ranges::all_of(
            state.attempts, [](const Attempt &attempt) { return attempt.outcome == Outcome::Accepted; }));
    }

    void aMissingParagraphIsNamedAndAskedForAgain()
    {
        const auto withoutFirst = [](const SentCall &call) {
            return answer(call, call.text().substr(call.text().find("Entry 2")));
        };
        Simulation mended(makeJob({paragraphs(5)}, jobSettings("chunking.size=1000")));
        QCOMPARE(resultOf(mended.run(failing(5, 1, withoutFirst))), upperCased(paragraphs(5)));
        CW_VERIFY_CONTAINS(toQString(mended.calls().back().prompt()).section(u"<report>"_s, 1), u"Entry 1");
    }

    void aParagraphThatStaysMissingIsAGapOfItsOwn()
    {
        const QStringList all = toQString(paragraphs(5)).split("\n\n"_L1);
        Simulation simulation(makeJob({paragraphs(5)}, jobSettings("chunking.size=1000")));
        const SessionState state = simulation.run([&all](const SentCall &call) {
            return answer(call,
                          toQString(call.text()).remove(all[2] + "\n\n"_L1).remove(all[2]).toStdString());
        });
        QCOMPARE(state.status, SessionStatus::Incomplete);
        QCOMPARE(toQString(resultOf(state)),
                 all.join("\n\n"_L1).replace(all[2], u"[Missing: a part of chunk 1 has no answer]"_s));

        const std::size_t sent = simulation.calls().size();
        QCOMPARE(resultOf(simulation.run([](const SentCall &call) { return answer(call, call.text()); })),
                 paragraphs(5));
        QCOMPARE(simulation.calls().size(), sent + 1);
    }

    void aParagraphThatIsLostOnlyAmongOthersIsSentAlone()
    {
        Simulation simulation(makeJob({paragraphs(5)}, jobSettings("chunking.size=1000")));
        const SessionState state = simulation.run([](const SentCall &call) {
            const std::size_t second = call.text().find("Entry 2");
            return answer(call, call.text().substr(second == std::string::npos ? 0 : second));
        });
        QCOMPARE(state.status, SessionStatus::Completed);
        QCOMPARE(resultOf(state), paragraphs(5));
    }

    void aTaskThatShortensEveryChunkIsSoonTakenAsUsual()
    {
        Simulation simulation(makeJob({paragraphs(12)}, jobSettings("execution.mode=sequential")));
        const SessionState state = simulation.run([](const SentCall &call) {
            return answer(call, call.text().substr(0, call.text().find('.', 40) + 1));
        });
        QCOMPARE(chunkOf(state, 11).state, StepState::Done);
        QCOMPARE(simulation.callsFor(12), 1);
    }

    void anEmptyAnswerFailsAfterItsAttempts()
    {
        Simulation simulation(makeJob({paragraphs(2)}, jobSettings()));
        const SessionState state =
            simulation.run(failing(2, 9, [](const SentCall &call) { return answer(call, " \n"); }));
        QCOMPARE(chunkOf(state, 1).state, StepState::Failed);
        QCOMPARE(simulation.callsFor(2), 3);
    }

    void aBadSeamIsRetriedWithMoreContext()
    {
        Simulation simulation(makeJob({paragraphs(3)}, jobSettings("execution.mode=sequential")));
        const auto repeatsLast = [&simulation](const SentCall &call) {
            return answer(call, upperCased(simulation.calls()[1].text()));
        };
        const SessionState state = simulation.run(failing(3, 1, repeatsLast));
        QCOMPARE(resultOf(state), upperCased(paragraphs(3)));
        QCOMPARE(stringAt(sessionReport(state, {}), "chunks/2/retry/adjustment"), "enhanced_context");
        CW_VERIFY_CONTAINS(toQString(simulation.calls().back().prompt()), u"Your answer to the text before");
    }

    void chatterIsRemovedAndTheRawReplyKept()
    {
        const std::string greeting = "Sure! Here is the rewritten text:\n\n";
        Simulation simulation(makeJob({paragraphs(1)}, jobSettings()));
        const SessionState state =
            simulation.run([&](const SentCall &call) { return answer(call, greeting + call.text()); });
        QCOMPARE(resultOf(state), paragraphs(1));
        Database &database = *simulation.store()->database;
        QVERIFY(must(database.transact(Access::Read, [&] {
                    return loadTranscript(database, state.id, 0);
                })).reply.starts_with(greeting));
    }

    void aCrashLosesOnlyWhatWasInFlight()
    {
        Simulation simulation(makeJob(
            {paragraphs(30)}, jobSettings("execution.max_parallel_chunks=1 task.target_language=English")));
        simulation.crashAt(16'900ms);
        const SessionState crashed = simulation.run(upperCase);
        QCOMPARE(crashed.status, SessionStatus::Interrupted);
        const Attempt &lost = crashed.attempts.back();
        QCOMPARE(lost.outcome, Outcome::Abandoned);
        QVERIFY2(lost.usageIsEstimated && lost.usage.output > Tokens(10),
                 "the partial stream was saved and is billed");

        QCOMPARE(resultOf(simulation.run(upperCase)), upperCased(paragraphs(30)));
        QCOMPARE(simulation.calls().size(), 31U);
        CW_VERIFY_CONTAINS(toQString(simulation.calls().back().request.system), u"English");
    }

    void aFullDiskStopsTheRunAndAnnouncesNothingUnstored()
    {
        Simulation simulation(makeJob({paragraphs(20)}, jobSettings()));
        simulation.fillDiskAt(1200ms);
        const SessionState stored = simulation.run(upperCase);
        QCOMPARE(simulation.announced().status, SessionStatus::Error);
        QCOMPARE(progressOf(simulation.announced(), {}).answered, progressOf(stored, {}).answered);
        QCOMPARE(simulation.calls().size(), 10U);
        QCOMPARE(resultOf(simulation.run(upperCase)), upperCased(paragraphs(20)));
    }

    void aRerunThatFailsKeepsTheOldAnswer()
    {
        Simulation simulation(makeJob({paragraphs(3)}, jobSettings()));
        simulation.run(upperCase);
        const RunScope second{{{0, Stage::Chunk, 1}}, RunScope::Mode::AgainInHalves};
        const SessionState state = simulation.run(
            [](const SentCall &call) {
                return call.entry() == 2 ? answer(call, call.text()) : faultReply(FaultKind::BadRequest);
            },
            {}, second);
        QCOMPARE(resultOf(state), upperCased(paragraphs(3)));
        QCOMPARE(resultOf(simulation.announced()), upperCased(paragraphs(3)));
        CW_VERIFY_CONTAINS(state.stopReason, u"earlier answer was kept");
    }
};

CW_REGISTER_TEST(RecoveryTest)

} // namespace cw::test

#include "recovery_test.moc"

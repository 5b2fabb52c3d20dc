#include "tests/queue/queued_run.h"

#include <csignal>

namespace cw::test {

using namespace std::chrono_literals;

/// Workers that are missing, broken or stuck.
class WorkerFaultsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { CW_SKIP_WITHOUT_NATS(); }

    void noWorkerForTheModelIsSaidWithThoseThatAreThere()
    {
        const TestBroker broker;
        const ModelServer server(shout);
        const WorkerProcess warm(broker, server, "ann", 1, {u"model.temperature=0.5"_s});
        QueuedRun run(broker.address(), prose(5));
        run.start();
        QCOMPARE(run.finish(), 3);
        CW_VERIFY_CONTAINS(run.messages(), u"serves “test-model”, only “test-model, temperature 0.5”"_s);
        QCOMPARE(server.record().scripted, 0);

        run.resume("--set model.temperature=0.5");
        QVERIFY2(run.finish() == 0, qPrintable(run.messages()));
        QVERIFY(run.isExact());
    }

    void oneBrokenWorkerCostsNoChunkAnAttempt_data()
    {
        QTest::addColumn<int>("status");
        QTest::newRow("a bad key") << 401;
        QTest::newRow("its own rate limit") << 429;
        QTest::newRow("a failing server") << 500;
    }

    void oneBrokenWorkerCostsNoChunkAnAttempt()
    {
        QFETCH(int, status);
        const TestBroker broker;
        const ModelServer sound(shoutingAfter(50ms));
        const ModelServer failing(
            [status](const SeenRequest &) { return Response{.text = "No.", .status = status}; });
        const WorkerProcess ann(broker, sound, "ann", 2);
        WorkerProcess bob(broker, failing, "bob", 2, {u"execution.retry.initial_delay_ms=30000"_s});
        QueuedRun run(broker.address(), prose(30));
        run.start("--set execution.retry.max_attempts=1");
        QVERIFY2(run.finish() == 0, qPrintable(run.messages()));
        QVERIFY(run.isExact());
        QVERIFY(bob.says("Leaving the queue to other workers"));
        QVERIFY(failing.record().scripted <= 2);
        QCOMPARE(run.reported("cost/attempts"), sound.record().scripted + failing.record().scripted);
    }

    void aBadKeyOnEveryWorkerStopsTheRun()
    {
        const TestBroker broker;
        const ModelServer server(shout, {.key = "the-right-key"});
        const WorkerProcess ann(broker, server, "ann", 1);
        QueuedRun run(broker.address(), prose(30));
        run.start();
        QCOMPARE(run.finish(), 3);
        CW_VERIFY_CONTAINS(run.messages(), u"On the worker “ann”: "_s);
        QCOMPARE(run.reported("progress/chunks_failed"), 0);
    }

    void theLateAnswerOfAWorkerThatStoodStillIsNotStored()
    {
        const TestBroker broker;
        const ModelServer late([](const SeenRequest &request) {
            return request.number == 1 ? Response{.text = "LATE " + shout(request).text, .latency = 2s}
                                       : shout(request);
        });
        WorkerProcess ann(broker, late, "ann", 1);
        QueuedRun run(broker.address(), prose(1));
        run.start("--verbose --set chunking.size=2000 --set execution.worker.lost_after_ms=3000");
        QVERIFY(receives(late, 1));
        ann.send(SIGSTOP);
        QVERIFY(run.says("gave no sign of life"));
        QVERIFY(run.says("No worker at"));
        ann.send(SIGCONT);
        QVERIFY2(run.finish() == 0, qPrintable(run.messages()));
        QVERIFY(run.isExact());
        QCOMPARE(late.record().scripted, 2);
        QCOMPARE(run.reported("cost/attempts"), 2);
    }

    void noWorkerIsBlamedWhileTheBrokerStandsStill()
    {
        const TestBroker broker;
        const ModelServer server(shoutingAfter(1s));
        const WorkerProcess ann(broker, server, "ann", 1);
        QueuedRun run(broker.address(), prose(1));
        run.start("--set chunking.size=2000 --set execution.worker.lost_after_ms=4000");
        QVERIFY(receives(server, 1));
        kill(static_cast<pid_t>(broker.processId()), SIGSTOP);
        QTest::qWait(6000);
        kill(static_cast<pid_t>(broker.processId()), SIGCONT);
        QVERIFY2(run.finish() == 0, qPrintable(run.messages()));
        QCOMPARE(run.reported("cost/attempts"), 1);
    }

    void aBrokerThatStaysAwayStopsTheRun()
    {
        TestBroker broker;
        const ModelServer server(hangingInStream);
        const WorkerProcess ann(broker, server, "ann", 1);
        QueuedRun run(broker.address(), prose(20));
        run.start("--set execution.circuit_breaker.give_up_after_ms=1000");
        QVERIFY(receives(server, 1));
        broker.kill();
        QCOMPARE(run.finish(), 3);
        CW_VERIFY_CONTAINS(run.messages(), "The broker has been away for"_L1);
        QCOMPARE(run.reported("cost/attempts_without_usage"), 1);
    }

    void aMessageThatIsTooLargeNamesTheLimit()
    {
        const TestBroker broker("max_payload: 8192");
        const ModelServer server([](const SeenRequest &) { return Response{.text = prose(40)}; });
        const WorkerProcess ann(broker, server, "ann", 1);
        QueuedRun request(broker.address(), prose(40));
        request.start("--set chunking.size=20000");
        QCOMPARE(request.finish(), 3);
        CW_VERIFY_CONTAINS(request.messages(),
                           u"The request is larger than the broker’s limit of 8,192 bytes"_s);
        QCOMPARE(server.record().scripted, 0);

        QueuedRun answer(broker.address(), prose(1));
        answer.start("--set chunking.size=2000 --set model.reasoning_tokens=20000 --set "
                     "quality.validation_enabled=false");
        QCOMPARE(answer.finish(), 3);
        CW_VERIFY_CONTAINS(answer.messages(),
                           u"The answer is larger than the broker’s limit of 8,192 bytes"_s);
        QCOMPARE(answer.reported("cost/total_tokens/total"),
                 (server.record().bill.prompt() + server.record().bill.output).count());
    }
};

CW_REGISTER_TEST(WorkerFaultsTest)

} // namespace cw::test

#include "worker_faults_test.moc"

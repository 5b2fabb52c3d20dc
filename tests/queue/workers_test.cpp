#include "tests/queue/queued_run.h"

#include <csignal>

namespace cw::test {

using namespace std::chrono_literals;

/// Runs through a real broker and real workers.
class WorkersTest : public QObject
{
    Q_OBJECT

    static std::string novel()
    {
        if (const auto path = externalDocument(u"txt/moby-dick.txt"_s))
            return readFixture(*path);
        return "\xEF\xBB\xBF"
               + toByteArray(prose(3000)).replace("\n", "\r\n").replace("mill", "Mühle").toStdString();
    }

    static QProcessEnvironment withKey(const char *key)
    {
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"API_KEY_OPENAI"_s, QLatin1StringView(key));
        return environment;
    }

private slots:
    void initTestCase() { CW_SKIP_WITHOUT_NATS(); }

    void aNovelOutlivesAWorkerAndTheBroker()
    {
        TestBroker broker;
        const ModelServer first(shoutingAfter(100ms), {.key = "key-of-ann"});
        const ModelServer second(shoutingAfter(100ms), {.key = "key-of-bob"});
        const ModelServer third(
            [](const SeenRequest &request) {
                return request.number > 4 ? hangingInStream(request) : shout(request);
            },
            {.key = "key-of-cy"});
        WorkerProcess ann(broker, first, "ann", 2, {}, withKey("key-of-ann"));
        WorkerProcess bob(broker, second, "bob", 3, {}, withKey("key-of-bob"));
        WorkerProcess cy(broker, third, "cy", 2, {}, withKey("key-of-cy"));
        QueuedRun run(broker.address(), novel());
        run.start("--set chunking.size=2000 --set execution.max_parallel_chunks=10");

        QVERIFY(receives(third, 6));
        cy.send(SIGKILL);
        broker.kill();
        QVERIFY(run.says("The run waits for it."));
        QVERIFY(ann.says("No broker answers"));
        broker.start();
        QVERIFY2(run.finish() == 0, qPrintable(run.messages()));
        QVERIFY(run.isExact());
        CW_VERIFY_CONTAINS(run.messages(), "The broker is back."_L1);

        // The only calls made twice are the two that died with their worker, and the ledger has them.
        const std::int64_t calls =
            first.record().scripted + second.record().scripted + third.record().scripted;
        QCOMPARE(calls, run.reported("progress/chunks_total") + 2);
        QCOMPARE(run.reported("cost/attempts"), calls);
        QCOMPARE(run.reported("cost/attempts_without_usage"), 2);
        QCOMPARE(run.attemptsEndedBy("worker_lost"), 2);
        const std::map<std::string, int> shares{
            {"ann", first.record().scripted}, {"bob", second.record().scripted}, {"cy", 4}};
        QVERIFY(run.chunksByWorker() == shares);
        QVERIFY(first.record().peakConcurrency <= 2);
        QVERIFY(second.record().peakConcurrency <= 3);

        Usage bill;
        for (const ModelServer *server : {&first, &second, &third})
            bill += server->record().bill;
        const Json report = run.cli.readJson("report.json");
        QCOMPARE(fromDollars(*numberAt(report, "cost/total_cost_usd"))
                     - fromDollars(*numberAt(report, "cost/cost_without_usage_usd")),
                 fromDollars((bill.prompt() + bill.output * 2).toDouble() / 1e6));
    }

    void aSlowRequestIsNotRepeated()
    {
        const TestBroker broker;
        const ModelServer server(shoutingAfter(7s));
        WorkerProcess ann(broker, server, "ann", 1);
        WorkerProcess bob(broker, server, "bob", 1);
        QueuedRun run(broker.address(), prose(1));
        run.start("--set chunking.size=2000 --set execution.worker.lost_after_ms=4000");
        QVERIFY2(run.finish() == 0, qPrintable(run.messages()));
        QVERIFY(run.isExact());
        QCOMPARE(server.record().scripted, 1);
        QCOMPARE(run.reported("cost/attempts"), 1);
    }

    void aWorkerFinishesItsWorkOnSigterm()
    {
        const TestBroker broker;
        const ModelServer slow(shoutingAfter(2s));
        const ModelServer quick(shout);
        WorkerProcess leaver(broker, slow, "leaver", 2);
        QueuedRun run(broker.address(), prose(20));
        run.start();
        QVERIFY(receives(slow, 2));
        leaver.send(SIGTERM);
        QCOMPARE(leaver.exitStatus(), 0);

        const WorkerProcess successor(broker, quick, "successor", 2);
        QVERIFY2(run.finish() == 0, qPrintable(run.messages()));
        QVERIFY(run.isExact());
        QCOMPARE(run.chunksByWorker().at("leaver"), slow.record().scripted);
        QCOMPARE(run.reported("cost/attempts"), run.reported("progress/chunks_total"));
    }

    void aCancelEndsTheCallsOfTheWorkers()
    {
        const TestBroker broker;
        ModelServer server(hangingInStream);
        const WorkerProcess worker(broker, server, "ann", 2);
        QueuedRun run(broker.address(), prose(20));
        run.start();
        QVERIFY(receives(server, 2));
        run.send(SIGINT);
        QCOMPARE(run.finish(), 3);
        QVERIFY(eventually([&] { return server.record().inFlight == 0; }));
        QCOMPARE(server.record().scripted, 2);
        QCOMPARE(run.reported("cost/attempts_without_usage"), 2);

        // The same session goes on without the queue.
        server.setScript(shout);
        run.resume("--set execution.queue= --set model.base_url="
                   + server.address(Protocol::OpenAi).toStdString());
        QVERIFY2(run.finish() == 0, qPrintable(run.messages()));
        QVERIFY(run.isExact());
        QCOMPARE(run.chunksByWorker().count("ann"), 0);
    }

    void theOffersOfARunThatDiedAreNotPaidFor()
    {
        const TestBroker broker;
        const ModelServer stuck(hangingInStream);
        const ModelServer server(shout);
        QueuedRun run(broker.address(), prose(20));
        {
            const WorkerProcess worker(broker, stuck, "ann", 1);
            run.start();
            QVERIFY(receives(stuck, 1));
            run.send(SIGKILL);
            run.finish();
        }
        const WorkerProcess worker(broker, server, "bob", 2);
        run.resume();
        QVERIFY2(run.finish() == 0, qPrintable(run.messages()));
        QVERIFY(run.isExact());
        QCOMPARE(server.record().scripted, run.reported("progress/chunks_total"));
    }

    void theCapHolds()
    {
        const TestBroker broker;
        const ModelServer server(shout);
        const WorkerProcess worker(broker, server, "ann", 4);
        QueuedRun run(broker.address(), prose(100));
        run.start("--set budget.max_cost_usd=0.005");
        QCOMPARE(run.finish(), 3);
        CW_VERIFY_CONTAINS(run.messages(), "The budget"_L1);
        const Usage bill = server.record().bill;
        QVERIFY(bill.output > Tokens(0));
        QVERIFY((bill.prompt() + bill.output * 2).toDouble() / 1e6 <= 0.005);
    }

    void runsShareWorkersAndSummariesGoToTheirOwnModel()
    {
        const TestBroker broker;
        const ModelServer large([](SeenRequest request) {
            request.user.erase(0, request.user.find('|') + 1);
            return shoutingAfter(20ms)(request);
        });
        const ModelServer small([](const SeenRequest &) {
            return Response{.text = "The miller tells of the river and the town."};
        });
        const WorkerProcess ann(broker, large, "ann", 8);
        const WorkerProcess bob(broker, small, "bob", 2, {u"model.name=org/small.v2:8b"_s});
        QueuedRun one(broker.address(), prose(30, 1));
        QueuedRun other(broker.address(), prose(30, 2));
        one.start("--set task.template={{context}}|{{text}} --set "
                  "context_management.summary_model=org/small.v2:8b");
        other.start();
        for (QueuedRun *run : {&one, &other}) {
            QVERIFY2(run->finish() == 0, qPrintable(run->messages()));
            QVERIFY(run->isExact());
        }
        QCOMPARE(large.record().scripted,
                 one.reported("progress/chunks_total") + other.reported("progress/chunks_total"));
        QCOMPARE(small.record().scripted, one.reported("progress/chunks_total") - 1);
    }
};

CW_REGISTER_TEST(WorkersTest)

} // namespace cw::test

#include "workers_test.moc"

#include "tests/support/broker/worker_process.h"
#include "tests/ui/support/window_driver.h"
#include "ui/run/run_plots.h"

namespace cw::test {

using namespace std::chrono_literals;

/// The window as the owner of a run whose requests go to workers.
class QueueViewTest : public QObject
{
    Q_OBJECT

    static Settings queuedRewrite(const TestBroker &broker, const ModelServer &ownModel)
    {
        return rewriteBy(ownModel, {u"chunking.size=200"_s, u"execution.max_parallel_chunks=6"_s,
                                    "execution.queue="_L1 + broker.address()});
    }

    static Response atLeisure(const SeenRequest &request)
    {
        Response response = shout(request);
        response.latency = 100ms;
        return response;
    }

private slots:
    void theRunViewNamesTheWorkers()
    {
        CW_SKIP_WITHOUT_NATS();
        const TestBroker broker;
        const ModelServer first(atLeisure);
        const ModelServer second(atLeisure);
        const WorkerProcess ann(broker, first, "ann", 2);
        const WorkerProcess bob(broker, second, "bob", 2);
        const ModelServer unused(shout);
        const WindowDriver driver(queuedRewrite(broker, unused));
        // A run that looked at its own key would refuse this one.
        std::ignore =
            driver.shared().apiKeys.keep(must(resolveModel(unused.settings(Protocol::OpenAi))), u"no\nkey"_s);
        driver.open(u"book.txt"_s, prose(60));
        driver.run();
        QCOMPARE(driver.session().status, SessionStatus::Completed);
        QCOMPARE(unused.record().connections, 0);

        driver.trigger("showRun");
        const auto &timeline = *driver.window().findChild<ui::Timeline *>();
        const QString shares =
            u"ann: %1; bob: %2"_s.arg(first.record().scripted).arg(second.record().scripted);
        QTRY_VERIFY2(timeline.accessibleDescription().endsWith(shares),
                     qPrintable(timeline.accessibleDescription()));
        QString underPointer;
        for (int x = 0; x < timeline.width(); x += 3) {
            for (int y = 0; y < timeline.height(); y += 3)
                underPointer += timeline.valueAt(QPointF(x, y));
        }
        CW_VERIFY_CONTAINS(underPointer, " on ann: accepted"_L1);
        CW_VERIFY_CONTAINS(underPointer, " on bob: accepted"_L1);
        driver.click("primary");
        QCOMPARE(driver.saveAs(u"out.txt"_s), upperCased(prose(60)));
    }

    void aPauseTakesBackWhatWaitsAndAnOutageIsShown()
    {
        CW_SKIP_WITHOUT_NATS();
        TestBroker broker;
        const ModelServer server([](const SeenRequest &request) {
            Response response = shout(request);
            response.pieceBytes = 40;
            response.mishap = Mishap::HangInStream;
            return response;
        });
        const WorkerProcess ann(broker, server, "ann", 1);
        const WindowDriver driver(queuedRewrite(broker, server));
        driver.open(u"book.txt"_s, prose(60));
        driver.click("primary");
        const ui::Runner &runner = driver.shared().runner;
        QVERIFY(eventually([&] { return runner.state() && !driver.session().liveText.empty(); }));

        broker.kill();
        QVERIFY(eventually([&] { return driver.text("status").contains("waiting for the broker"_L1); }));
        driver.shared().runner.togglePause();
        QVERIFY(eventually([&] { return runner.progress().running == 1; }));
        QCOMPARE(std::ranges::count(driver.session().attempts, Outcome::Abandoned, &Attempt::outcome), 5);
        QCOMPARE(runner.progress().ledger.usage.prompt(), Tokens(0));
    }

    void eachWorkerHasLanesOfItsOwn()
    {
        const auto taken = [](const QString &worker, Millis start, Millis length) {
            return Attempt{
                .runTime = start, .worker = worker, .outcome = Outcome::Accepted, .latency = length};
        };
        const std::vector attempts{taken(u"bob"_s, 0ms, 10ms), taken(u"ann"_s, 5ms, 10ms),
                                   taken(u"ann"_s, 0ms, 10ms), taken(u"ann"_s, 10ms, 10ms), Attempt()};
        const ui::WorkerLanes lanes = ui::lanesByWorker(attempts);
        QVERIFY((lanes.laneOf == std::vector<std::optional<int>>{2, 1, 0, 0, std::nullopt}));
        QCOMPARE(lanes.bands.size(), 2);
        QCOMPARE(lanes.bands.front().requests, 3);
        QVERIFY(ui::lanesByWorker(std::vector{taken({}, 0ms, 10ms)}).bands.empty());
    }
};

CW_REGISTER_TEST(QueueViewTest)

} // namespace cw::test

#include "queue_view_test.moc"

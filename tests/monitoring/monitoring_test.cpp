#include "core/monitoring/event_log.h"
#include "core/monitoring/narration.h"
#include "core/monitoring/report.h"
#include "tests/support/runs/simulation.h"
#include "tests/support/testing.h"

#include <QDir>

#include <nlohmann/json.hpp>

namespace cw::test {

using namespace std::chrono_literals;

class MonitoringTest : public QObject
{
    Q_OBJECT

    /// Four chunks: one done, one done after a fault, one flagged and one failed.
    static SessionState mixedRun(Simulation &simulation)
    {
        return simulation.run([](const SentCall &call) {
            if (call.entry() == 4 || call.number == 2)
                return faultReply(call.entry() == 4 ? FaultKind::BadRequest : FaultKind::ServerError);
            Reply reply = call.entry() == 3 ? answer(call, "54") : upperCase(call);
            reply.usage = Usage{.input = Tokens(1000), .output = Tokens(500)};
            return reply;
        });
    }

private slots:
    void statisticsAreByNearestRank()
    {
        std::vector<Millis> durations;
        for (int value = 200; value > 0; --value)
            durations.emplace_back(2 * value);
        const TimeStatistics statistics = *statisticsOf(durations);
        QCOMPARE((std::array{statistics.minimum, statistics.median, statistics.average, statistics.p95,
                             statistics.p99, statistics.maximum}),
                 (std::array{2ms, 201ms, 201ms, 380ms, 396ms, 400ms}));
        QVERIFY(!statisticsOf({}));
    }

    void theReportSaysWhatBecameOfEachChunk()
    {
        Simulation simulation(makeJob({paragraphs(4)}, jobSettings()));
        const Json report = sessionReport(mixedRun(simulation), {});
        QCOMPARE(stringAt(report, "status"), "incomplete");
        QCOMPARE(numberAt(report, "progress/percentage"), 75.0);
        for (int index = 0; const char *status : {"done", "done", "flagged", "failed"}) {
            const Json &chunk = report.at("chunks").at(index);
            QCOMPARE(stringAt(chunk, "status"), status);
            QCOMPARE(stringAt(chunk, "reason").empty(), index++ < 2);
        }
        QCOMPARE(integerAt(report, "chunks/1/retry/attempt"), 2);
        QCOMPARE(stringAt(report, "chunks/1/retry/previous_attempts/0/retry_reason"), "server_error");

        const auto billed = static_cast<std::int64_t>(simulation.calls().size()) - 2;
        QCOMPARE(integerAt(report, "cost/total_tokens/total"), billed * 1500);
        QCOMPARE(*numberAt(report, "cost/total_cost_usd"), 0.002 * static_cast<double>(billed));
        QCOMPARE(*numberAt(report, "cost/cost_per_1k_tokens"), 0.002 / 1.5);
        QCOMPARE(integerAt(report, "performance/request/median_ms"), 1000);
        QCOMPARE(integerAt(report, "performance/first_token/p95_ms"), 200);
        QVERIFY(integerAt(report, "performance/peak_memory_bytes") > 1 << 20);
    }

    void whatIsNotTrackedIsNotReported()
    {
        Simulation simulation(makeJob(
            {paragraphs(1)}, jobSettings("monitoring.track_costs=false monitoring.track_latency=false "
                                         "monitoring.track_token_usage=false")));
        const Json report = sessionReport(simulation.run(upperCase), {});
        for (const char *path :
             {"cost/total_cost_usd", "cost/total_tokens", "performance", "chunks/0/api/cost_usd",
              "chunks/0/api/latency_ms", "chunks/0/api/tokens_input"})
            QVERIFY2(valueAt(report, path).is_null(), path);
        QCOMPARE(integerAt(report, "cost/attempts"), 1);
    }

    void anUnpricedRunHasNoCost()
    {
        Simulation simulation(makeJob(
            {paragraphs(1)}, settingsOf("task.kind=rewrite model.provider=openai model.name=nameless")));
        const Json cost = costReport(simulation.run(upperCase));
        QVERIFY(valueAt(cost, "total_cost_usd").is_null());
        QCOMPARE(stringAt(cost, "pricing"), "unpriced");
    }

    void theLogKeepsToItsLevelAndHoldsNoText()
    {
        Simulation simulation(makeJob({paragraphs(4)}, jobSettings()));
        const SessionState state = mixedRun(simulation);
        const auto logAt = [&](std::string_view level) {
            const QTemporaryDir folder;
            EventLog log(folder.path(), settingsOf(level));
            for (const RunEvent &event : simulation.events()) {
                for (const EventRecord &record : recordsOf(event, state))
                    log.write(event.time, record);
            }
            const auto files = QDir(folder.filePath(u"logs"_s)).entryInfoList(QDir::Files);
            return files.isEmpty() ? QString() : toQString(readFixture(files.front().filePath()));
        };
        const QString all = logAt("monitoring.log_level=debug");
        for (const QString &line : all.trimmed().split(u'\n'))
            QVERIFY(!stringAt(must(parseJson(line.toStdString())), "timestamp").empty());
        CW_VERIFY_CONTAINS(all, u"attempt_started");
        QVERIFY(!all.contains(u"Entry", Qt::CaseInsensitive) && !all.contains(u"The server said"));
        QCOMPARE(logAt("monitoring.log_level=error").count(u'\n'), 2);
        QCOMPARE(logAt("monitoring.log_level=off"), QString());
    }

    void eventsAreToldInPlainWords()
    {
        Simulation simulation(makeJob({paragraphs(4)}, jobSettings()));
        const SessionState state = mixedRun(simulation);
        QString story;
        for (const RunEvent &event : simulation.events())
            story += narrate(event, state).value_or(Narration()).text + u'\n';
        for (const char *line : {"Chunk 1 answered in 1 s, $0.0020", "Chunk 2 is tried again in 1",
                                 "Chunk 3 needs a look", "Chunk 4 failed"})
            CW_VERIFY_CONTAINS(story, QLatin1StringView(line));
        const TimePoint now = wallTime();
        QCOMPARE(describeThrottle({38, 50, now + 4s, BreakerState::Closed}, now),
                 u"38 of 50 requests a minute · waiting 4 s for the rate limit"_s);
    }
};

CW_REGISTER_TEST(MonitoringTest)

} // namespace cw::test

#include "monitoring_test.moc"

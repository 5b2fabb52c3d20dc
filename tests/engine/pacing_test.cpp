#include "tests/support/runs/simulation.h"
#include "tests/support/testing.h"

namespace cw::test {

using namespace std::chrono_literals;

/// The limiter, the backoffs and the breaker.
class PacingTest : public QObject
{
    Q_OBJECT

    /// The most that was used in any minute.
    static std::int64_t busiestMinute(const SessionState &state,
                                      const std::function<std::int64_t(const Attempt &)> &use)
    {
        std::int64_t most = 0;
        for (const Attempt &first : state.attempts) {
            std::int64_t sum = 0;
            for (const Attempt &other : state.attempts)
                sum += other.startedAt >= first.startedAt && other.startedAt <= first.startedAt + 1min
                           ? use(other)
                           : 0;
            most = std::max(most, sum);
        }
        return most;
    }

    const TimePoint m_start = wallTime();

private slots:
    void backoffsGrowAsNamedWithBoundedJitter()
    {
        const std::map<std::string, std::array<Millis, 3>> expected{
            {"exponential", {1s, 4s, 30s}}, {"linear", {1s, 3s, 30s}}, {"constant", {1s, 1s, 1s}}};
        for (const auto &[name, delays] : expected) {
            RetryPolicy policy(settingsOf("execution.retry.backoff_strategy=" + name), 1);
            for (std::size_t place = 0; const int failures : {1, 3, 999}) {
                const Millis least = delays.at(place++);
                std::set<Millis> seen;
                for (int round = 0; round < 20; ++round)
                    seen.insert(policy.delayAfter(failures));
                QVERIFY(seen.size() > 1 && *seen.begin() >= least
                        && *seen.rbegin() <= least + std::min<Millis>(least / 10, 1s));
            }
        }
    }

    void parallelRequestsKeepToTheRequestQuota()
    {
        Simulation simulation(
            makeJob({paragraphs(25)}, jobSettings("execution.rate_limit.requests_per_minute=10")));
        const SessionState state = simulation.run(upperCase);
        QCOMPARE(busiestMinute(state, [](const Attempt &) { return 1; }), 10);
        QVERIFY(simulation.elapsed() < 125s);
    }

    void parallelRequestsKeepToTheTokenQuota()
    {
        Simulation simulation(makeJob(
            {paragraphs(25)},
            jobSettings("execution.rate_limit.tokens_per_minute=3000 execution.max_parallel_chunks=25")));
        const SessionState state = simulation.run(upperCase);
        const auto most = busiestMinute(state, [](const Attempt &attempt) {
            return (attempt.usage.prompt() + attempt.usage.output).count();
        });
        QCOMPARE(state.status, SessionStatus::Completed);
        QVERIFY2(most <= 3000 && most > 2200, "what was reserved and not used is given back");
    }

    void retryAfterHoldsEveryRequest()
    {
        Simulation simulation(makeJob({paragraphs(10)}, jobSettings()));
        simulation.run([](const SentCall &call) {
            return call.number == 1 ? faultReply(FaultKind::RateLimited, 20s) : upperCase(call);
        });
        QVERIFY(simulation.calls()[5].time >= 20s);
        QCOMPARE(simulation.announced().status, SessionStatus::Completed);
    }

    void aWaitOfHoursStopsTheRun()
    {
        Simulation simulation(makeJob({paragraphs(3)}, jobSettings()));
        const SessionState state =
            simulation.run([](const SentCall &) { return faultReply(FaultKind::RateLimited, 5h); });
        CW_VERIFY_CONTAINS(state.stopReason, u"5 h");
        QVERIFY(simulation.elapsed() < 1s);
    }

    void rateLimitsCostNoAttemptsWhileOthersGetThrough()
    {
        Simulation simulation(makeJob({paragraphs(30)}, jobSettings("execution.max_parallel_chunks=10")));
        Millis freeAt{0};
        const SessionState state = simulation.run([&freeAt](const SentCall &call) {
            if (call.time < freeAt)
                return faultReply(FaultKind::RateLimited);
            freeAt = call.time + 2s;
            return upperCase(call);
        });
        QCOMPARE(state.status, SessionStatus::Completed);
    }

    void rateLimitsCostNoAttemptsWhileLongRepliesStream()
    {
        Simulation simulation(makeJob({paragraphs(5)}, jobSettings()));
        const SessionState state = simulation.run([](const SentCall &call) {
            Reply reply = upperCase(call);
            reply.latency = 20s;
            return call.number > 2 && call.time < 20s ? faultReply(FaultKind::RateLimited) : reply;
        });
        QCOMPARE(state.status, SessionStatus::Completed);
    }

    void aRunWaitsOutTheMinuteInWhichItBegins()
    {
        for (const Millis busyFor : {40s, 4000s}) {
            Simulation simulation(makeJob({paragraphs(7)}, jobSettings()));
            const SessionState state = simulation.run([busyFor](const SentCall &call) {
                return call.time < busyFor ? faultReply(FaultKind::RateLimited, 2s) : upperCase(call);
            });
            QCOMPARE(state.isComplete(), busyFor < 1min);
            QVERIFY(simulation.elapsed() < 90s);
        }
    }

    void quotaHeadersAreObeyed()
    {
        RateLimiter limiter{Settings()};
        limiter.reserve(0, m_start, Tokens(10));
        limiter.reserve(1, m_start, Tokens(10));
        limiter.observe(0, {.requests = {50, 2, 8s}, .tokens = {9000, 500, 5s}}, m_start);
        QCOMPARE(limiter.requestLimit(), 50);
        QCOMPARE(limiter.earliestStart(m_start, Tokens(490)), m_start);
        QCOMPARE(limiter.earliestStart(m_start, Tokens(491)), m_start + 5s);
        limiter.reserve(2, m_start, Tokens(10));
        QCOMPARE(limiter.earliestStart(m_start, Tokens(1)), m_start + 8s);
    }

    void theLimiterSlowsDownAndRecovers()
    {
        RateLimiter limiter(settingsOf("execution.rate_limit.requests_per_minute=60"));
        limiter.noteRateLimited(m_start, {});
        limiter.noteRateLimited(m_start + 10ms, {});
        QCOMPARE(limiter.requestLimit(), 40);
        for (int second = 1; second < 20; ++second)
            limiter.noteRateLimited(m_start + second * 1s, {});
        QCOMPARE(limiter.requestLimit(), 15);
        QCOMPARE(limiter.concurrency(8), 2);
        for (int second = 20; second < 200; ++second)
            limiter.noteSuccess(m_start + second * 1s);
        QCOMPARE(limiter.requestLimit(), 60);

        RateLimiter fixed(
            settingsOf("execution.rate_limit.requests_per_minute=60 execution.rate_limit.adaptive=false"));
        fixed.noteRateLimited(m_start, {});
        QCOMPARE(fixed.requestLimit(), 60);
    }

    void theBreakerOpensProbesAndCloses()
    {
        CircuitBreaker breaker{Settings()};
        for (int failure = 1; failure <= 5; ++failure)
            QCOMPARE(breaker.noteFailure(m_start, false), failure == 5);
        QCOMPARE(breaker.stateAt(m_start + 1s), BreakerState::Open);
        QCOMPARE(breaker.stateAt(m_start + 2s), BreakerState::Probing);
        QCOMPARE(breaker.concurrency(8), 1);
        QVERIFY2(!breaker.noteFailure(m_start + 3s, false), "a straggler is no probe");
        QVERIFY(breaker.noteFailure(m_start + 3s, true));
        QCOMPARE(breaker.pausedUntil(), m_start + 7s);
        for (int success = 1; success <= 3; ++success)
            QCOMPARE(breaker.noteSuccess(), success == 3);
        QCOMPARE(breaker.concurrency(8), 8);
    }
};

CW_REGISTER_TEST(PacingTest)

} // namespace cw::test

#include "pacing_test.moc"

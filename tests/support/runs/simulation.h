#pragma once

#include "core/engine/scheduler.h"
#include "core/store/database.h"
#include "tests/support/runs/jobs.h"
#include "tests/support/runs/simulated_batches.h"

#include <QTemporaryDir>

namespace cw::test {

struct SentCall
{
    int number = 0; ///< From 1, over all runs.
    Millis time{0}; ///< Since the simulation began.
    Stage stage = Stage::Chunk;
    Request request;
    bool isInBatch = false;

    std::string text() const;
    int entry() const { return entryIn(text()); }
    const std::string &prompt() const { return request.messages.back().text; }
};

/// A whole reply after a second, with usage by our own count.
Reply answer(const SentCall &call, std::string text);
Reply upperCase(const SentCall &call);
Reply faultReply(FaultKind kind, std::optional<Millis> retryAfter = {});

/// A store in a folder of its own.
struct ScratchDatabase
{
    ScratchDatabase();

    QTemporaryDir folder;
    std::unique_ptr<Database> database;
};

/// The real scheduler and the real store, with a scripted model in virtual time. Each run starts from what
/// the store holds, as a new process would.
class Simulation : private Clock, private Journal, private AttemptRunner, private BatchRunner
{
public:
    using Script = std::function<Reply(const SentCall &)>;

    explicit Simulation(Job job,
                        std::shared_ptr<ScratchDatabase> store = std::make_shared<ScratchDatabase>());

    /// Runs until the run ends or crashes. The result is the state as the store has it.
    SessionState run(const Script &script, std::string_view changedSettings = {}, const RunScope &scope = {});

    /// Each holds for the next run, and counts from its start.
    void at(Millis time, std::function<void(Scheduler &)> action);
    void crashAt(Millis time);
    void fillDiskAt(Millis time);

    SimulatedBatches &batches() { return m_batches; }

    const std::vector<SentCall> &calls() const { return m_calls; }
    int callsFor(int entry) const;

    /// The text of all calls, without the prompts round it.
    std::string sentText() const;
    const QStringList &notices() const { return m_notices; }
    const std::vector<RunEvent> &events() const { return m_events; }
    int peakConcurrency() const { return m_peakInFlight; }
    Millis elapsed() const { return m_now - m_start; }

    /// As the run announced it, which a full disk keeps out of the store. Still active if the run crashed or
    /// hung.
    const SessionState &announced() const { return m_announced; }
    std::shared_ptr<ScratchDatabase> store() const { return m_store; }

private:
    struct OpenCall
    {
        Reply reply;
        ReplyHandler onReply;
    };

    TimePoint now() const override { return m_now; }
    void setAlarm(TimePoint time, std::function<void()> ring) override;
    void clearAlarm() override { ++m_alarm; }
    void commit(std::shared_ptr<const Commit> commit, std::function<void(Result<>)> done) override;
    void findAnswers(std::vector<AnswerQuery> queries,
                     std::function<void(Result<FoundAnswers>)> done) override;
    void start(Call call, TextHandler onText, ReplyHandler onReply) override;
    void cancelAll() override;
    const BatchService &serviceFor(Stage /*stage*/) const override { return m_batches; }
    void dispatch(Errand errand) override;

    void after(Millis delay, std::function<void()> happen)
    {
        m_timeline.emplace(m_now + delay, std::move(happen));
    }
    void endCall(int number);
    SessionState load();

    std::shared_ptr<ScratchDatabase> m_store;
    QString m_id;
    QStringList m_notices;
    TimePoint m_start = wallTime();
    TimePoint m_now = m_start;
    std::multimap<TimePoint, std::function<void()>> m_timeline;
    int m_alarm = 0;
    bool m_isDiskFull = false;
    Script m_script;
    Scheduler *m_scheduler = nullptr;
    std::vector<SentCall> m_calls;
    std::map<int, OpenCall> m_openCalls;
    int m_peakInFlight = 0;
    std::vector<RunEvent> m_events;
    SessionState m_announced;
    SimulatedBatches m_batches;
};

/// The first unit of the document whose result matches the pattern.
ReviewUnit unitWith(const SessionState &state, const QString &pattern);

/// That unit as a person has changed it.
ReviewUnit editedUnit(const SessionState &state, const QString &pattern, const QString &replacement);

/// The state that the store has afterwards.
SessionState revised(const Simulation &simulation, const SessionState &state,
                     const std::vector<Revision> &revisions);

std::string resultOf(const SessionState &state, int document = 0);
const Step &chunkOf(const SessionState &state, int index);

} // namespace cw::test

#include "tests/support/runs/simulation.h"

#include "core/plan/notes.h"
#include "core/project/run_order.h"
#include "core/store/filing.h"
#include "core/store/session_reading.h"
#include "core/store/session_writing.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

namespace cw::test {

using namespace std::chrono_literals;

std::string SentCall::text() const
{
    return joinedNotes(request.passages);
}

Reply answer(const SentCall &call, std::string text)
{
    const Tokens output =
        std::min(must(loadTokenizer(u"o200k_base"_s))->count(text), call.request.outputLimit);
    return {.text = std::move(text),
            .stop = StopReason::Finished,
            .usage = Usage{.input = call.request.promptTokens, .output = output},
            .usageIsFinal = true,
            .mayBeBilled = true,
            .latency = 1s,
            .firstToken = 200ms};
}

Reply upperCase(const SentCall &call)
{
    return answer(call, upperCased(call.text()));
}

Reply faultReply(FaultKind kind, std::optional<Millis> retryAfter)
{
    const QString message = u"The server said: %1."_s.arg(toQString(nameIn(faultKindNames, kind)));
    return {.fault = Fault{kind, message, 0, retryAfter},
            .mayBeBilled = kind == FaultKind::Interrupted || kind == FaultKind::Timeout,
            .latency = 50ms};
}

ScratchDatabase::ScratchDatabase()
    : database(must(Database::open(folder.path(), {})))
{}

Simulation::Simulation(Job job, std::shared_ptr<ScratchDatabase> store)
    : m_store(std::move(store))
    , m_batches(*this, [this](const Request &request) {
        m_calls.push_back({static_cast<int>(m_calls.size()) + 1, elapsed(), Stage::Chunk, request, true});
        return m_script(m_calls.back());
    })
{
    SessionState state = SessionState::forJob(std::make_shared<const Job>(std::move(job)), m_now);
    m_id = state.id;
    Database &database = *m_store->database;
    m_notices = must(database.transact(Access::Write,
                                       [&] { return insertSession(database, state, SessionPurpose::Run); }));
}

SessionState Simulation::run(const Script &script, std::string_view changedSettings, const RunScope &scope)
{
    m_script = script;
    const SessionState before = load();
    const Settings settings = settingsForResume(before.job->settings, settingsOf(changedSettings));
    auto job = std::make_shared<const Job>(before.job->withRecipe(must(Recipe::fromSettings(settings))));
    bool hasEnded = false;
    const auto listen = [&](const RunEvent &event, const SessionState &state) {
        m_events.push_back(event);
        hasEnded = event.as<StatusChanged>() && !isActive(state.status);
    };
    Scheduler scheduler(before, std::move(job), scope, {*this, *this, *this, listen, this}, 1);
    m_scheduler = &scheduler;
    scheduler.start();
    // A run that is still going after a virtual week is taken to hang.
    for (const TimePoint limit = m_now + std::chrono::days(7);
         !hasEnded && !m_timeline.empty() && m_now < limit;) {
        auto next = m_timeline.extract(m_timeline.begin());
        m_now = next.key();
        next.mapped()();
    }
    m_announced = scheduler.state();
    m_scheduler = nullptr;
    m_timeline.clear();
    m_openCalls.clear();
    m_isDiskFull = false;
    return load();
}

SessionState Simulation::load()
{
    Database &database = *m_store->database;
    return must(
        database.transact(Access::Write, [&] { return loadRecovered(database, m_id, Access::Write); }));
}

void Simulation::at(Millis time, std::function<void(Scheduler &)> action)
{
    after(time, [this, action = std::move(action)] { action(*m_scheduler); });
}

void Simulation::crashAt(Millis time)
{
    after(time, [this] { m_timeline.clear(); });
}

void Simulation::fillDiskAt(Millis time)
{
    after(time, [this] { m_isDiskFull = true; });
}

int Simulation::callsFor(int entry) const
{
    return static_cast<int>(std::ranges::count_if(m_calls, [entry](const SentCall &call) {
        return call.stage == Stage::Chunk && call.entry() == entry;
    }));
}

std::string Simulation::sentText() const
{
    std::string text;
    for (const SentCall &call : m_calls)
        text += call.text() + '\n';
    return text;
}

void Simulation::setAlarm(TimePoint time, std::function<void()> ring)
{
    after(std::max(time - m_now, 0ms), [this, alarm = ++m_alarm, ring = std::move(ring)] {
        if (alarm == m_alarm)
            ring();
    });
}

/// A crash may come before the write, or between the write and the news of it.
void Simulation::commit(std::shared_ptr<const Commit> commit, std::function<void(Result<>)> done)
{
    after(2ms, [this, commit = std::move(commit), done = std::move(done)] {
        Database &database = *m_store->database;
        const Result<> stored =
            m_isDiskFull ? Result<>(failure(ErrorKind::Storage, u"The disk is full."_s))
                         : database.transact(Access::Write, [&] { applyCommit(database, m_id, *commit); });
        after(2ms, [done, stored] { done(stored); });
    });
}

void Simulation::findAnswers(std::vector<AnswerQuery> queries, std::function<void(Result<FoundAnswers>)> done)
{
    after(2ms, [this, queries = std::move(queries), done = std::move(done)] {
        Database &database = *m_store->database;
        done(database.transact(Access::Read, [&] { return cw::findAnswers(database, queries, m_id); }));
    });
}

void Simulation::start(Call call, TextHandler onText, ReplyHandler onReply)
{
    const int number = static_cast<int>(m_calls.size()) + 1;
    m_calls.push_back({number, elapsed(), call.stage, std::move(call.request)});
    const Reply &reply = (m_openCalls[number] = {m_script(m_calls.back()), std::move(onReply)}).reply;
    m_peakInFlight = std::max(m_peakInFlight, static_cast<int>(m_openCalls.size()));
    if (const QByteArray half =
            toByteArray(reply.text)
                .left(static_cast<qsizetype>(codePointStart(reply.text, reply.text.size() / 2)));
        !half.isEmpty()) {
        after(reply.latency / 2, [this, number, half, onText = std::move(onText)] {
            if (m_openCalls.contains(number))
                onText(half);
        });
    }
    after(reply.latency, [this, number] { endCall(number); });
}

void Simulation::cancelAll()
{
    for (auto &[number, call] : m_openCalls) {
        call.reply = faultReply(FaultKind::Cancelled);
        call.reply.mayBeBilled = true;
        after(1ms, [this, which = number] { endCall(which); });
    }
}

/// A crash may come before the provider has it, or between that and its answer.
void Simulation::dispatch(Errand errand)
{
    after(250ms, [this, errand = std::move(errand)] { after(250ms, errand({})); });
}

void Simulation::endCall(int number)
{
    if (auto call = m_openCalls.extract(number))
        call.mapped().onReply(std::move(call.mapped().reply));
}

ReviewUnit unitWith(const SessionState &state, const QString &pattern)
{
    for (const ReviewUnit &unit : reviewUnitsOf(*state.job, state.plan, 0)) {
        if (toQString(plainText(styledResult(state.job->documentOf({}), unit)))
                .contains(QRegularExpression(pattern)))
            return unit;
    }
    qFatal("No unit matches “%s”.", qPrintable(pattern));
}

ReviewUnit editedUnit(const SessionState &state, const QString &pattern, const QString &replacement)
{
    const Document &document = state.job->documentOf({});
    const ReviewUnit unit = unitWith(state, pattern);
    const QString tagged = toQString(withTags(styledResult(document, unit)));
    return withText(
        document, unit,
        styledText(QString(tagged).replace(QRegularExpression(pattern), replacement).toStdString()));
}

SessionState revised(const Simulation &simulation, const SessionState &state,
                     const std::vector<Revision> &revisions)
{
    Revisions numbered;
    for (const Revision &revision : revisions)
        numbered.emplace(numbered.size(), revision);
    Database &database = *simulation.store()->database;
    return must(database.transact(Access::Write, [&] {
        applyCommit(database, state.id, restingRevisionCommit(state, numbered));
        return loadSession(database, state.id);
    }));
}

std::string resultOf(const SessionState &state, int document)
{
    return assemble(*state.job, state.plan, document).text;
}

const Step &chunkOf(const SessionState &state, int index)
{
    return state.plan.at({0, Stage::Chunk, index});
}

} // namespace cw::test

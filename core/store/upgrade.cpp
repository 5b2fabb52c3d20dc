#include "core/store/upgrade.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/marking/markers.h"
#include "core/monitoring/event_log.h"
#include "core/plan/answer_key.h"
#include "core/plan/sent_text.h"
#include "core/plan/unit_answers.h"
#include "core/quality/cleaning.h"
#include "core/store/contents.h"
#include "core/store/database.h"
#include "core/store/filing.h"
#include "core/store/maintenance.h"
#include "core/store/session_reading.h"
#include "core/store/session_writing.h"
#include "core/tasks/ask/question_task.h"

#include <nlohmann/json.hpp>

#include <map>
#include <set>

namespace cw {
namespace {

/// Accepting an answer turned its doubts into notes.
bool wasAccepted(const Step &step)
{
    using enum FindingKind;
    constexpr std::array alwaysNotes{ReasoningRemoved, ChatterRemoved, FenceRemoved, OutlineShortened};
    return std::ranges::any_of(step.findings(), [&](const Finding &finding) {
        return finding.severity == Severity::Note && std::ranges::count(alwaysNotes, finding.kind) == 0;
    });
}

/// The steps with a reply to a question that format 1 may have stored as "nothing found", though it said
/// more.
std::set<StepId> stepsWithRealReplies(Database &database, const SessionState &state)
{
    std::set<StepId> steps;
    for (const Attempt &attempt : state.attempts) {
        if (attempt.outcome == Outcome::Accepted
            && !saysNothingWasFound(
                splitReasoning(loadTranscript(database, state.id, attempt.id).reply).content, {}))
            steps.insert(attempt.step);
    }
    return steps;
}

/// The chunks that were sent in this session, by their texts.
std::map<std::string_view, StepId> chunksThatWereSent(const SessionState &state)
{
    std::map<std::string_view, StepId> sent;
    for (const Attempt &attempt : state.attempts) {
        const Step *step = state.plan.find(attempt.step);
        if (step && step->id.stage == Stage::Chunk && step->origin == AnswerOrigin::Model
            && step->isAnswered())
            sent.emplace(step->source().of(state.job->documents[step->id.document].document->text), step->id);
    }
    return sent;
}

/// A copy may have been made in another context than its original. Within a session, it took that one's row.
std::optional<Step> asItWasAsked(Step filed, const SessionState &state,
                                 const std::map<std::string_view, StepId> &sent)
{
    const Step *planned = state.plan.find(filed.id);
    if (!planned)
        return std::nullopt;
    if (filed.origin != AnswerOrigin::Reused || !state.job->prompting.sendsContext())
        return filed;
    const auto original =
        sent.find(planned->source().of(state.job->documents[filed.id.document].document->text));
    if (original == sent.end() || state.plan.at(original->second).joinedAnswer() != filed.joinedAnswer())
        return std::nullopt;
    return state.plan.at(original->second);
}

void refileStep(Database &database, qint64 session, const SessionState &state, const QByteArray &question,
                Step step)
{
    const Job &job = *state.job;
    if (wasAccepted(step))
        step.markReviewed();
    if (step.hasDecisions() && answersByUnit(job, step.id)) {
        fileDecisions(database, session, decisionScope(job), decisionsBetween(job, {}, step));
        return;
    }
    // It may have been asked of another model, or with another instruction, than the session has now.
    if (!step.units().empty()) {
        const AnswerKeys keys = answerKeysOf(job, state.plan, step);
        if (question == database.codec().blind((step.hasDecisions() ? keys.edit : keys.model).question))
            job.task->keyUnits(job, state.plan, step);
    }
    fileStep(database, session,
             {question, database.codec().blind(contextKeyOf(job, state.plan, step.id, step.origin))}, step);
}

void refileAnswers(Database &database, qint64 session, const SessionState &state)
{
    const Job &job = *state.job;
    const bool asks = job.task->traits().mayFindNothing;
    const std::set<StepId> realReplies = asks ? stepsWithRealReplies(database, state) : std::set<StepId>();
    const auto isEmpty = [](const Segment &segment) { return segment.answer && segment.answer->isEmpty(); };
    const auto mayHideAReply = [&](const Step &step) {
        return asks && std::ranges::any_of(step.segments, isEmpty)
               && (step.origin == AnswerOrigin::Reused
                   || (step.origin == AnswerOrigin::Model && realReplies.contains(step.id)));
    };
    const auto sent = chunksThatWereSent(state);

    for (const auto &row : database.rows(
             u"SELECT rowid FROM answers WHERE session = ? AND context_key IS NULL ORDER BY answer"_s,
             {session})) {
        auto step = restoredStep(database.codec(),
                                 database.value(u"SELECT record FROM answers WHERE rowid = ?"_s, row), {});
        if (step && step->id.stage == Stage::Chunk)
            step = asItWasAsked(*std::move(step), state, sent);
        const QVariant question = database.value(u"SELECT answer_key FROM answers WHERE rowid = ?"_s, row);
        database.execute(u"DELETE FROM answers WHERE rowid = ?"_s, row);
        if (!step || mayHideAReply(*step)
            || (step->id.stage == Stage::Chunk
                && !state.job->documents[step->id.document].chunks[step->id.index].owned().covers(
                    step->source())))
            continue;
        refileStep(database, session, state, question.toByteArray(), withUnits(job, *std::move(step)));
    }
}

void upgradeSession(Database &database, qint64 session, const SessionState &state)
{
    refileAnswers(database, session, state);
    if (state.status == SessionStatus::Completed && state.isAnswered())
        storeStatus(database, session, state.answeredStatus());
    database.execute(u"UPDATE sessions SET awaits_upgrade = 0 WHERE session = ?"_s, {session});
}

void addChecksums(Database &database, qint64 session)
{
    const bool isCompressed =
        database.value(u"SELECT compressed FROM sessions WHERE session = ?"_s, {session}).toBool();
    // Encrypted values cannot be changed unnoticed as it is.
    if (!database.codec().encrypts())
        recodeContent(database, session, database.codec(),
                      isCompressed ? Packing::Compressed : Packing::Plain);
}

} // namespace

Step withUnits(const Job &job, Step step)
{
    const bool hasUnits =
        answersByUnit(job, step.id) || (step.id.stage == Stage::Chunk && job.task->traits().columns > 0);
    for (Segment &segment : step.segments) {
        if (!hasUnits || !segment.answer || !segment.units.empty()
            || (step.origin != AnswerOrigin::Edited && !hasWordsToSend(job, step.id, segment.source))
            || step.state == StepState::Skipped)
            continue;
        const Document &document = job.documentOf(step.id);
        const std::string answer = segment.answer->toStdString();
        Segment divided = segment;
        if (sendsMarkers(job, step.id)) {
            const auto blocks = splitAtMarkers(viewOf(std::exchange(segment.draft, {})),
                                               unitPartsIn(document, segment.source).size())
                                    .blocks;
            job.task->fill(job, step.id, divided, {.blocks = blocks});

            // Markdown is edited without markers, and its units are found anew each time that it is read.
            if (!document.extraction && divided.answer != segment.answer)
                divided.units = writtenAnswers(document, segment.source, answer);
        } else {
            job.task->fill(job, step.id, divided, {.answer = answer});
        }
        segment.units = std::move(divided.units);
        for (UnitAnswer &unit : segment.units)
            unit.chosen.origin = step.origin;
    }
    return step;
}

void upgradeSessions(Database &database)
{
    const auto sessions = database.transact(Access::Read, [&] {
        return database.rows(u"SELECT session, uuid FROM sessions WHERE awaits_upgrade ORDER BY updated"_s);
    });
    for (const Database::Row &row : sessions.value_or(QList<Database::Row>())) {
        const auto state =
            database.transact(Access::Read, [&] { return loadSession(database, row[1].toString()); });
        if (!state)
            continue;
        const qint64 session = row[0].toLongLong();
        const auto upgraded =
            database.transact(Access::Write, [&] { upgradeSession(database, session, *state); });
        // Apart, since one damaged prompt fails it, and the answers are of use all the same.
        if (upgraded)
            std::ignore = database.transact(Access::Write, [&] { addChecksums(database, session); });
    }
}

void upgradeLogs(const QString &storeFolder)
{
    for (const QFileInfo &log : EventLog::filesIn(storeFolder)) {
        const std::string before = readFile(log.filePath(), log.size()).value_or("");
        QByteArrayList lines = toByteArray(before).split('\n');
        for (QByteArray &line : lines) {
            if (!line.contains("\"raw_outline\"") && !line.contains("\"chunk_label\""))
                continue;
            Json record = parseJson(viewOf(line)).value_or(Json());
            for (const char *text : {"outline", "raw_outline", "chunk_label"}) {
                if (valueAt(record, "data").contains(text))
                    record["data"][text] = nullptr;
            }
            line = record.is_object() ? toByteArray(toJsonText(record)) : QByteArray();
        }
        if (const QByteArray after = lines.join('\n'); viewOf(after) != before)
            std::ignore = writeFile(log.filePath(), viewOf(after));
        makePrivate(log.filePath());
    }
}

} // namespace cw

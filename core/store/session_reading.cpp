#include "core/store/session_reading.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/store/attempt_json.h"
#include "core/store/contents.h"
#include "core/store/document_json.h"
#include "core/store/session_lock.h"
#include "core/store/session_writing.h"
#include "core/store/step_json.h"
#include "core/store/upgrade.h"

#include <nlohmann/json.hpp>

namespace cw {
namespace {

SessionStatus statusIn(const QVariant &column)
{
    return valueIn(sessionStatusNames, column.toString().toStdString()).value_or(SessionStatus::Interrupted);
}

TimePoint timeIn(const QVariant &column)
{
    return TimePoint(Millis(column.toLongLong()));
}

/// A result must stay within reach even if the tokenizer file or the catalogue that its settings name does
/// not.
Result<Recipe> storedRecipe(const Settings &settings)
{
    if (auto recipe = Recipe::fromSettings(settings))
        return recipe;
    return Recipe::withTaskOf(settings).map([](Recipe &&recipe) {
        recipe.tokenizer = *loadTokenizer(u"approximate"_s);
        return std::move(recipe);
    });
}

bool liesIn(ByteRange range, const Document &document)
{
    return range.begin <= range.end && range.end <= document.text.size();
}

std::shared_ptr<const Job> loadJob(Database &database, qint64 session, const Json &record)
{
    auto job = std::make_shared<Job>();
    const auto recipe = Settings::fromJson(valueAt(record, "settings")).and_then(storedRecipe);
    if (!recipe) {
        database.fail(recipe.error());
        return job;
    }
    static_cast<Recipe &>(*job) = *recipe;
    job->cuttingKey = stringAt(record, "cutting_key");
    for (const Json &file : valueAt(record, "unread"))
        job->unread.push_back({toQString(stringAt(file, "name")), toQString(stringAt(file, "reason")),
                               toQString(stringAt(file, "path")), toQString(stringAt(file, "subfolder"))});
    for (const Json &path : valueAt(record, "inputs"))
        job->inputFiles.append(toQString(stringAt(path, {})));
    job->analysisTime = Millis(integerAt(record, "analysis_ms").value_or(0));
    job->chunkingTime = Millis(integerAt(record, "chunking_ms").value_or(0));

    for (const auto &row : database.rows(
             u"SELECT document, record FROM documents WHERE session = ? ORDER BY document"_s, {session})) {
        const auto partsOf = [&](const QString &kind) {
            std::string bytes;
            database.forEachRow(
                u"SELECT coalesce(value, x'00') FROM texts LEFT JOIN contents USING (content) "
                "WHERE texts.session = ? AND document = ? AND kind = ? ORDER BY part"_s,
                {session, row[0], kind},
                [&](const Database::Row &part) { bytes += database.decode(part[0]); });
            return bytes;
        };
        auto restored = documentFromJson(database.decodeJson(row[1]),
                                         {partsOf(u"text"_s), partsOf(u"structure"_s), partsOf(u"file"_s)});
        if (!restored) {
            database.failAsDamaged();
            break;
        }
        const JobDocument &entry = job->documents.emplace_back(*std::move(restored));
        const auto isSound = [&entry](const Chunk &chunk) {
            return liesIn(chunk.overlap(), *entry.document) && liesIn(chunk.owned(), *entry.document);
        };
        if (!std::ranges::all_of(entry.chunks, isSound))
            database.failAsDamaged();
    }
    if (job->documents.empty())
        database.failAsDamaged();
    return job;
}

bool fitsPlan(const Step &step, const SessionState &state)
{
    const StepId id = step.id;
    const bool isNext = isLaterStage(id.stage) && state.plan.find({id.document, Stage::Chunk, 0})
                        && id.index == std::ssize(state.plan.steps(id.document, id.stage))
                        && state.job->task->admits(state.plan, id);
    if (step.segments.empty() || (!isNext && !state.plan.find(id)))
        return false;
    return std::ranges::all_of(step.segments, [&](const Segment &segment) {
        return liesIn(segment.source, state.job->documentOf(id))
               && std::ranges::all_of(
                   segment.units,
                   [&segment](const UnitAnswer &unit) { return segment.source.covers(unit.source); })
               && std::ranges::all_of(segment.notes,
                                      [&state](StepId note) { return state.plan.find(note) != nullptr; });
    });
}

void loadWork(Database &database, qint64 session, SessionState &state)
{
    database.forEachRow(
        u"SELECT record, value FROM steps LEFT JOIN contents USING (content) "
        "WHERE steps.session = ? ORDER BY kind IN ('joint', 'section'), document, kind, position"_s,
        {session}, [&](const Database::Row &row) {
            auto step = restoredStep(database.codec(), row[0], row[1]);
            // The session may since have been resumed in a mode that writes no summaries.
            if (step && fitsPlan(*step, state))
                state.plan.put(withUnits(*state.job, *std::move(step)));
            else if (!step || step->id.stage != Stage::Summary)
                database.failAsDamaged();
        });
    for (const auto &row :
         database.rows(u"SELECT document, record FROM cell_decisions WHERE session = ? AND document < ?"_s,
                       {session, state.plan.documentCount()}))
        state.plan.setCellDecisions(row[0].toInt(), cellDecisionsFromJson(database.decodeJson(row[1])));
    database.forEachRow(
        u"SELECT record FROM attempts WHERE session = ? ORDER BY attempt"_s, {session},
        [&](const Database::Row &row) {
            Attempt attempt = attemptFromJson(database.decodeJson(row[0]));
            // An attempt that a full disk kept out of the ledger was never sent.
            for (auto id = static_cast<int>(state.attempts.size()); id < attempt.id; ++id)
                state.attempts.push_back(
                    {.id = id, .outcome = Outcome::Abandoned, .usageIsEstimated = false, .cost = Money()});
            state.earlierRunTime = std::max(state.earlierRunTime, attempt.runTime + attempt.latency);
            state.attempts.push_back(std::move(attempt));
        });
}

/// A checksum cannot tell of a part that is missing, or of damage that is older than it.
void checkTexts(Database &database, qint64 session, const SessionState &state)
{
    const auto keys =
        database.rows(u"SELECT text_key FROM documents WHERE session = ? ORDER BY document"_s, {session});
    const auto isKeyOf = [&database](const Database::Row &row, const QString &id) {
        return row[0].toByteArray() == database.codec().blind(id.toLatin1());
    };
    if (!std::ranges::equal(keys, state.documentIds, isKeyOf)
        || keys.size()
               != database.value(u"SELECT documents FROM sessions WHERE session = ?"_s, {session}).toInt())
        database.failAsDamaged();
}

Commit recoveryOf(Database &database, const SessionState &state)
{
    Commit commit;
    const TimePoint lastSeen =
        timeIn(database.value(u"SELECT updated FROM sessions WHERE uuid = ?"_s, {state.id}));
    for (Attempt attempt : state.attempts) {
        if (attempt.outcome != Outcome::Running || attempt.batch)
            continue;
        attempt.outcome = Outcome::Abandoned;
        attempt.cause = "crash";
        attempt.message = Tr::tr("The program ended while this request was under way.");
        attempt.usage.output =
            state.job->tokenizer->count(loadTranscript(database, state.id, attempt.id).reply);
        if (const ModelProfile &model = state.job->modelFor(attempt.step.stage); model.name == attempt.model)
            attempt.cost = model.costOf(attempt.usage);
        commit.events.push_back({lastSeen, AttemptChanged{attempt}});
    }
    if (isActive(state.status) && state.isAnswered()) {
        commit.events.push_back({lastSeen, state.answeredStatus()});
    } else if (isActive(state.status) && state.batched() > 0) {
        commit.events.push_back({lastSeen, state.batchStatus()});
    } else if (isActive(state.status)) {
        const QString reason = Tr::tr("The program ended in the middle of the run; resume it to go on.");
        commit.events.push_back({lastSeen, StatusChanged{SessionStatus::Interrupted, reason, "crash"}});
    }
    return commit;
}

bool asksAlike(const Job &one, const Job &other)
{
    const auto isAlike = [&](const QString &key) {
        return !key.startsWith("task."_L1) || one.settings.value(key) == other.settings.value(key);
    };
    return std::ranges::all_of(one.settings.keysThatAreSet() + other.settings.keysThatAreSet(), isAlike);
}

} // namespace

std::vector<SessionSummary> listSessions(Database &database)
{
    const auto rows = database.rows(
        u"SELECT uuid, title, recipe, status, is_trial, created, updated, documents, chunks, "
        "(SELECT count(*) FROM steps WHERE session = s.session AND kind = 'chunk' AND is_answered = 1), "
        "(SELECT CASE WHEN count(*) = count(nanodollars) THEN coalesce(sum(nanodollars), 0) END "
        "FROM attempts WHERE session = s.session AND NOT awaits_batch), "
        "(SELECT count(*) FROM steps WHERE session = s.session AND kind = 'section'), "
        "(SELECT count(*) FROM steps WHERE session = s.session AND kind = 'section' AND is_answered = 1), "
        "cause, project, EXISTS (SELECT 1 FROM attempts WHERE session = s.session AND awaits_batch) "
        "FROM sessions s ORDER BY updated DESC, session DESC"_s);
    std::vector<SessionSummary> sessions;
    for (const Database::Row &row : rows) {
        // One damaged session must not hide the others, and must be there to be deleted.
        const auto lenient = [&database](const QVariant &column) {
            return database.codec().decode(column.toByteArray()).value_or(std::string());
        };
        const Json recipe = parseJson(lenient(row[2])).value_or(Json());
        SessionSummary summary{.id = row[0].toString(),
                               .title = toQString(lenient(row[1])),
                               .task = toQString(stringAt(recipe, "task")),
                               .model = toQString(stringAt(recipe, "model")),
                               .language = toQString(stringAt(recipe, "settings/task/target_language")),
                               .question = toQString(stringAt(recipe, "question")),
                               .project = row[14].toLongLong(),
                               .status = statusIn(row[3]),
                               .lacksOnlySources = row[13].toString() == toQString(unreadCause),
                               .awaitsBatch = row[15].toBool(),
                               .isTrial = row[4].toBool(),
                               .createdAt = timeIn(row[5]),
                               .updatedAt = timeIn(row[6]),
                               .documents = row[7].toInt(),
                               .chunks = row[8].toInt(),
                               .answered = row[9].toInt(),
                               .cost = row[10].isNull() ? std::nullopt
                                                        : std::optional(Money(row[10].toLongLong()))};
        if (const int sections = row[11].toInt(); sections > 0) {
            summary.chunks = sections;
            summary.answered = row[12].toInt();
        }
        if (isActive(summary.status) && !SessionLock::isHeld(database.folder(), summary.id))
            summary.status = SessionStatus::Interrupted;
        sessions.push_back(std::move(summary));
    }
    return sessions;
}

SessionState loadSession(Database &database, const QString &id)
{
    const qint64 session = sessionRow(database, id);
    const auto row =
        database
            .rows(u"SELECT title, recipe, status, reason, created FROM sessions WHERE session = ?"_s,
                  {session})
            .value(0);
    if (database.hasFailed())
        return {};
    auto job = loadJob(database, session, database.decodeJson(row[1]));
    if (database.hasFailed())
        return {};

    SessionState state = SessionState::forJob(std::move(job), timeIn(row[4]));
    state.id = id;
    state.title = toQString(database.decode(row[0]));
    state.status = statusIn(row[2]);
    state.stopReason = toQString(database.decode(row[3]));
    checkTexts(database, session, state);
    loadWork(database, session, state);
    return state;
}

SessionState loadRecovered(Database &database, const QString &id, Access access)
{
    SessionState state = loadSession(database, id);
    if (database.hasFailed())
        return state;
    const Commit recovery = recoveryOf(database, state);
    if (access != Access::Read)
        applyCommit(database, id, recovery);
    for (const RunEvent &event : recovery.events)
        state.apply(event);
    return state;
}

void refuseSecondBatch(Database &database, const SessionState &fresh)
{
    for (
        const auto &row : database.rows(
            u"SELECT uuid FROM sessions WHERE session IN (SELECT session FROM attempts WHERE awaits_batch)"_s)) {
        const QString id = row[0].toString();
        const auto sharesText = [&](const QString &document) {
            return database
                .value(
                    u"SELECT 1 FROM documents JOIN sessions USING (session) WHERE uuid = ? AND text_key = ?"_s,
                    {id, database.codec().blind(document.toLatin1())})
                .isValid();
        };
        if (std::ranges::none_of(fresh.documentIds, sharesText))
            continue;
        const SessionState earlier = loadSession(database, id);
        if (!database.hasFailed() && earlier.job->model.answerIdentity() == fresh.job->model.answerIdentity()
            && asksAlike(*earlier.job, *fresh.job)) {
            database.fail({ErrorKind::Input, Tr::tr("This work is in a batch already, and would be paid for "
                                                    "twice; resume the session %1 to collect or cancel that.")
                                                 .arg(id)});
        }
    }
}

Transcript loadTranscript(Database &database, const QString &id, int attempt)
{
    std::map<QString, std::string> parts;
    database.forEachRow(
        u"SELECT part, text FROM transcripts WHERE session = ? AND attempt = ? ORDER BY rowid"_s,
        {sessionRow(database, id), attempt},
        [&](const Database::Row &row) { parts[row[0].toString()] += database.decode(row[1]); });
    return {parts[u"prompt"_s], parts[u"reply"_s], parts[u"reasoning"_s]};
}

} // namespace cw

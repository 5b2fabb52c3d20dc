#include "core/store/session_writing.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/task_settings.h"
#include "core/document/extraction.h"
#include "core/document/structure_json.h"
#include "core/plan/decision_search.h"
#include "core/plan/memory_matches.h"
#include "core/store/attempt_json.h"
#include "core/store/contents.h"
#include "core/store/database.h"
#include "core/store/document_json.h"
#include "core/store/earlier_cuts.h"
#include "core/store/filing.h"
#include "core/store/step_json.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace cw {
namespace {

qint64 storedTime(TimePoint time)
{
    return time.time_since_epoch().count();
}

Json recipeRecord(const Job &job)
{

    Json unread = Json::array();
    for (const UnreadFile &file : job.unread)
        unread.push_back({{"name", file.name.toStdString()},
                          {"reason", file.reason.toStdString()},
                          {"path", file.path.toStdString()},
                          {"subfolder", file.subfolder.toStdString()}});
    Json inputs = Json::array();
    for (const QString &path : job.inputFiles)
        inputs.push_back(path.toStdString());
    return {{"settings", job.settings.toJson()},
            {"unread", unread},
            {"inputs", inputs},
            {"task", taskNameIn(job.settings).toStdString()},
            {"model", job.model.name.toStdString()},
            {"question",
             taskKindIn(job.settings).takesQuestion ? job.settings.get(keys::instruction).toStdString() : ""},
            {"cutting_key", job.cuttingKey},
            {"analysis_ms", job.analysisTime.count()},
            {"chunking_ms", job.chunkingTime.count()}};
}

struct EventWriter
{
    Database &database;
    qint64 session = 0;
    const std::optional<Transcript> &transcript;

    void operator()(const RunStarted &event) const
    {
        database.execute(u"UPDATE sessions SET recipe = ? WHERE session = ?"_s,
                         {database.encodeJson(recipeRecord(*event.job)), session});
        (*this)(StatusChanged{.status = SessionStatus::Running});
    }

    void operator()(const StatusChanged &event) const { storeStatus(database, session, event); }

    void operator()(const StepChanged &event) const
    {
        const Step &step = event.step;
        const StoredStep stored = storeStep(database, session, step);
        database.execute(u"INSERT OR REPLACE INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)"_s,
                         {session, step.id.document, toQString(nameIn(stageNames, step.id.stage)),
                          step.id.index, step.isAnswered(), stored.record, stored.content});
    }

    void operator()(const CellsDecided &event) const
    {
        database.execute(u"INSERT OR REPLACE INTO cell_decisions VALUES (NULL, ?, ?, ?, ?)"_s,
                         {session, event.document, database.codec().blind(event.key),
                          database.encodeJson(cellDecisionsToJson(event.decisions))});
    }

    void operator()(const LaterStepsDropped &event) const
    {
        database.execute(
            u"DELETE FROM steps WHERE session = ? AND document = ? AND kind = ? AND position >= ?"_s,
            {session, event.first.document, toQString(nameIn(stageNames, event.first.stage)),
             event.first.index});
    }

    void operator()(const AttemptChanged &event) const
    {
        const Attempt &attempt = event.attempt;
        database.execute(u"INSERT OR REPLACE INTO attempts VALUES (?, ?, ?, ?, ?, ?)"_s,
                         {session, attempt.id, attempt.outcome == Outcome::Accepted,
                          attempt.cost ? QVariant(qint64{attempt.cost->count()}) : QVariant(),
                          database.encodeJson(attemptToJson(attempt)), attempt.awaitsBatch()});
        if (!transcript)
            return;
        if (!transcript->reply.empty())
            database.execute(
                u"DELETE FROM transcripts WHERE session = ? AND attempt = ? AND part = 'reply'"_s,
                {session, attempt.id});
        append(attempt.id, u"prompt"_s, transcript->prompt);
        append(attempt.id, u"reply"_s, transcript->reply);
        append(attempt.id, u"reasoning"_s, transcript->reasoning);
    }

    void operator()(const TextStreamed &event) const
    {
        append(event.attempt, u"reply"_s, viewOf(event.delta));
    }

    /// The rest say how things stand just now, or can be worked out again.
    template<typename Other>
    void operator()(const Other & /*event*/) const
    {}

    void append(int attempt, const QString &part, std::string_view text) const
    {
        if (!text.empty())
            database.execute(u"INSERT INTO transcripts VALUES (?, ?, ?, ?)"_s,
                             {session, attempt, part, database.codec().encode(text)});
    }
};

void takeCellDecisions(Database &database, qint64 session, SessionState &state)
{
    const Job &job = *state.job;
    QStringList paths;
    for (const JobDocument &entry : job.documents)
        paths.append(entry.document->path.isEmpty() ? QString()
                                                    : QFileInfo(entry.document->path).absoluteFilePath());
    const QSet<QString> batch(paths.cbegin(), paths.cend());
    std::vector<CellsDecided> found;
    for (int document = 0; document < state.plan.documentCount(); ++document) {
        const QByteArray key = cellDecisionKey(job, document);
        found.push_back({document, key, findCellDecisions(database, key, paths[document], batch)});
    }
    for (const CellsDecided &cells : found) {
        state.plan.setCellDecisions(cells.document, cells.decisions);
        if (!cells.decisions.empty())
            EventWriter{database, session, std::nullopt}(cells);
    }
}

void insertDocument(Database &database, qint64 session, const SessionState &state, int document)
{
    const Job &job = *state.job;
    // SQLite takes no value of a gigabyte, and parts keep the copies on the way small.
    constexpr std::size_t partSize = 1 << 20;
    const JobDocument &entry = job.documents[document];
    const Codec &codec = database.codec();
    database.execute(u"INSERT INTO documents VALUES (?, ?, ?, ?, ?, ?)"_s,
                     {session, document, codec.blind(sha256(job.cuttingKey)),
                      codec.blind(state.documentIds[document].toLatin1()),
                      codec.encode(describeChunks(entry)), database.encodeJson(documentToJson(entry))});
    const auto insertParts = [&](const QString &kind, std::string_view bytes) {
        for (int part = 0; part * partSize < bytes.size(); ++part) {
            database.execute(u"INSERT INTO texts VALUES (?, ?, ?, ?, ?)"_s,
                             {session, document, kind, part,
                              storeContent(database, session, bytes.substr(part * partSize, partSize))});
        }
    };
    insertParts(u"text"_s, entry.document->text);
    if (const auto &extraction = entry.document->extraction) {
        insertParts(u"structure"_s, toJsonText(structureToJson(*entry.document)));
        insertParts(u"file"_s, extraction->file);
    }
}

} // namespace

qint64 sessionRow(Database &database, const QString &id)
{
    const QVariant row = database.value(u"SELECT session FROM sessions WHERE uuid = ?"_s, {id});
    if (!row.isValid())
        database.fail(
            {ErrorKind::Input,
             Tr::tr("There is no session %1 in the store; choose one from the list of sessions.").arg(id)});
    return row.toLongLong();
}

QStringList insertSession(Database &database, SessionState &state, SessionPurpose purpose, ProjectId project)
{
    const Job &job = *state.job;
    const QByteArray scope = decisionScope(job);
    QStringList notices = applyDecisions(job, state.plan, findDecisions(database, scope));
    applyMemory(job, state.plan);
    database.execute(
        u"INSERT INTO sessions (uuid, status, is_trial, created, updated, documents, chunks, title, recipe, "
        "project) VALUES (?, 'new', ?, ?, ?, ?, ?, ?, ?, (SELECT project FROM projects WHERE project = ?))"_s,
        {state.id, purpose == SessionPurpose::Trial, storedTime(state.createdAt), storedTime(state.createdAt),
         state.plan.documentCount(), job.chunkCount(), database.codec().encode(state.title.toStdString()),
         database.encodeJson(recipeRecord(job)), project});
    const qint64 session = sessionRow(database, state.id);
    for (int document = 0; document < state.plan.documentCount(); ++document) {
        insertDocument(database, session, state, document);
        for (const Step &step : state.plan.steps(document, Stage::Chunk)) {
            if (step.isAnswered() || step.source() != job.documents[document].chunks[step.id.index].owned()
                || !step.units().empty())
                EventWriter{database, session, std::nullopt}(StepChanged{step});

            // With its own copies, it outlives the session that it has them from.
            fileDecisions(database, session, scope, decisionsBetween(job, {}, step));
        }
    }
    if (job.task->traits().result == ResultForm::Table)
        takeCellDecisions(database, session, state);
    return notices;
}

void applyCommit(Database &database, const QString &id, const Commit &commit)
{
    const qint64 session = sessionRow(database, id);
    for (const RunEvent &event : commit.events)
        std::visit(EventWriter{database, session, commit.transcript}, event.what);
    if (!commit.events.empty()) {
        database.execute(u"UPDATE sessions SET updated = ?, compressed = 0, pruned = 0 WHERE session = ?"_s,
                         {storedTime(commit.events.back().time), session});
    }
    for (const KeyedAnswer &filed : commit.answers)
        fileAnswer(database, session, filed);
    fileDecisions(database, session, commit.decisionScope, commit.decisions);
}

void storeStatus(Database &database, qint64 session, const StatusChanged &status)
{
    // Qt binds a null string as NULL.
    database.execute(
        u"UPDATE sessions SET status = ?, reason = ?, cause = coalesce(?, '') WHERE session = ?"_s,
        {toQString(nameIn(sessionStatusNames, status.status)),
         database.codec().encode(status.reason.toStdString()), toQString(status.cause), session});
}

void renameSession(Database &database, const QString &id, const QString &title)
{
    database.execute(u"UPDATE sessions SET title = ? WHERE session = ?"_s,
                     {database.codec().encode(title.toStdString()), sessionRow(database, id)});
}

void deleteSession(Database &database, const QString &id)
{
    const qint64 session = sessionRow(database, id);
    handOverContents(database, session);
    database.execute(u"DELETE FROM sessions WHERE session = ?"_s, {session});
    database.execute(
        u"DELETE FROM projects WHERE project NOT IN (SELECT coalesce(project, 0) FROM sessions)"_s);
    database.execute(u"DELETE FROM units WHERE answer NOT IN (SELECT answer FROM answers)"_s);
}

} // namespace cw

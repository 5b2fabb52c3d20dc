#include "core/store/store.h"

#include "core/base/async.h"
#include "core/base/clock.h"
#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/store/database.h"
#include "core/store/earlier_cuts.h"
#include "core/store/filing.h"
#include "core/store/projects.h"
#include "core/store/session_lock.h"
#include "core/store/session_reading.h"
#include "core/store/session_writing.h"

#include <QDir>
#include <QPromise>

namespace cw {
namespace {

/// The id is checked first, since it becomes the name of a file.
Result<std::shared_ptr<SessionLock>> lockStoredSession(Database &database, const QString &id)
{
    return database.transact(Access::Read, [&] { sessionRow(database, id); }).and_then([&] {
        return SessionLock::take(database.folder(), id);
    });
}

tl::unexpected<Error> notOpen()
{
    return failure(ErrorKind::Storage, Tr::tr("The store is not open; check storage.base_path."));
}

} // namespace

struct Store::PendingCommit
{
    QString id;
    std::shared_ptr<const Commit> commit;
    QPromise<Result<>> promise;
};

// Not a QThreadPool: waiting for one of its futures may run the work on the waiter's thread, which SQLite
// forbids.
template<typename Work>
auto Store::enqueue(Work work)
{
    auto promise = std::make_shared<QPromise<decltype(work())>>();
    promise->start();
    QMetaObject::invokeMethod(
        &m_inbox,
        [promise, work = std::move(work)] {
            promise->addResult(work());
            promise->finish();
        },
        Qt::QueuedConnection);
    return promise->future();
}

template<typename Work>
auto Store::withDatabase(Work work)
{
    return enqueue([this, work = std::move(work)]() -> decltype(work(*m_database)) {
        if (!m_database)
            return notOpen();
        return work(*m_database);
    });
}

Store::Store(QString folder)
    : m_folder(std::move(folder))
{
    m_thread.setObjectName("store"_L1);
    m_inbox.moveToThread(&m_thread);
    m_thread.start();
}

Store::~Store()
{
    QMetaObject::invokeMethod(
        &m_inbox,
        [this] {
            m_database.reset();
            m_thread.quit();
        },
        Qt::QueuedConnection);
    m_thread.wait();
}

bool Store::existsIn(const QString &folder)
{
    return QDir(folder).exists(databaseFileName);
}

QFuture<Result<bool>> Store::open(const QString &secret)
{
    return enqueue([this, secret] {
        return Database::open(m_folder, secret).map([this](std::unique_ptr<Database> &&database) {
            m_database = std::move(database);
            return m_database->codec().encrypts();
        });
    });
}

QFuture<Result<>> Store::encrypt(const QString &secret)
{
    return withDatabase([secret](Database &database) { return encryptStore(database, secret); });
}

QFuture<Result<>> Store::tidy(const Retention &retention)
{
    return withDatabase(
        [retention](Database &database) { return tidyStore(database, retention, wallTime()); });
}

QFuture<Result<std::vector<SessionSummary>>> Store::sessions()
{
    return withDatabase([](Database &database) {
        return database.transact(Access::Read, [&] { return listSessions(database); });
    });
}

QFuture<Result<Shelf>> Store::shelf()
{
    return withDatabase([](Database &database) {
        // A store that cannot be written still lists its sessions.
        std::ignore = database.transact(Access::Write, [&] { fileSessions(database); });
        return database.transact(Access::Read,
                                 [&] { return Shelf{listProjects(database), listSessions(database)}; });
    });
}

QFuture<Result<>> Store::saveProject(const Project &project)
{
    return withDatabase([project](Database &database) {
        return database.transact(Access::DurableWrite, [&] { storeProject(database, project); });
    });
}

QFuture<Result<HeldSession>> Store::create(std::shared_ptr<const Job> job, SessionPurpose purpose,
                                           ProjectId project)
{
    return withDatabase([job = std::move(job), purpose, project](Database &database) -> Result<HeldSession> {
        SessionState state = SessionState::forJob(job, wallTime());
        const auto lock = SessionLock::take(database.folder(), state.id);
        if (!lock)
            return failure(lock);
        return database.transact(Access::Write, [&] {
            if (purpose == SessionPurpose::Run)
                refuseSecondBatch(database, state);
            QStringList notices = insertSession(database, state, purpose, project);
            return HeldSession{std::move(state), *lock, std::move(notices)};
        });
    });
}

QFuture<Result<HeldSession>> Store::hold(const QString &id)
{
    return withDatabase([id](Database &database) {
        if (database.isReadOnly())
            return database.transact(
                Access::Read, [&] { return HeldSession{loadRecovered(database, id, Access::Read), {}}; });
        return lockStoredSession(database, id).and_then([&](const std::shared_ptr<SessionLock> &lock) {
            return database.transact(
                Access::Write, [&] { return HeldSession{loadRecovered(database, id, Access::Write), lock}; });
        });
    });
}

QFuture<Result<SessionState>> Store::read(const QString &id)
{
    return withDatabase([id](Database &database) {
        return database.transact(Access::Read, [&] {
            sessionRow(database, id);
            const bool isInUse = !database.hasFailed() && SessionLock::isHeld(database.folder(), id);
            return isInUse ? loadSession(database, id) : loadRecovered(database, id, Access::Read);
        });
    });
}

QFuture<Result<Transcript>> Store::transcript(const QString &id, int attempt)
{
    return withDatabase([id, attempt](Database &database) {
        return database.transact(Access::Read, [&] { return loadTranscript(database, id, attempt); });
    });
}

QFuture<Result<>> Store::rename(const QString &id, const QString &title)
{
    return withDatabase([id, title](Database &database) {
        return database.transact(Access::Write, [&] { renameSession(database, id, title); });
    });
}

QFuture<Result<>> Store::remove(const QString &id)
{
    return withDatabase([id](Database &database) {
        const auto lock = lockStoredSession(database, id);
        if (!lock)
            return Result<>(failure(lock));
        auto removed = database.transact(Access::DurableWrite, [&] { deleteSession(database, id); });
        // The log would otherwise keep the deleted text until it is next overwritten.
        std::ignore = database.executeAlone(u"PRAGMA wal_checkpoint(TRUNCATE)"_s);
        return removed;
    });
}

QFuture<Result<std::vector<EarlierChunks>>>
Store::earlierChunks(std::vector<std::shared_ptr<const Document>> documents, const std::string &cuttingKey)
{
    return withDatabase([documents = std::move(documents), cuttingKey](Database &database) {
        return database.transact(Access::Read,
                                 [&] { return findEarlierChunks(database, documents, cuttingKey); });
    });
}

QFuture<Result<bool>> Store::hasExport(const QByteArray &digest)
{
    return withDatabase([digest](Database &database) {
        return database.transact(Access::Read, [&] {
            return database
                .value(u"SELECT 1 FROM exports WHERE digest = ?"_s, {database.codec().blind(digest)})
                .isValid();
        });
    });
}

QFuture<Result<>> Store::addExports(const QByteArrayList &digests)
{
    return withDatabase([digests](Database &database) {
        return database.transact(Access::DurableWrite, [&] {
            for (const QByteArray &digest : digests)
                database.execute(u"INSERT OR IGNORE INTO exports VALUES (?)"_s,
                                 {database.codec().blind(digest)});
        });
    });
}

QFuture<Result<>> Store::commit(const QString &id, std::shared_ptr<const Commit> commit)
{
    const std::scoped_lock lock(m_pendingMutex);
    if (m_pending.empty())
        QMetaObject::invokeMethod(&m_inbox, [this] { writePendingCommits(); }, Qt::QueuedConnection);
    QPromise<Result<>> &promise = m_pending.emplace_back(id, std::move(commit)).promise;
    promise.start();
    return promise.future();
}

QFuture<Result<Commit>> Store::commitMadeBy(const QString &id, std::function<Commit()> make)
{
    return withDatabase([id, make = std::move(make)](Database &database) {
        Commit made = make();
        return database.transact(Access::DurableWrite, [&] { applyCommit(database, id, made); }).map([&made] {
            return std::move(made);
        });
    });
}

void Store::writePendingCommits()
{
    std::vector<PendingCommit> batch;
    {
        const std::scoped_lock lock(m_pendingMutex);
        batch.swap(m_pending);
    }
    const auto mustBeDurable = [](const PendingCommit &pending) {
        return pending.commit->mustBeDurable || !pending.commit->answers.empty()
               || !pending.commit->decisions.empty();
    };
    Result<> written = notOpen();
    if (m_database) {
        written = m_database->transact(
            std::ranges::any_of(batch, mustBeDurable) ? Access::DurableWrite : Access::Write, [&] {
                for (const PendingCommit &pending : batch)
                    applyCommit(*m_database, pending.id, *pending.commit);
            });
    }
    for (PendingCommit &pending : batch) {
        pending.promise.addResult(written);
        pending.promise.finish();
    }
}

QFuture<Result<FoundAnswers>> Store::findAnswers(std::vector<AnswerQuery> queries, const QString &ownSession)
{
    return withDatabase([queries = std::move(queries), ownSession](Database &database) {
        return database.transact(Access::Read,
                                 [&] { return cw::findAnswers(database, queries, ownSession); });
    });
}

QFuture<Result<std::vector<Decision>>> Store::findDecisions(const QByteArray &scope)
{
    return withDatabase([scope](Database &database) {
        return database.transact(Access::Read, [&] { return cw::findDecisions(database, scope); });
    });
}

QFuture<Result<std::vector<std::vector<UnitAnswer>>>> Store::findUnits(std::vector<QByteArray> keys)
{
    return withDatabase([keys = std::move(keys)](Database &database) {
        return database.transact(Access::Read, [&] { return cw::findUnits(database, keys); });
    });
}

QFuture<Result<std::vector<std::string>>> Store::questions(QStringList documents)
{
    return withDatabase([documents = std::move(documents)](Database &database) {
        return database.transact(Access::Read, [&] {
            std::vector<std::string> records;
            for (const QString &document : documents)
                records.push_back(database.decode(
                    database.value(u"SELECT record FROM questions WHERE document_key = ?"_s,
                                   {database.codec().blind(sha256(document.toStdString()))})));
            return records;
        });
    });
}

QFuture<Result<>> Store::saveQuestions(QMap<QString, std::string> records)
{
    return withDatabase([records = std::move(records)](Database &database) {
        return database.transact(Access::DurableWrite, [&] {
            for (const auto &[document, record] : records.asKeyValueRange()) {
                const QByteArray key = database.codec().blind(sha256(document.toStdString()));
                database.execute(u"DELETE FROM questions WHERE document_key = ?"_s, {key});
                if (!record.empty())
                    database.execute(u"INSERT INTO questions VALUES (?, ?)"_s,
                                     {key, database.codec().encode(record)});
            }
        });
    });
}

StoreJournal::StoreJournal(Store &store, QString sessionId)
    : m_store(store)
    , m_sessionId(std::move(sessionId))
{}

void StoreJournal::commit(std::shared_ptr<const Commit> commit, std::function<void(Result<>)> done)
{
    whenReady(m_store.commit(m_sessionId, std::move(commit)), &m_context, std::move(done));
}

void StoreJournal::findAnswers(std::vector<AnswerQuery> queries,
                               std::function<void(Result<FoundAnswers>)> done)
{
    whenReady(m_store.findAnswers(std::move(queries), m_sessionId), &m_context, std::move(done));
}

} // namespace cw

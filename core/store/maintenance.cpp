#include "core/store/maintenance.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/monitoring/event_log.h"
#include "core/store/database.h"
#include "core/store/schema.h"
#include "core/store/session_reading.h"

namespace cw {
namespace {

using Recoding = std::function<QByteArray(const QVariant &)>;

/// A row at a time, so that a store of any size needs little memory.
void recodeColumn(Database &database, const ContentTable &table, const QString &column,
                  std::optional<qint64> session, const Recoding &recode)
{
    const QString key = table.hasRowNumbers ? u"rowid"_s : column;
    const QString all = "SELECT DISTINCT %2 FROM %1"_L1.arg(table.name, key);
    const QString select = "SELECT %2 FROM %1 WHERE %3 = ?"_L1.arg(table.name, column, key);
    const QString update = "UPDATE %1 SET %2 = ? WHERE %3 = ?"_L1.arg(table.name, column, key);
    for (const auto &row :
         session ? database.rows(all + " WHERE session = ?"_L1, {*session}) : database.rows(all)) {
        if (const QVariant stored = database.value(select, row); !stored.isNull())
            database.execute(update, {recode(stored), row[0]});
    }
}

void pruneTranscripts(Database &database, TimePoint olderThan)
{
    const QVariant cutoff = qint64{olderThan.time_since_epoch().count()};
    for (const auto &row : database.rows(
             u"SELECT session FROM sessions WHERE (status = 'completed' OR cause = 'unread' OR is_trial) "
             "AND NOT pruned AND updated <= ?"_s,
             {cutoff})) {
        database.execute(u"DELETE FROM transcripts WHERE session = ? AND (part = 'prompt' OR attempt IN "
                         "(SELECT attempt FROM attempts WHERE session = ? AND NOT is_accepted))"_s,
                         {row[0], row[0]});
        database.execute(u"UPDATE sessions SET pruned = 1 WHERE session = ?"_s, row);
    }
}

void compressOldSessions(Database &database, TimePoint olderThan)
{
    // A few at each opening, so that the user's own work never waits long behind this.
    const QVariant cutoff = qint64{olderThan.time_since_epoch().count()};
    for (const auto &row :
         database.rows(u"SELECT session FROM sessions WHERE NOT compressed AND updated <= ? "
                       "ORDER BY updated LIMIT 8"_s,
                       {cutoff})) {
        recodeContent(database, row[0].toLongLong(), database.codec(), Packing::Compressed);
        database.execute(u"UPDATE sessions SET compressed = 1 WHERE session = ?"_s, row);
    }
}

/// Rebuilds the file, so that no old page is left, and empties the write-ahead log.
Result<> scrubIfPending(Database &database)
{
    const auto pending = database.executeAlone(u"SELECT 1 FROM encryption WHERE NOT is_scrubbed"_s);
    if (!pending || !pending->isValid())
        return pending.map([](const QVariant &) {});
    const auto wasBusy = database.executeAlone(u"VACUUM"_s).and_then([&database](const QVariant &) {
        return database.executeAlone(u"PRAGMA wal_checkpoint(TRUNCATE)"_s);
    });
    if (!wasBusy)
        return failure(wasBusy);
    if (wasBusy->toBool()) {
        return failure(ErrorKind::Storage,
                       Tr::tr("The store is encrypted, but another program keeps its old pages in "
                              "use; close that program and try again."));
    }
    return database.transact(Access::DurableWrite,
                             [&database] { database.execute(u"UPDATE encryption SET is_scrubbed = 1"_s); });
}

void encryptRows(Database &database, const Codec &codec)
{
    if (std::ranges::any_of(listSessions(database), isActive, &SessionSummary::status))
        database.fail(
            {ErrorKind::Storage,
             Tr::tr("The store cannot be encrypted while a session is running; let it finish first.")});

    for (const auto &row : database.rows(u"SELECT session, compressed FROM sessions"_s))
        recodeContent(database, row[0].toLongLong(), codec,
                      row[1].toBool() ? Packing::Compressed : Packing::Plain);
    for (const ContentTable &table : contentTables()) {
        for (const QString &column : table.hasSessions ? QStringList() : table.encoded)
            recodeColumn(database, table, column, {},
                         [&](const QVariant &stored) { return codec.encode(database.decode(stored)); });
        for (const QString &column : table.blinded)
            recodeColumn(database, table, column, {},
                         [&codec](const QVariant &digest) { return codec.blind(digest.toByteArray()); });
    }
}

} // namespace

void recodeContent(Database &database, qint64 session, const Codec &codec, Packing packing)
{
    for (const ContentTable &table : contentTables()) {
        for (const QString &column : table.hasSessions ? table.encoded : QStringList()) {
            recodeColumn(database, table, column, session, [&](const QVariant &stored) {
                return codec.encode(database.decode(stored), packing);
            });
        }
    }
}

Result<> tidyStore(Database &database, const Retention &retention, TimePoint now)
{
    if (database.isReadOnly())
        return {};
    EventLog::prune(database.folder(), now - retention.keepPrompts);
    // Tidying is a courtesy: on a full disk, or with a damaged session, results must still be within reach.
    std::ignore =
        database.transact(Access::Write, [&] { pruneTranscripts(database, now - retention.keepPrompts); });
    if (retention.compressesOld)
        std::ignore = database.transact(Access::Write,
                                        [&] { compressOldSessions(database, now - std::chrono::days(1)); });
    return scrubIfPending(database);
}

Result<> encryptStore(Database &database, const QString &secret)
{
    const QByteArray salt = Codec::newSalt();
    const auto codec = Codec::withSecret(secret, salt);
    if (!codec)
        return failure(codec);
    auto encrypted = database.transact(Access::DurableWrite, [&] {
        encryptRows(database, *codec);
        database.execute(u"INSERT INTO encryption VALUES (?, ?, 0)"_s, {salt, codec->encode("chunkwright")});
    });
    if (!encrypted)
        return encrypted;
    database.setCodec(*codec);
    return scrubIfPending(database);
}

} // namespace cw

#pragma once

// Each of these belongs inside Database::transact().

#include "core/store/journal.h"

namespace cw {

class Database;

/// The number under which the tables know a session. Fails the transaction if there is no such session.
qint64 sessionRow(Database &database, const QString &id);

/// Gives the new session what people have decided in earlier ones. Returns notices about that.
QStringList insertSession(Database &database, SessionState &state, SessionPurpose purpose,
                          ProjectId project = noProject);
void applyCommit(Database &database, const QString &id, const Commit &commit);
void storeStatus(Database &database, qint64 session, const StatusChanged &status);
void renameSession(Database &database, const QString &id, const QString &title);
void deleteSession(Database &database, const QString &id);

} // namespace cw

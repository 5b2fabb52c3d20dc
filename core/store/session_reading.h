#pragma once

// Each of these belongs inside Database::transact().

#include "core/store/journal.h"

namespace cw {

class Database;

std::vector<SessionSummary> listSessions(Database &database);

/// As it was stored, so a session whose process died still seems to be running.
SessionState loadSession(Database &database, const QString &id);

/// What brings such a session up to date. The requests that were under way go into the ledger by estimate.
Commit recoveryOf(Database &database, const SessionState &state);

Transcript loadTranscript(Database &database, const QString &id, int attempt);
FoundAnswers findAnswers(Database &database, const std::vector<AnswerQuery> &queries);

} // namespace cw

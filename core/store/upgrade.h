#pragma once

// What takes a store from format 1 to format 2, besides the migration of its tables.

#include "core/plan/plan.h"

#include <QString>

namespace cw {

class Database;

/// Gives each session its checksums and its true status, and files its answers under the context that they
/// were sent with. That needs the store's key. Each session takes a transaction, so that a damaged one holds
/// up no other; one that a full disk stops is taken up at the next opening.
void upgradeSessions(Database &database);

/// Divides the answers of format 1 into units. Any other step stays as it is.
Step withUnits(const Job &job, Step step);

/// Takes the outlines out of the logs, and keeps those from other users.
void upgradeLogs(const QString &storeFolder);

} // namespace cw

#pragma once

// Each of these belongs inside Database::transact().

#include "core/plan/project.h"

namespace cw {

class Database;

std::vector<Project> listProjects(Database &database);

/// Gives each session that has no project the one that takes it, or else a new one.
void fileSessions(Database &database);

/// Adds it if it has no id yet. Returns that.
ProjectId storeProject(Database &database, const Project &project);

} // namespace cw

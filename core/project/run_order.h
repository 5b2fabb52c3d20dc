#pragma once

#include "core/config/settings.h"
#include "core/engine/run_scope.h"
#include "core/plan/plan.h"

namespace cw {

struct RunOrder
{
    /// A run of the whole session makes these its settings, and may change all but the task, the context and
    /// the cuts. A run of some steps may change the instruction too, and leaves the session's settings as
    /// they are.
    Settings settings;
    QString apiKey;
    RunScope scope;
};

/// For asking again about a unit or a field with a note, which may be empty.
Settings withNote(Settings settings, const QString &note);

/// The flagged chunks or sections.
std::vector<StepId> flaggedParts(const Plan &plan);

/// Of each document, the flagged merges of the first round that has any. Later rounds are built on those.
std::vector<StepId> firstFlaggedMerges(const Plan &plan);

/// The stored settings with the user's changes over them.
Settings settingsForResume(const Settings &stored, const Settings &changes);

/// The task, the context and the cuts.
bool isFixedInSession(const QString &key);

/// Refuses an order that changes what must stay fixed in a session with those settings.
Result<> checkOrder(const Settings &stored, const RunOrder &order);

} // namespace cw

#pragma once

#include "core/monitoring/session_state.h"
#include "core/results/review_units.h"
#include "core/store/journal.h"

namespace cw {

/// By numbers that rise in the order in which they were made.
using Revisions = std::map<int, Revision>;

Commit revisionCommit(const SessionState &state, const Revisions &revisions, TimePoint now);

/// For a step that a person has changed.
void addReviewedStep(Commit &commit, const SessionState &state, Step step, TimePoint now);

/// For a session that is not running, whose last gap the commit may close, or in which it may open one.
Commit withRestingStatus(Commit commit, const SessionState &state, TimePoint now);

/// For revisions of such a session, as of now.
Commit restingRevisionCommit(const SessionState &state, const Revisions &revisions);

} // namespace cw

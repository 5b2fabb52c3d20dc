#pragma once

// What a person does to an answer. Each gives the commit that makes the change.

#include "core/store/journal.h"

namespace cw {

/// A chunk, a section or the last merge: other steps have been built on.
Result<> checkReviewable(const SessionState &state, StepId id);

/// For an answer that is one text. Those of a rewrite are changed by revisions.
Result<Commit> editCommit(const SessionState &state, StepId id, const QString &text, TimePoint now);

/// Keeps the findings as notes.
Result<Commit> acceptCommit(const SessionState &state, StepId id, TimePoint now);

Result<Commit> pickCommit(const SessionState &state, int attempt, const Transcript &transcript,
                          TimePoint now);

/// Gives up the edits and choices. Where no model's answer is left, a run has to ask for one.
Result<Commit> discardCommit(const SessionState &state, StepId id, TimePoint now);

} // namespace cw

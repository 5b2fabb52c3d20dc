#pragma once

// What a step takes from the store, and what it leaves there.

#include "core/monitoring/session_state.h"
#include "core/store/journal.h"

namespace cw {

AnswerQuery queryFor(const Job &job, const Plan &plan, const Step &step, const AnswerKeys &keys);

/// The step with all that it can take from what was found, or nothing if it can take nothing. A model's
/// answer has to pass the job's checks, unless the doubts about the whole one are to stand.
std::optional<Step> withStoredAnswers(const Job &job, const Plan &plan, const Step &step,
                                      const FoundAnswer &found, bool keepsDoubts = false);

/// Adds the events that replace one state of a step by another, and files the new one for later runs. The
/// keys are those of the job that has answered it.
void addStepChange(Commit &commit, const SessionState &state, const Step &before, const Step &after,
                   const AnswerKeys &keys, TimePoint now);

} // namespace cw

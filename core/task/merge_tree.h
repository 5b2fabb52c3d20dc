#pragma once

// Notes become one summary in rounds. Each round merges neighbouring notes, and every note takes part.

#include "core/task/plan.h"

namespace cw {

/// The next round of merges, once every note for it has arrived and the summary is not yet there.
std::vector<Step> nextMerges(const Job &job, const Plan &plan, int document);

/// The step whose answer is the document's summary, once there is one.
const Step *finalSummary(const Plan &plan, int document);

/// Whether the step is asked for the whole summary or answer, and not for notes.
bool givesFinalText(const Job &job, const Step &step);

/// An answer as a merge reads it. A chunk's notes get their reference here, so that a stored answer holds no
/// position.
CitedText noteOf(const Step &step);

/// The notes one after another, each under its reference.
std::string joinedNotes(std::span<const CitedText> notes);

} // namespace cw

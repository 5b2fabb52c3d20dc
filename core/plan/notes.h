#pragma once

// The answers of steps, as the text of a later step.

#include "core/plan/plan.h"

namespace cw {

/// Whether the step is asked for the whole summary or answer, and not for notes.
bool givesFinalText(const Job &job, const Step &step);

/// An answer as a merge reads it. A chunk's notes get their reference here, so that a stored answer holds no
/// position.
CitedText noteOf(const Step &step);
std::vector<CitedText> notesOf(const Plan &plan, std::span<const StepId> steps);

/// The notes one after another, each under its reference.
std::string joinedNotes(std::span<const CitedText> notes);

} // namespace cw

#pragma once

#include "core/plan/decision.h"

namespace cw {

/// Puts the decisions of earlier sessions, newest first, into a plan that has no answers yet. One whose
/// source, terms or instruction has changed is flagged. Returns a notice for each document that has lost the
/// place of an edit.
QStringList applyDecisions(const Job &job, Plan &plan, std::span<const Decision> decisions);

} // namespace cw

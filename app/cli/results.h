#pragma once

// What the commands that run or export a session write, and how they end.

#include "app/cli/commands.h"
#include "core/monitoring/session_state.h"

namespace cw {
class Store;
}

namespace cw::cli {

/// Before any money is spent.
Result<> checkOutputs(const Invocation &invocation, const Job &job, const std::shared_ptr<Store> &store);

Result<> writeReport(const Invocation &invocation, const SessionState &state);

/// An older report in that place would pass for this run's.
void reportRefusal(const Invocation &invocation, const Error &error);

/// After a run: writes the report and any result, and tells the user how things stand.
CommandResult conclude(const Invocation &invocation, const SessionState &state,
                       const std::shared_ptr<Store> &store);

} // namespace cw::cli

#pragma once

// Exports of a stored session. The options wait for the store when they are used, which belongs on a worker.

#include "core/monitoring/session_state.h"
#include "core/results/result_export.h"
#include "core/store/records.h"

namespace cw {

class Store;

/// By the settings that hold now, which name the store.
ExportOptions exportOptionsFor(const Settings &settings, std::shared_ptr<Store> store);

/// The latest of those runs in each of the languages, into a folder for each. Returns notices for the user.
Result<QStringList> exportLanguages(Store &store, const std::vector<SessionSummary> &runs,
                                    const QStringList &languages, const QString &folder,
                                    ExportOptions options);

/// Its ids, cost and timing.
SessionFields sessionFieldsOf(const SessionState &state);

} // namespace cw

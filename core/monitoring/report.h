#pragma once

#include "core/monitoring/progress.h"

namespace cw {

/// {session_id, status, progress, cost, performance, quality, chunks}. Slow for a large job.
Json sessionReport(const SessionState &state, TimePoint now);

Json costReport(const SessionState &state);
Json performanceReport(const SessionState &state, TimePoint now);

} // namespace cw

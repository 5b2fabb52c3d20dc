#pragma once

#include "core/monitoring/session_state.h"
#include "core/results/html_report.h"

namespace cw {

/// The quality and the cost of a session, in words. Slow for a large job. At most that many findings are
/// listed.
std::vector<ReportTable> reportTables(const SessionState &state, std::size_t mostFindings);

} // namespace cw

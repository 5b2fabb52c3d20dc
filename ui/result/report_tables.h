#pragma once

#include "core/assembly/html_report.h"
#include "core/monitoring/session_state.h"

namespace cw::ui {

/// The quality and the cost of a session, in words. Slow for a large job. At most that many findings are
/// listed.
std::vector<ReportTable> reportTables(const SessionState &state, std::size_t mostFindings);

} // namespace cw::ui

#pragma once

#include "core/monitoring/progress.h"

namespace cw {

/// {session_id, status, progress, cost, performance, quality, chunks}. Slow for a large job.
Json sessionReport(const SessionState &state, TimePoint now);

/// The same shape for a run that was refused before it had a session.
Json refusalReport(const Error &error);

/// A UUID for the exchange about one document in one session.
QString conversationId(const QString &sessionId, int document);

/// The monitoring settings say which of their fields are null.
Json costReport(const SessionState &state);
Json performanceReport(const SessionState &state, TimePoint now);

} // namespace cw

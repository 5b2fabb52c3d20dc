#pragma once

#include "core/monitoring/event_record.h"

namespace cw {

/// {content, reasoning, chunks, outline, debug}, of a session whose task is a long answer.
Json longAnswerReport(const SessionState &state);

/// The log's chunk_outline, chunk_write and chunk_assembly. The state already holds the event.
std::optional<EventRecord> longAnswerRecord(const RunEvent &event, const SessionState &state);

} // namespace cw

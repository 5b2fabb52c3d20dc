#pragma once

#include "core/monitoring/session_state.h"

namespace cw {

/// The metadata of each chunk's answer, in the order of the documents. The state must hold its quality.
Json outputChunkRecords(const SessionState &state);

/// Completes a record of ChunkExport with the context that the chunk would get, and what it would wait for.
void describeInputChunk(const Job &job, const Plan &plan, StepId id, Json &record);

} // namespace cw

#pragma once

#include "core/monitoring/attempt.h"

#include <span>

namespace cw::ui {

/// The rows of the timeline for a session that used workers: those of each worker together, by name.
struct WorkerLanes
{
    struct Band
    {
        QString worker; ///< Empty for the requests of a run that had no queue.
        int firstLane = 0;
        int lanes = 0;
        int requests = 0;
    };

    std::vector<Band> bands;                ///< Empty if no worker took anything.
    std::vector<std::optional<int>> laneOf; ///< For each attempt. None for one that nobody took.
};

WorkerLanes lanesByWorker(std::span<const Attempt> attempts);

} // namespace cw::ui

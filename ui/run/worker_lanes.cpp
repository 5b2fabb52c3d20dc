#include "ui/run/worker_lanes.h"

#include <map>

namespace cw::ui {

WorkerLanes lanesByWorker(std::span<const Attempt> attempts)
{
    if (std::ranges::all_of(attempts, &QString::isEmpty, &Attempt::worker))
        return {};
    std::map<QString, std::vector<std::size_t>> taken;
    for (std::size_t index = 0; index < attempts.size(); ++index) {
        if (!attempts[index].worker.isEmpty() || attempts[index].latency > Millis(0))
            taken[attempts[index].worker].push_back(index);
    }
    WorkerLanes result;
    result.laneOf.resize(attempts.size());
    int firstLane = 0;
    for (auto &[worker, indexes] : taken) {
        std::ranges::stable_sort(indexes, {},
                                 [attempts](std::size_t index) { return attempts[index].runTime; });
        std::vector<Millis> freeFrom;
        for (const std::size_t index : indexes) {
            const Attempt &attempt = attempts[index];
            auto lane =
                std::ranges::find_if(freeFrom, [&attempt](Millis time) { return time <= attempt.runTime; });
            if (lane == freeFrom.end())
                lane = freeFrom.emplace(lane);
            *lane = attempt.outcome == Outcome::Running ? Millis::max() : attempt.runTime + attempt.latency;
            result.laneOf[index] = firstLane + static_cast<int>(lane - freeFrom.begin());
        }
        result.bands.push_back(
            {worker, firstLane, static_cast<int>(freeFrom.size()), static_cast<int>(indexes.size())});
        firstLane += result.bands.back().lanes;
    }
    return result;
}

} // namespace cw::ui

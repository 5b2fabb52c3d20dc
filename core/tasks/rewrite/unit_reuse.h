#pragma once

// A unit that has not changed keeps its answer, wherever the cuts now fall.

#include "core/plan/plan.h"

namespace cw {

void keySoundUnits(const Job &job, Step &step);
std::vector<QByteArray> keysOfOpenUnits(const Job &job, const Step &step);
void takeUnchangedUnits(const Job &job, Step &step, std::span<const Step> stored);

} // namespace cw

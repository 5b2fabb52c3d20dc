#pragma once

#include "core/plan/plan.h"

namespace cw {

/// A rewrite of a text file in which each paragraph follows its source. One that is unchanged stands once.
std::string bilingualText(const Job &job, const Plan &plan, int document);

} // namespace cw

#pragma once

#include "core/plan/plan.h"
#include "core/plan/tmx.h"

namespace cw {

/// One for each sentence where the two have no tags and their sentences pair off, and else one for the whole.
void addMemoryEntries(std::vector<MemoryEntry> &entries, const MemoryEntry &pair);

/// With the languages that the entries are in, unless the target's is named.
MemorySection memorySectionOf(std::vector<MemoryEntry> entries, const QString &targetLanguage);

/// TMX of the units of a translation that have an answer and no open finding, for one document or for all.
std::string memoryOf(const Job &job, const Plan &plan, std::optional<int> document);

} // namespace cw

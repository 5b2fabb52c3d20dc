#pragma once

#include "core/results/assembly.h"

namespace cw {

struct AssemblyQuality
{
    int chunksAssembled = 0;
    std::size_t characters = 0;
    Tokens tokens;
    QStringList issues;   ///< What is missing.
    QStringList warnings; ///< What deserves a look.
    double score = 1;     ///< From 0 to 1.
    std::map<StepId, Finding> lateFindings;
    int checked = 0; ///< As in Assembly.
    int doubted = 0;
    Millis assemblyTime{0};
};

/// Assembles every document, or that one, and reads the results, so it is slow for a large job.
AssemblyQuality assessQuality(const Job &job, const Plan &plan, std::optional<int> only = {});

/// The step, flagged if assembly found fault with it.
Step withLateFinding(Step step, const AssemblyQuality &quality);

Json qualityToJson(const AssemblyQuality &quality);

} // namespace cw

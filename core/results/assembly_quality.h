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
    std::map<StepId, Finding> seamFindings;
    Millis assemblyTime{0};
};

/// Assembles every document, or that one, and reads the results, so it is slow for a large job.
AssemblyQuality assessQuality(const Job &job, const Plan &plan, std::optional<int> only = {});

/// The step, flagged if assembly found fault with its seam.
Step withSeamFinding(Step step, const AssemblyQuality &quality);

Json qualityToJson(const AssemblyQuality &quality);

} // namespace cw

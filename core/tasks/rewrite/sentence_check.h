#pragma once

// A unit that seems to have lost or changed a sentence is asked for once more, alone.

#include "core/plan/plan.h"
#include "core/quality/answer_check.h"
#include "core/quality/comparison.h"

namespace cw {

ComparisonOptions comparisonOptionsFor(const Job &job);

/// The words of a unit and of its answer. Those of the source keep their places.
ComparedUnit wordsOfUnit(const Document &document, const UnitAnswer &unit);

/// Adds to the verdict what comparing the units with their answers finds. The ranges count from the origin.
void compareSentences(Verdict &verdict, const Document &document, std::span<const UnitAnswer> units,
                      ByteOffset origin, const ComparisonOptions &options);

/// Opens each unit of an answered segment that has a doubtful sentence, as a segment that holds its first
/// answer.
std::vector<Segment> withDoubtfulUnitsOpen(const Job &job, StepId id, const Segment &answered);

/// For such a segment, what the model is told about its first answer.
std::string adviceFor(const Job &job, StepId id, const Segment &held);

/// Of its first answer and its second, leaves the one with fewer doubts, and the other as a version.
void keepBetterAnswer(const Job &job, StepId id, Segment &second, const Segment &first);

} // namespace cw

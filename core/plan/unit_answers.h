#pragma once

// The answer of a rewrite is made of one for each unit, so that a unit can be reused or edited on its own.

#include "core/marking/unit_part.h"
#include "core/plan/plan.h"

#include <functional>

namespace cw {

/// Not where the overlap is content, since an answer then holds more than its own units.
bool answersByUnit(const Job &job, StepId id);

/// From a block under a marker.
UnitAnswer taggedAnswer(const Document &document, const UnitPart &part, std::string_view block,
                        AnswerOrigin origin = AnswerOrigin::Model);

/// From a text for the whole range that has no markers.
std::vector<UnitAnswer> writtenAnswers(const Document &document, ByteRange range, std::string_view answer);

/// The unit's answer for the same words at another range. Empty if its tags fit no one unit there.
std::optional<UnitAnswer> movedAnswer(const Document &document, UnitAnswer unit, ByteRange range);

/// Those that reach into the range. They are in order and apart.
std::span<const UnitAnswer> answersReaching(std::span<const UnitAnswer> units, ByteRange range);

/// The source of the range with each of the answers in its place. It can say where those are.
std::string joinedUnits(const Document &document, ByteRange range, std::span<const UnitAnswer> units,
                        std::vector<ByteRange> *places = nullptr);

/// One answer for a range that those make up.
UnitAnswer unitedAnswer(const Document &document, ByteRange range, std::span<const UnitAnswer> units);

/// Unless the unit has those words already.
void keepAsVersion(UnitAnswer &unit, const AnswerVersion &version);

/// The answers under markers, as if a model had given them together.
std::string markedUnits(std::span<const UnitAnswer> units);

/// Answers an open segment with the units that it holds.
void settleWithUnits(const Job &job, StepId id, Segment &segment);

/// Cuts a segment into the runs that those answer, and the open runs between.
std::vector<Segment> segmentsFor(const Job &job, StepId id, const Segment &whole,
                                 std::span<const UnitAnswer> units);

/// Gives the step those answers and findings. What they replace stays as their other versions.
void placeUnits(const Job &job, Step &step, std::vector<UnitAnswer> placed,
                std::vector<Finding> findings = {});

/// Opens the units for which the test holds.
void removeUnits(const Job &job, Step &step, const std::function<bool(const UnitAnswer &)> &isRemoved);

} // namespace cw

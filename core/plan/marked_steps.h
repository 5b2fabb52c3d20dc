#pragma once

// A rewrite of a document with structure sends only its words, block by block under markers.

#include "core/marking/piece.h"
#include "core/plan/job.h"

#include <span>

namespace cw {

bool sendsMarkers(const Job &job, int document);
bool sendsMarkers(const Job &job, StepId id);

/// The segment's text as it stands in the prompt.
std::string sentText(const Job &job, StepId id, const Segment &segment);

/// The text with a space for each byte of its markers and tags, so that the words stay where they are.
std::string withMarksBlanked(std::string_view marked);

/// A segment that holds only code or markup is its own answer. Returns whether this one is.
bool settleIfWordless(const Job &job, StepId id, Segment &segment);

/// Answers the segment with a block for each of its pieces.
void putBlocks(const Job &job, StepId id, Segment &segment, std::span<const std::string> blocks);

/// Cuts the open segment into runs of blocks that are there, which are answered, and runs that are not.
void keepBlocks(const Job &job, Step &step, std::span<const std::optional<std::string>> blocks);

/// The segment's answer for each of its pieces, or nothing if it was not given block by block.
std::optional<std::vector<std::string>> blocksOf(const Segment &segment, std::size_t pieces);

/// An answer that goes back into a file needs its markers and tags, whoever writes it.
bool isEditedWithMarkers(const Job &job, StepId id);

/// The blocks of all the step's segments under one run of markers. The source stands for those with no
/// answer.
std::string markedAnswerOf(const Job &job, const Step &step);

/// Answers the step's segments from markedAnswerOf() as a person has changed it. Every marker has to be
/// there, but tags may be given up; returns the numbers of the blocks that lack some.
Result<std::vector<int>> putMarkedAnswer(const Job &job, Step &step, std::string_view marked);

} // namespace cw

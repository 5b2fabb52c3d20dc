#pragma once

// A rewrite of a document with structure sends only its words, unit by unit under markers.

#include "core/plan/plan.h"

namespace cw {

bool sendsMarkers(const Job &job, int document);
bool sendsMarkers(const Job &job, StepId id);

/// The segment's text as it stands in the prompt.
std::string sentText(const Job &job, StepId id, const Segment &segment);

/// The text with a space for each byte of its markers and tags, so that the words stay where they are.
std::string withMarksBlanked(std::string_view marked);

/// False for white space, and under markers for code and markup too.
bool hasWordsToSend(const Job &job, StepId id, ByteRange range);

/// A segment that has none is its own answer. Returns whether this one is.
bool settleIfWordless(const Job &job, StepId id, Segment &segment);

} // namespace cw

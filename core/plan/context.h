#pragma once

#include "core/plan/plan.h"

namespace cw {

struct ContextRequest
{
    Tokens room;
    std::string advice;
    bool tellsCircumstances =
        true; ///< The file's name, the chunk's number, what its blocks are, and examples from the memory.
    bool tellsEarlierParts = true; ///< Their summaries and answers.
    bool more = false; ///< For a retry at a bad seam: the end of the answer before, and more of its source.
};

/// What a model is told besides the segment's own text. Where the room is short, the oldest parts go first.
std::string buildContext(const Job &job, const Plan &plan, const Step &step, const Segment &segment,
                         const ContextRequest &request);

/// The same, less the numbers of parts, so that it does not depend on where the chunk stands.
QByteArray contextDigest(const Job &job, const Plan &plan, const Step &step, const Segment &segment,
                         const ContextRequest &request);

/// Of the headings and the table header over a chunk.
QByteArray placeDigest(const Job &job, StepId chunk);

/// The summaries that a chunk gets under the rolling summary, oldest first.
std::vector<std::string> rollingSummaries(const Job &job, const Plan &plan, StepId chunk);

/// The segment whose text comes just before this one's, if it has been answered.
struct AnsweredText
{
    std::string_view source;
    std::string_view answer;
};
AnsweredText textBefore(const Job &job, const Plan &plan, const Step &step, const Segment &segment);

/// The terms of the glossary that concern a part of a chunk.
struct SentTerms
{
    std::vector<const Term *> named;
    std::vector<const Term *> carried; ///< Named in the text before, with a note that may still matter.

    /// As they stand in a prompt.
    std::string text() const;
};

SentTerms termsFor(const Job &job, StepId id, const Segment &segment);

/// Only those that the text itself names. It may have markers and tags.
SentTerms termsNamedIn(const Job &job, std::string_view text);

} // namespace cw

#pragma once

// A step's answer as one text for a person to change.

#include "core/plan/plan.h"

namespace cw {

/// An answer that goes back into a file needs its markers and tags, whoever writes it.
bool isEditedWithMarkers(const Job &job, StepId id);

struct EditableText
{
    std::string source;
    std::string answer; ///< In a rewrite, the source stands for a unit that has none, until it is changed.
};

EditableText editableText(const Job &job, const Step &step);

struct Edit
{
    Step step;
    std::vector<int> blocksLackingTags; ///< Every marker has to be there, but tags may be given up.
};

/// The step as a person has changed its text. In a rewrite, only the units that differ become theirs.
Result<Edit> edited(const Job &job, Step step, std::string_view text);

} // namespace cw

#pragma once

#include "core/marking/styled_text.h"
#include "core/plan/plan.h"

#include <variant>

namespace cw {

/// A paragraph, heading, cell or cue of a rewrite, as a person reviews it. A changed copy says what it is to
/// become.
struct ReviewUnit
{
    StepId step;
    ByteRange source;
    bool isTagged = false;
    bool hasWords =
        true; ///< Else no model is asked about it, and its source stands until a person changes it.
    std::optional<UnitAnswer> answer;
    std::vector<Finding> findings;
    bool replacesDraft = false; ///< The answer before was the same typing, and is no version to keep.

    bool isFlagged() const;
    bool isEdited() const { return answer && answer->chosen.origin == AnswerOrigin::Edited; }
    bool isReviewed() const { return answer && answer->isReviewed && !isFlagged(); }
};

/// What a person does to a unit or a cell. Unlike other reviews, it may come while a run goes on.
using Revision = std::variant<ReviewUnit, CellRevision>;

/// Each finding of the step goes to one of them. Where the overlap is content, the step is one unit.
std::vector<ReviewUnit> reviewUnitsOf(const Job &job, const Step &step);
std::vector<ReviewUnit> reviewUnitsOf(const Job &job, const Plan &plan, int document);

/// These have line feeds for line ends. The source stands for an answer that is missing.
StyledText styledSource(const Document &document, const ReviewUnit &unit);
StyledText styledResult(const Document &document, const ReviewUnit &unit);
StyledText styledVersion(const AnswerVersion &version);

struct TagLook
{
    Emphases emphases;
    QString label; ///< What an object is in the document's text. Mostly empty.
};

struct UnitLook
{
    std::map<int, TagLook> tags;
    bool isHeading = false;
    bool takesLineBreaks = true;
};

UnitLook lookOf(const Document &document, const ReviewUnit &unit);

// What a person does to a unit. These two turn its findings into notes.

ReviewUnit withText(const Document &document, ReviewUnit unit, const StyledText &text,
                    AnswerOrigin origin = AnswerOrigin::Edited);
ReviewUnit confirmed(ReviewUnit unit);

/// For a change that was made without reading the unit, whose findings therefore stay.
ReviewUnit withTextUnread(const Document &document, ReviewUnit unit, const StyledText &text);

/// What a person has changed since that earlier state is not theirs to accept or reject.
ReviewUnit withOwnChangesAccepted(const Document &document, const ReviewUnit &earlier, ReviewUnit unit);

/// These take the keys of changes between its source and its result. It is reviewed once none is open.
ReviewUnit withChangesAccepted(const Document &document, ReviewUnit unit,
                               std::span<const std::uint32_t> keys);
ReviewUnit withChangesRejected(const Document &document, ReviewUnit unit,
                               std::span<const std::uint32_t> keys);

/// The step with those of its units as they are to become.
Step withReviewedUnits(const Job &job, Step step, std::span<const ReviewUnit> units);

} // namespace cw

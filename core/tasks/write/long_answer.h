#pragma once

// The plan of a long answer. Its one chunk is the request, and is answered by an outline, from which the
// sections are planned. A request that gets no outline is answered in that one step.

#include "core/plan/plan.h"
#include "core/tasks/write/outline.h"

namespace cw {

struct LongAnswerOptions
{
    bool isEnabled = true;
    std::optional<double> threshold; ///< If set, the request's score decides instead.
    int mostSections = 0;
    Tokens sectionLimit;
    Tokens outlineLimit;
    int outlineAttempts = 0;
};

LongAnswerOptions longAnswerOptionsIn(const Settings &settings);

bool plansOutline(const Job &job, int document);
/// Why it does or does not, if the request's score has decided. Empty otherwise.
QString explainDetection(const Job &job, int document);

bool isOutline(const Job &job, StepId id);
/// Empty until the outline is there.
std::vector<OutlineItem> outlineOf(const Plan &plan, int document);
/// A step for each line of the outline, once it is there and if they are not.
std::vector<Step> plannedSections(const Job &job, const Plan &plan, int document);
/// The steps whose answers are the result: the sections, or the one plain answer.
std::span<const Step> writtenSteps(const Job &job, const Plan &plan, int document);

/// The end of a cut-off text, which the model is asked to start again with.
std::string_view lastWordsOf(std::string_view draft);
/// Joins a cut-off text and its continuation, less what that repeats.
std::string continued(std::string_view draft, std::string_view more);
/// The words at the seam of that whole, if nothing but a guess says whether they are one or two. Else empty.
std::string guessedSeam(std::string_view draft, std::string_view more, std::string_view whole);

} // namespace cw

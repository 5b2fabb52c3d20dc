#include "core/project/review.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/engine/endings.h"
#include "core/engine/reuse.h"
#include "core/engine/step_check.h"
#include "core/plan/answer_key.h"
#include "core/plan/prompt.h"
#include "core/plan/unit_answers.h"
#include "core/project/editing.h"

namespace cw {
namespace {

Commit commitFor(const SessionState &state, Step step, TimePoint now)
{
    step.deriveState();
    if (step.isReviewed || !answersByUnit(*state.job, step.id))
        state.job->task->keyUnits(*state.job, state.plan, step);
    Commit commit;
    addStepChange(commit, state, state.plan.at(step.id), step, answerKeysOf(*state.job, state.plan, step),
                  now);

    SessionState after{.job = state.job, .plan = state.plan};
    for (const RunEvent &event : commit.events)
        after.apply(event);
    if (after.isAnswered() != state.isAnswered())
        commit.events.push_back({now, restingStatus(after)});
    return commit;
}

/// The segment as it was when the attempt was made, which may have been for its added columns alone.
Segment withKnownColumns(const Segment &segment, const Attempt &attempt)
{
    Segment open{.id = segment.id, .source = segment.source, .notes = segment.notes};
    std::ranges::copy_if(segment.units, std::back_inserter(open.units), [&attempt](const UnitAnswer &column) {
        return attempt.knownUnits > 0
               && (column.chosen.origin == AnswerOrigin::Reused
                   || column.chosen.origin == AnswerOrigin::Edited);
    });
    return open;
}

} // namespace

Result<> checkReviewable(const SessionState &state, StepId id)
{
    const bool exists = state.plan.find(id) != nullptr;
    const bool isLastMerge =
        exists && id.stage == Stage::Merge
        && state.plan.at(id).round == state.plan.steps(id.document, Stage::Merge).back().round;
    if ((exists && (id.stage == Stage::Chunk || id.stage == Stage::Section)) || isLastMerge)
        return {};
    return failure(ErrorKind::Input,
                   Tr::tr("Later steps are built on this one; change a chunk or the summary instead."));
}

Result<Commit> editCommit(const SessionState &state, StepId id, const QString &text, TimePoint now)
{
    if (const auto reviewable = checkReviewable(state, id); !reviewable)
        return failure(reviewable);
    return edited(*state.job, state.plan.at(id), text.toStdString()).map([&](Edit &&edit) {
        // A change to one unit says nothing about an edit of another whose source has changed.
        const std::vector<Segment> before = edit.step.segments;
        edit.step.markReviewed();
        for (std::size_t index = 0; index < before.size(); ++index) {
            std::vector<Finding> &findings = edit.step.segments[index].findings;
            std::erase_if(findings, concernsDecision);
            std::ranges::copy_if(before[index].findings, std::back_inserter(findings), concernsDecision);
        }
        return commitFor(state, std::move(edit.step), now);
    });
}

Result<Commit> acceptCommit(const SessionState &state, StepId id, TimePoint now)
{
    const Step *found = state.plan.find(id);
    if (!found || !found->isAnswered())
        return failure(ErrorKind::Input,
                       Tr::tr("There is no answer to accept; run the chunk again or write one."));
    Step step = *found;
    step.markReviewed();
    return commitFor(state, std::move(step), now);
}

Result<Commit> pickCommit(const SessionState &state, int attempt, const Transcript &transcript, TimePoint now)
{
    const Job &job = *state.job;
    const Attempt &picked = state.attempts.at(attempt);
    if (const auto reviewable = checkReviewable(state, picked.step); !reviewable)
        return failure(reviewable);
    if (isBlank(transcript.reply))
        return failure(ErrorKind::Input, Tr::tr("No reply is stored for that attempt; pick another."));

    Step step = state.plan.at(picked.step);
    const bool isByUnit = answersByUnit(job, step.id);
    Segment alone{.source = picked.source};
    if (!isByUnit && picked.source == step.source() && step.segments.size() > 1)
        step = unanswered(job, step);
    const auto found = std::ranges::find(step.segments, picked.source, &Segment::source);
    if (!isByUnit && found != step.segments.end())
        *found = withKnownColumns(*found, picked);
    const auto isStraddled = [&](const UnitAnswer &unit) {
        const ByteRange words = trimmedIn(job.documentOf(step.id).text, unit.source);
        return unit.isDecided() && words.overlaps(picked.source) && !picked.source.covers(words);
    };
    if (isByUnit ? std::ranges::any_of(step.units(), isStraddled)
                 : found == step.segments.end() || std::ssize(found->units) != picked.knownUnits)
        return failure(
            ErrorKind::Input,
            Tr::tr("That attempt answered a part that has since been cut differently; pick another."));
    Segment *const segment = isByUnit ? &alone : &*found;
    const std::string source = sourceTextOf(job, state.plan, step, *segment);
    const std::vector<std::string> fenceTags = fenceTagsFor(job, step.id.stage, source);
    const Verdict verdict =
        checkSegment(job, state.plan, step, *segment,
                     {.source = source,
                      .answer = transcript.reply,
                      .stop = picked.stop == StopReason::None ? StopReason::OutputLimit : picked.stop,
                      .fenceTags = fenceTags},
                     QualityOptions::fromSettings(job.settings));
    if (std::ranges::find(verdict.blocks, std::optional<std::string>()) != verdict.blocks.end())
        return failure(ErrorKind::Input, Tr::tr("That attempt lacks some of the blocks; pick another."));
    if (!verdict.isUsable() && job.task->parsesAnswer(job, step.id))
        return failure(ErrorKind::Input, verdict.findings.back().message);
    job.task->fill(job, step.id, *segment, verdict);
    // The choice is the user's, but what is wrong with the answer stays in sight.
    for (Finding &finding : segment->findings)
        finding.severity = std::min(finding.severity, Severity::Doubt);
    if (isByUnit) {
        for (UnitAnswer &unit : alone.units) {
            unit.chosen.origin = AnswerOrigin::Picked;
            unit.isReviewed = true;
        }
        placeUnits(job, step, std::move(alone.units), std::move(alone.findings));
    } else {
        step.origin = AnswerOrigin::Picked;
        for (UnitAnswer &column : segment->units)
            column.chosen.origin =
                column.chosen.origin == AnswerOrigin::Model ? AnswerOrigin::Picked : column.chosen.origin;
    }
    return commitFor(state, std::move(step), now);
}

Result<Commit> versionCommit(const SessionState &state, StepId id, VersionIndex index, TimePoint now)
{
    Step step = state.plan.at(id);
    const UnitAnswer unit = step.units().at(index.unit);
    UnitAnswer restored{
        .chosen = unit.others.at(index.version), .spaceBefore = unit.spaceBefore, .isReviewed = true};
    restored.chosen.origin = std::max(restored.chosen.origin, AnswerOrigin::Picked);
    const auto moved = movedAnswer(state.job->documentOf(id), restored, unit.source);
    if (!moved)
        return failure(ErrorKind::Input, Tr::tr("That version no longer fits its source; choose another."));
    placeUnits(*state.job, step, {*moved});
    return commitFor(state, std::move(step), now);
}

Result<Commit> discardCommit(const SessionState &state, StepId id, TimePoint now)
{
    const Job &job = *state.job;
    Step step = state.plan.at(id);
    if (!answersByUnit(job, id))
        return commitFor(state, unanswered(job, step), now);
    std::vector<UnitAnswer> restored;
    for (const UnitAnswer &unit : step.units()) {
        const auto version = std::ranges::find_if_not(unit.others.rbegin(), unit.others.rend(), isDecision,
                                                      &AnswerVersion::origin);

        if (auto moved = unit.isDecided() && version != unit.others.rend()
                             ? movedAnswer(job.documentOf(id), {.chosen = *version}, unit.source)
                             : std::nullopt)
            restored.push_back(*std::move(moved));
    }
    placeUnits(job, step, std::move(restored));
    removeUnits(job, step, &UnitAnswer::isDecided);
    return commitFor(state, std::move(step), now);
}

} // namespace cw

#include "core/project/review.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/engine/endings.h"
#include "core/engine/step_check.h"
#include "core/plan/answer_key.h"
#include "core/plan/marked_steps.h"
#include "core/plan/prompt.h"

namespace cw {
namespace {

Commit commitFor(const SessionState &state, Step step, TimePoint now)
{
    step.deriveState();
    const StepId id = step.id;
    const Step &before = state.plan.at(id);
    Commit commit;
    const bool notesChange = id.kind == StepKind::Chunk && before.joinedAnswer() != step.joinedAnswer();
    if (notesChange && state.plan.hasLaterSteps(id.document))
        commit.events.push_back({now, LaterStepsDropped{id.document}});
    commit.events.push_back({now, StepChanged{step}});

    const AnswerKeys keys = answerKeysOf(*state.job, state.plan, step);
    if (before.origin == AnswerOrigin::Edited)
        commit.answers.push_back({keys.edit, std::nullopt});
    commit.answers.push_back({step.origin == AnswerOrigin::Edited ? keys.edit : keys.model, step});

    SessionState after{.job = state.job, .plan = state.plan};
    for (const RunEvent &event : commit.events)
        after.apply(event);
    if (after.isAnswered() != state.isAnswered())
        commit.events.push_back({now, restingStatus(after)});
    return commit;
}

void capSeverity(Segment &segment, Severity highest)
{
    for (Finding &finding : segment.findings)
        finding.severity = std::min(finding.severity, highest);
}

} // namespace

Result<> checkReviewable(const SessionState &state, StepId id)
{
    const bool exists = state.plan.find(id) != nullptr;
    const bool isLastMerge =
        exists && id.kind == StepKind::Merge
        && state.plan.at(id).round == state.plan.steps(id.document, StepKind::Merge).back().round;
    if ((exists && (id.kind == StepKind::Chunk || id.kind == StepKind::Section)) || isLastMerge)
        return {};
    return failure(ErrorKind::Input,
                   Tr::tr("Later steps are built on this one; change a chunk or the summary instead."));
}

Result<Commit> editCommit(const SessionState &state, StepId id, const QString &text, TimePoint now)
{
    if (const auto reviewable = checkReviewable(state, id); !reviewable)
        return failure(reviewable);
    Step step = state.plan.at(id);
    if (!isEditedWithMarkers(*state.job, id)) {
        step = unanswered(*state.job, step);
        const auto answer = state.job->task->editedAnswer(*state.job, id, text.toStdString());
        if (!answer)
            return failure(answer);
        step.segments.front().answer = toByteArray(*answer);
    } else if (const auto put = putMarkedAnswer(*state.job, step, text.toStdString()); !put) {
        return failure(put);
    }
    step.origin = AnswerOrigin::Edited;
    return commitFor(state, std::move(step), now);
}

Result<Commit> acceptCommit(const SessionState &state, StepId id, TimePoint now)
{
    const Step *found = state.plan.find(id);
    if (!found || !found->isAnswered())
        return failure(ErrorKind::Input,
                       Tr::tr("There is no answer to accept; run the chunk again or write one."));
    Step step = *found;
    for (Segment &segment : step.segments)
        capSeverity(segment, Severity::Note);
    step.isReviewed = true;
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
    if (picked.source == step.source())
        step = unanswered(job, step);
    const auto segment = std::ranges::find(step.segments, picked.source, &Segment::source);
    if (segment == step.segments.end())
        return failure(
            ErrorKind::Input,
            Tr::tr("That attempt answered a part that has since been cut differently; pick another."));

    const std::string source = sourceTextOf(job, state.plan, step, *segment);
    const std::vector<std::string> fenceTags = fenceTagsFor(job, step.id.kind, source);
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
    capSeverity(*segment, Severity::Doubt);
    step.origin = AnswerOrigin::Model;
    step.isReviewed = std::ranges::none_of(step.segments, [&segment](const Segment &other) {
        return &other != &*segment
               && std::ranges::count(other.findings, Severity::Doubt, &Finding::severity) > 0;
    });
    return commitFor(state, std::move(step), now);
}

} // namespace cw

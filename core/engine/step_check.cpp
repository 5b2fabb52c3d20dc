#include "core/engine/step_check.h"

#include "core/base/text.h"
#include "core/plan/marked_steps.h"
#include "core/plan/prompt.h"

namespace cw {

Verdict checkSegment(const Job &job, const Plan &plan, const Step &step, const Segment &segment,
                     AnswerUnderTest subject, const QualityOptions &options)
{
    subject.instruction = job.prompting.instruction;
    if (step.id.kind != StepKind::Summary)
        return job.task->check(job, plan, step, segment, subject, options);
    subject.form = AnswerForm::Summary;
    return checkAnswer(subject, options);
}

void reopenDoubtfulSegments(const Job &job, const Plan &plan, Step &step, const QualityOptions &options)
{
    const auto isDoubt = [](const Finding &finding) {
        return finding.severity != Severity::Note || finding.kind == FindingKind::PromptCut;
    };
    const auto holdsUp = [&](Segment &segment) {
        if (std::ranges::any_of(segment.findings, isDoubt))
            return false;
        // Nothing was found, or there were no words to send.
        const QByteArray answer = sendsMarkers(job, step.id) ? segment.markedAnswer : *segment.answer;
        if (answer.isEmpty())
            return true;
        const std::string source = sourceTextOf(job, plan, step, segment);
        const std::vector<std::string> fenceTags = fenceTagsFor(job, step.id.kind, source);
        const Verdict verdict = checkSegment(job, plan, step, segment,
                                             {.source = source,
                                              .answer = viewOf(answer),
                                              .usualLengthRatio = segment.usualLengthRatio,
                                              .fenceTags = fenceTags},
                                             options);
        if (std::ranges::any_of(verdict.findings, isDoubt))
            return false;
        // One that was stored with the checks off has not been cleaned.
        if (!verdict.findings.empty())
            job.task->fill(job, step.id, segment, verdict);
        return true;
    };
    for (Segment &segment : step.segments) {
        if (segment.answer && !holdsUp(segment))
            segment = {.id = segment.id, .source = segment.source, .notes = segment.notes};
    }
    step.deriveState();
}

} // namespace cw

#include "core/engine/step_check.h"

namespace cw {

Verdict checkSegment(const Job &job, const Plan &plan, const Step &step, const Segment &segment,
                     AnswerUnderTest subject, const QualityOptions &options)
{
    subject.instruction = job.prompting.instruction;
    if (step.id.stage != Stage::Summary)
        return job.task->check(job, plan, step, segment, subject, options);
    subject.form = AnswerForm::Summary;
    return checkAnswer(subject, options);
}

} // namespace cw

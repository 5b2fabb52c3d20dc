#pragma once

#include "core/task/plan.h"

namespace cw {

/// What a step's answer is filed under. Neither key depends on where the chunk stands in its document.
struct AnswerKeys
{
    QByteArray edit; ///< A person's own text holds for the same source and task, whatever the model.
    QByteArray model;
};

AnswerKeys answerKeysOf(const Job &job, const Plan &plan, const Step &step);

/// Puts an answer that was filed for the same text elsewhere in the place of this step.
Step adoptAnswer(const Step &step, Step filed);

} // namespace cw

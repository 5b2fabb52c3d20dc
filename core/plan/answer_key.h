#pragma once

#include "core/plan/plan.h"

namespace cw {

struct AnswerKey
{
    QByteArray question; ///< The step's own text, and what is asked about it.
    QByteArray context;  ///< What else bears on its meaning. In a look-up, an empty one stands for any.

    friend bool operator<(const AnswerKey &a, const AnswerKey &b)
    {
        return std::tie(a.question, a.context) < std::tie(b.question, b.context);
    }
};

/// What a step's answer is filed under. Neither key depends on where the chunk stands in its document.
struct AnswerKeys
{
    AnswerKey edit; ///< A person's own text holds for the same source and task, whatever the model.
    AnswerKey model;
};

AnswerKeys answerKeysOf(const Job &job, const Plan &plan, const Step &step);

/// The same for another question than the task's own.
AnswerKeys answerKeysOf(const Job &job, const Plan &plan, const Step &step, const Question &question);

/// Of the settings that say how context is made.
QByteArray contextSettingsDigest(const Prompting &prompting);

/// UnitAnswer::key, which is short since there are many.
QByteArray unitKey(std::initializer_list<std::string_view> fields);

/// The usual Question::text and Question::briefing.
QByteArray ownTextDigest(const Job &job, const Plan &plan, const Step &step);
QByteArray briefingDigest(const Job &job, const Plan &plan, const Step &step);

/// AnswerKey::context, for an answer of that origin.
QByteArray contextKeyOf(const Job &job, const Plan &plan, StepId id, AnswerOrigin origin);

/// Puts an answer that was filed for the same text elsewhere in the place of this step.
Step adoptAnswer(const Step &step, Step filed);

} // namespace cw

#pragma once

#include "core/engine/retry_policy.h"
#include "core/monitoring/attempt.h"
#include "core/plan/step_memory.h"

#include <deque>
#include <map>

namespace cw {

/// What is to become of a step after an attempt.
struct Ruling
{
    Step step;
    Outcome outcome = Outcome::Accepted;
    std::string cause;
    QString message;
    std::optional<Millis> retryDelay; ///< Set if the same text is asked for again.
};

/// Judges replies, and remembers for each step what to do differently next time. It sees no clock and no I/O.
class Referee
{
public:
    Referee(const Job &job, unsigned seed);

    Prompt promptFor(const Plan &plan, const Step &step) const;

    /// How the next attempt differs from the last.
    std::string adjustmentFor(const Step &step) const;

    /// A ruling without a request, for a prompt that cannot fit the model.
    std::optional<Ruling> ruleOnPrompt(Step step, const Prompt &prompt);

    Ruling ruleOnAnswer(const Plan &plan, Step step, const Prompt &prompt, const Reply &reply);
    Ruling ruleOnFault(Step step, const Prompt &prompt, const Fault &fault, bool isExcused);

    /// Gives the step all its attempts back.
    void resetStrikes(StepId id) { m_memory[id].strikes = 0; }

    /// Null if there is nothing to remember.
    std::shared_ptr<const StepMemory> memoryOf(StepId id) const;
    void restoreMemory(StepId id, const StepMemory &memory) { m_memory[id] = memory; }

private:
    Verdict check(const Plan &plan, const Step &step, const Prompt &prompt, const Reply &reply) const;
    void learnFrom(const Step &step, const Prompt &prompt, const Verdict &verdict);
    bool trySplit(Ruling &ruling);
    /// Sends the paragraphs that keep getting lost on their own, so that a gap is no wider than they are.
    bool tryLostParagraphsAlone(Ruling &ruling, const std::vector<Finding> &findings);
    /// For a step whose open segment has become a smaller one.
    void startAfresh(Ruling &ruling, std::string adjustment);
    bool tryToContinue(Ruling &ruling, const Verdict &verdict);
    /// The answer is not good enough: asks again, or ends the step with the best that there is.
    void reject(Ruling &ruling, const Prompt &prompt, const Verdict &verdict, bool isBest);
    bool strikesOut(StepId id, int mostAttempts) { return ++m_memory[id].strikes >= mostAttempts; }
    void accept(Step &step, const Verdict &verdict);

    /// For the answers in that range of the source, which have just come.
    void retryDoubts(Ruling &ruling, ByteRange answered);
    void giveUp(Step &step, const std::vector<Finding> &findings);

    const Job &m_job;
    QualityOptions m_quality;
    RetryPolicy m_retry;
    std::map<StepId, StepMemory> m_memory;
    std::map<int, std::deque<double>> m_lengthRatios; ///< The latest of each document.
    bool m_sendsSchemas;                              ///< Until the server refuses one.
    Tokens m_sourceSeen;
    Tokens m_answerSeen;
    std::optional<Tokens> m_contextCap; ///< Learnt from a model that takes less than was assumed.
};

} // namespace cw

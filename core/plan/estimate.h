#pragma once

#include "core/plan/job.h"

#include <functional>
#include <map>

namespace cw {

/// What a job is likely to take if no answer is reused, with context, merges and reasoning.
struct Estimate
{
    int requests = 0;
    Tokens input;
    Tokens output;
    std::optional<Money> cost; ///< Empty for an unpriced model.
    Millis duration{0};
};

/// Adds up the requests that a task expects to make.
class Tally
{
public:
    explicit Tally(const Job &job);

    /// Returns the seconds that the request takes.
    double addRequest(StepKind kind, Tokens material, Tokens answer);

    struct Chunks
    {
        double seconds = 0; ///< Of those that can only follow one another.
        Tokens answers;
    };
    /// A request for each chunk of the document, with its context. The function gives the answer to a source.
    Chunks addChunks(int document, const std::function<Tokens(Tokens)> &answerTo);

    /// Requests that can only follow one another.
    void addChain(double seconds) { m_longestChain = std::max(m_longestChain, seconds); }

    Estimate result() const;

private:
    const Job &m_job;
    std::map<StepKind, Tokens> m_overhead;
    qint64 m_parallel;
    Estimate m_estimate{.cost = Money()};
    double m_requestSeconds = 0;
    double m_longestChain = 0;
};

/// Reads no text, so it is quick enough to follow a slider.
Estimate estimateJob(const Job &job);

/// The analysis of the documents together with the estimate.
Json estimateToJson(const Job &job, const Estimate &estimate);

} // namespace cw

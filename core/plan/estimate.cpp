#include "core/plan/estimate.h"

#include "core/base/text.h"
#include "core/config/run_settings.h"
#include "core/marking/unit_part.h"
#include "core/plan/prompt.h"
#include "core/plan/sent_text.h"
#include "core/plan/sizing.h"
#include "core/provider/batch_service.h"

#include <nlohmann/json.hpp>

namespace cw {
namespace {

/// Typical of hosted models. A run replaces them by what it sees.
constexpr double secondsToFirstToken = 0.8;
constexpr double tokensPerSecond = 60;

Tokens expectedContext(const Job &job, int index, Tokens history)
{
    constexpr Tokens labels{24};
    constexpr Tokens quickSummary{56};
    constexpr Tokens endOfAnswer{60};
    const Prompting &prompting = job.prompting;
    if (index == 0)
        return {};
    Tokens context = labels + (prompting.sendsPreviousAnswer ? endOfAnswer : Tokens());
    if (prompting.context == ContextMode::RollingSummary)
        context += (prompting.writesSummaries() ? contextSummaryLength : quickSummary)
                   * std::min(index, prompting.lookBack);
    return prompting.context == ContextMode::FullHistory ? context + history : context;
}

/// The tokens that a chunk's own text comes to once it is marked.
Tokens markedSize(const Document &document, const Chunk &chunk, Tokens own)
{
    constexpr Tokens markerOrTag{3};
    const MarkingLoad load = markingLoadOf(document, chunk.owned());
    return own.scaled(1 - static_cast<double>(load.bytesLeftOut) / static_cast<double>(chunk.owned().size()))
           + markerOrTag * load.markersAndTags;
}

/// A guess, since finding the terms would mean reading the text.
Tokens expectedTerms(const Glossary &glossary, Tokens own)
{
    constexpr Tokens line{10};
    return std::min(line * glossary.terms().size(), own / 10);
}

/// The terms and the examples from the memory.
Tokens expectedAids(const Job &job, Tokens own)
{
    return (job.prompting.glossary ? expectedTerms(*job.prompting.glossary, own) : Tokens())
           + (job.memory ? own / 4 : Tokens());
}

double shareOfOpenColumns(const Step *step, int columns)
{
    return step && columns > 0 ? 1 - static_cast<double>(step->segments.front().units.size()) / columns : 1;
}

double secondsFor(const ModelProfile &model, const Usage &usage)
{
    if (!model.local)
        return model.isBuiltIn() ? 0 : secondsToFirstToken + usage.output.toDouble() / tokensPerSecond;

    // A processor reads all the weights for each token that it writes.
    constexpr double bytesPerSecond = 15e9;
    constexpr double promptTokensPerPass = 5;
    const double passes = usage.output.toDouble() + usage.prompt().toDouble() / promptTokensPerPass;
    return passes * static_cast<double>(model.local->bytes) / bytesPerSecond;
}

} // namespace

Estimate &Estimate::operator+=(const Estimate &other)
{
    const auto sumOf = [](std::optional<Money> one, std::optional<Money> another) {
        return one && another ? std::optional(*one + *another) : std::nullopt;
    };
    requests += other.requests;
    input += other.input;
    output += other.output;
    cost = sumOf(cost, other.cost);
    costAtOnce = sumOf(costAtOnce, other.costAtOnce);
    costInBatches = sumOf(costInBatches, other.costInBatches);
    duration += other.duration;
    reused += other.reused;
    secondReading = sumOf(secondReading, other.secondReading);
    return *this;
}

Tally::Tally(const Job &job, const Plan *plan)
    : m_job(job)
    , m_plan(plan)
    , m_parallel(job.model.local || job.settings.get(keys::executionMode) == "sequential"_L1
                     ? 1
                     : job.settings.get(keys::maxParallel))
{
    for (const auto &[stage, name] : stageNames)
        m_overhead[stage] = promptOverhead(job, stage);
}

double Tally::addRequest(Stage stage, Tokens material, Tokens answer)
{
    const ModelProfile &model = m_job.modelFor(stage);
    const Tokens instructions = m_overhead[stage];
    Usage usage{.input = instructions + material, .output = answer + model.expectedReasoning};
    if (model.cachesInstructions(instructions)) {
        // Requests that start together all miss the cache.
        (m_estimate.requests < m_parallel ? usage.cacheWrite : usage.cacheRead) = instructions;
        usage.input = material;
    }
    return add(stage, usage);
}

double Tally::add(Stage stage, const Usage &usage)
{
    const ModelProfile &model = m_job.modelFor(stage);
    const auto cost = model.costOf(usage);
    m_estimate.costAtOnce =
        cost && m_estimate.costAtOnce ? std::optional(*cost + *m_estimate.costAtOnce) : std::nullopt;

    // Merges count at the full price, as their rounds soon become too small for a batch.
    const bool isBatched = stage == Stage::Chunk || (stage == Stage::Reading && m_hasManyChunks);
    const Money saving = isBatched ? cost.value_or(Money()).scaled(1 - batchPriceFactor) : Money();
    m_batchSaving += saving;
    if (cost && stage == Stage::Reading)
        m_estimate.secondReading =
            *cost - (m_job.runsInBatches() ? saving : Money()) + m_estimate.secondReading.value_or(Money());
    m_estimate.input += usage.prompt();
    m_estimate.output += usage.output;
    ++m_estimate.requests;
    const double seconds = secondsFor(model, usage);
    m_requestSeconds += seconds;
    return seconds;
}

std::vector<double> Tally::openShares(StepId chunk) const
{
    if (!m_plan)
        return {1};
    const auto size = static_cast<double>(m_job.documents[chunk.document].chunks[chunk.index].owned().size());
    std::vector<double> shares;
    for (const Segment &segment : m_plan->at(chunk).segments) {
        if (!segment.answer)
            shares.push_back(static_cast<double>(segment.source.size()) / size);
    }
    return shares;
}

Tally::Chunks Tally::addChunks(int document, const std::function<Tokens(Tokens)> &answerTo)
{
    const JobDocument &entry = m_job.documents[document];
    const bool isMarked = sendsMarkers(m_job, document);
    const Tokens markerRule = markerOverhead(m_job, document);
    const Prompting &prompting = m_job.prompting;

    Tokens history;
    Tokens answers;
    double chain = 0;
    for (int index = 0; index < std::ssize(entry.chunks); ++index) {
        if (!entry.sends(index))
            continue;
        const Chunk &chunk = entry.chunks[index];
        const double ownShare =
            static_cast<double>(chunk.owned().size()) / static_cast<double>(chunk.range.size());
        const Tokens own = chunk.tokens.scaled(ownShare);
        const Tokens overlap = chunk.tokens - own;
        const Tokens source = (isMarked ? markedSize(*entry.document, chunk, own) : own)
                              + (prompting.overlapIsContent ? overlap : Tokens());
        const Tokens answer = answerTo(source);
        const Tokens room = std::max(Tokens(0), assumedWindow(m_job.model) - chunk.tokens - answer * 2);
        const Tokens context = (prompting.overlapIsContent ? Tokens() : overlap)
                               + std::min(room, expectedContext(m_job, index, history));
        const Tokens terms = expectedAids(m_job, own);
        const StepId id{document, Stage::Chunk, index};
        const Step *step = m_plan ? &m_plan->at(id) : nullptr;
        const double openColumns = shareOfOpenColumns(step, m_job.task->traits().columns);
        double seconds = 0;
        double open = 0;
        for (const double share : openShares(id)) {
            seconds += addRequest(Stage::Chunk,
                                  markerRule + (source + terms).scaled(share)
                                      + (prompting.sendsContext() ? context : Tokens()),
                                  answer.scaled(share * openColumns));
            open += share;
        }
        if (step && step->state != StepState::Skipped)
            m_estimate.reused += own.scaled(std::max(0.0, 1 - open));
        chain = prompting.needsEarlierAnswers() ? chain + seconds : std::max(chain, seconds);
        if (prompting.writesSummaries() && index + 1 < std::ssize(entry.chunks)
            && !isStored({document, Stage::Summary, index}))
            addRequest(Stage::Summary, own, contextSummaryLength);
        history += own + answer;
        answers += answer;
    }
    return {chain, answers};
}

Estimate Tally::result() const
{
    double seconds =
        m_lastChain
        + std::max(m_longestChain, (m_requestSeconds - m_lastChain) / static_cast<double>(m_parallel));
    // A quota lets its first minute's worth through at once.
    if (const auto limit = m_job.settings.get(keys::requestsPerMinute))
        seconds = std::max(seconds, 60 * std::floor((m_estimate.requests - 1) / static_cast<double>(*limit)));
    if (const auto limit = m_job.settings.get(keys::tokensPerMinute)) {
        const Tokens all = m_estimate.input + m_estimate.output;
        seconds = std::max(seconds, 60 * std::floor(all.toDouble() / static_cast<double>(*limit)));
    }
    Estimate estimate = m_estimate;
    estimate.duration = Millis(std::llround(seconds * 1000));
    if (estimate.costAtOnce && m_job.canRunInBatches())
        estimate.costInBatches = *estimate.costAtOnce - m_batchSaving;
    estimate.cost = m_job.runsInBatches() ? estimate.costInBatches : estimate.costAtOnce;
    if (m_job.runsInBatches() && estimate.requests > 0)
        estimate.duration = std::chrono::hours(24);
    return estimate;
}

Estimate estimateJob(const Job &job, const Plan *stored)
{
    Tally tally(job, stored);
    Tokens whollyReused;
    for (int document = 0; document < std::ssize(job.documents); ++document) {
        if (stored && job.task->isAnswered(job, *stored, document))
            whollyReused += job.documents[document].tokens;
        else
            job.task->estimate(tally, job, document);
    }
    Estimate estimate = tally.result();
    estimate.reused += whollyReused;
    return estimate;
}

Json estimateToJson(const Job &job, const Estimate &estimate)
{
    Tokens tokens;
    std::size_t characters = 0;
    for (const JobDocument &entry : job.documents) {
        tokens += entry.tokens;
        characters += codePointCount(entry.document->text);
    }
    const auto dollars = [](std::optional<Money> sum) { return sum ? Json(toDollars(*sum)) : Json(); };
    const Json cost = dollars(estimate.cost);
    return {{"documents", job.documents.size()},
            {"total_tokens", tokens.count()},
            {"total_characters", characters},
            {"tokens_per_character",
             tokens.toDouble() / static_cast<double>(std::max<std::size_t>(characters, 1))},
            {"token_encoding", job.tokenizer->name().toStdString()},
            {"tokens_are_estimated", !job.tokenizer->isExact()},
            {"chunking_needed", job.chunkCount() > std::ssize(job.documents)},
            {"estimated_chunks", job.chunkCount()},
            {"estimated_cost", cost},
            {"requests", estimate.requests},
            {"reused_tokens", estimate.reused.count()},
            {"input_tokens", estimate.input.count()},
            {"output_tokens", estimate.output.count()},
            {"cost_usd", cost},
            {"at_once_usd", dollars(estimate.costAtOnce)},
            {"batch_usd", dollars(estimate.costInBatches)},
            {"second_reading_usd", dollars(estimate.secondReading)},
            {"pricing", estimate.cost ? "priced" : "unpriced"},
            {"seconds", static_cast<double>(estimate.duration.count()) / 1000}};
}

} // namespace cw

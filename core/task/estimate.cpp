#include "core/task/estimate.h"

#include "core/base/text.h"
#include "core/config/run_settings.h"
#include "core/task/long_answer.h"
#include "core/task/marked_steps.h"
#include "core/task/prompt.h"
#include "core/task/sizing.h"

#include <nlohmann/json.hpp>

namespace cw {
namespace {

/// Typical of hosted models. A run replaces them by what it sees.
constexpr double secondsToFirstToken = 0.8;
constexpr double tokensPerSecond = 60;

class Tally
{
public:
    explicit Tally(const Job &job)
        : m_job(job)
    {
        for (const auto &[kind, name] : stepKindNames)
            m_overhead[kind] = promptOverhead(job, kind);
    }

    /// Returns the seconds that the request takes.
    double addRequest(StepKind kind, Tokens material, Tokens answer)
    {
        const ModelProfile &model = m_job.modelFor(kind);
        const Tokens instructions = m_overhead[kind];
        Usage usage{.input = instructions + material, .output = answer + model.expectedReasoning};
        if (model.cachesInstructions(instructions)) {
            // Requests that start together all miss the cache.
            (m_estimate.requests < m_parallel ? usage.cacheWrite : usage.cacheRead) = instructions;
            usage.input = material;
        }
        const auto cost = model.costOf(usage);
        m_estimate.cost = cost && m_estimate.cost ? std::optional(*cost + *m_estimate.cost) : std::nullopt;
        m_estimate.input += usage.prompt();
        m_estimate.output += usage.output;
        ++m_estimate.requests;
        const double seconds =
            model.isBuiltIn() ? 0 : secondsToFirstToken + usage.output.toDouble() / tokensPerSecond;
        m_requestSeconds += seconds;
        return seconds;
    }

    /// Requests that can only follow one another.
    void addChain(double seconds) { m_longestChain = std::max(m_longestChain, seconds); }

    Estimate result() const
    {
        double seconds = std::max(m_longestChain, m_requestSeconds / static_cast<double>(m_parallel));
        // A quota lets its first minute's worth through at once.
        if (const auto limit = m_job.settings.get(keys::requestsPerMinute))
            seconds =
                std::max(seconds, 60 * std::floor((m_estimate.requests - 1) / static_cast<double>(*limit)));
        if (const auto limit = m_job.settings.get(keys::tokensPerMinute)) {
            const Tokens all = m_estimate.input + m_estimate.output;
            seconds = std::max(seconds, 60 * std::floor(all.toDouble() / static_cast<double>(*limit)));
        }
        Estimate estimate = m_estimate;
        estimate.duration = Millis(std::llround(seconds * 1000));
        return estimate;
    }

private:
    const Job &m_job;
    std::map<StepKind, Tokens> m_overhead;
    qint64 m_parallel = m_job.settings.get(keys::executionMode) == "sequential"_L1
                            ? 1
                            : m_job.settings.get(keys::maxParallel);
    Estimate m_estimate{.cost = Money()};
    double m_requestSeconds = 0;
    double m_longestChain = 0;
};

Tokens expectedContext(const Job &job, int index, Tokens history)
{
    constexpr Tokens labels{24};
    constexpr Tokens quickSummary{48};
    constexpr Tokens endOfAnswer{60};
    const TaskOptions &task = job.task;
    if (index == 0)
        return {};
    Tokens context = labels + (task.sendsPreviousAnswer ? endOfAnswer : Tokens());
    if (task.context == ContextMode::RollingSummary)
        context +=
            (task.writesSummaries() ? contextSummaryLength : quickSummary) * std::min(index, task.lookBack);
    return task.context == ContextMode::FullHistory ? context + history : context;
}

/// Returns the seconds that the rounds take, one after another.
double tallyMerges(Tally &tally, const Job &job, Tokens notes, Tokens document)
{
    const Tokens capacity = std::max(mergeCapacity(job), Tokens(4));
    const Tokens merged = mergedNoteLength(job);
    double seconds = 0;
    while (notes > capacity) {
        const std::int64_t groups = (notes.count() + capacity.count() - 1) / capacity.count();
        double round = 0;
        for (std::int64_t group = 0; group < groups; ++group)
            round = tally.addRequest(StepKind::Merge, notes / groups, merged);
        seconds += round;
        notes = merged * groups;
    }
    return seconds + tally.addRequest(StepKind::Merge, notes, finalSummaryLength(job, document));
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

/// With as many sections as there may be.
void tallyLongAnswer(Tally &tally, const Job &job, int document)
{
    constexpr Tokens lineOfOutline{25};
    const LongAnswerOptions &options = job.task.longAnswer;
    const Tokens request = job.documents[document].tokens;
    const Tokens section = expectedAnswer(job, request);
    if (!plansOutline(job, document)) {
        tally.addChain(tally.addRequest(StepKind::Chunk, request, section));
        return;
    }
    const Tokens outline = std::min(lineOfOutline * options.mostSections, options.outlineLimit);
    double seconds = tally.addRequest(StepKind::Chunk, request, outline);
    for (int index = 0; index < options.mostSections; ++index) {
        const Tokens material = std::min(request + outline + section * index, assumedWindow(job.model));
        seconds += tally.addRequest(StepKind::Section, material, section);
    }
    tally.addChain(seconds);
}

void tallyDocument(Tally &tally, const Job &job, int document)
{
    const JobDocument &entry = job.documents[document];
    const bool isMarked = sendsMarkers(job, document);
    const Tokens markerRule = markerOverhead(job, document);
    const TaskOptions &task = job.task;
    const bool summarises = mergesNotes(task.kind);
    const Tokens longestNote = summarises ? mergedNoteLength(job) : Tokens();
    Tokens history;
    Tokens answers;
    double chain = 0;
    for (int index = 0; const Chunk &chunk : entry.chunks) {
        const double ownShare =
            static_cast<double>(chunk.owned().size()) / static_cast<double>(chunk.range.size());
        const Tokens own = chunk.tokens.scaled(ownShare);
        const Tokens overlap = chunk.tokens - own;
        const Tokens source = (isMarked ? markedSize(*entry.document, chunk, own) : own)
                              + (task.overlapIsContent ? overlap : Tokens());
        Tokens answer =
            summarises ? noteLength(task, source, entry.tokens, longestNote) : expectedAnswer(job, source);
        if (summarises && entry.chunks.size() == 1)
            answer = finalSummaryLength(job, entry.tokens);
        const Tokens room = std::max(Tokens(0), assumedWindow(job.model) - chunk.tokens - answer * 2);
        const Tokens context = (task.overlapIsContent ? Tokens() : overlap)
                               + std::min(room, expectedContext(job, index, history));
        const Tokens terms = task.glossary ? expectedTerms(*task.glossary, own) : Tokens();
        const Tokens material = markerRule + source + terms + (task.sendsContext() ? context : Tokens());

        const double seconds = tally.addRequest(StepKind::Chunk, material, answer);
        chain = task.needsEarlierAnswers() ? chain + seconds : std::max(chain, seconds);
        if (task.writesSummaries() && index + 1 < std::ssize(entry.chunks))
            tally.addRequest(StepKind::Summary, own, contextSummaryLength);
        history += own + answer;
        answers += answer;
        ++index;
    }
    if (summarises && entry.chunks.size() > 1)
        chain += tallyMerges(tally, job, answers, entry.tokens);
    tally.addChain(chain);
}

} // namespace

Estimate estimateJob(const Job &job)
{
    Tally tally(job);
    for (int document = 0; document < std::ssize(job.documents); ++document)
        (job.task.kind == TaskKind::Write ? tallyLongAnswer : tallyDocument)(tally, job, document);
    return tally.result();
}

Json estimateToJson(const Job &job, const Estimate &estimate)
{
    Tokens tokens;
    std::size_t characters = 0;
    for (const JobDocument &entry : job.documents) {
        tokens += entry.tokens;
        characters += codePointCount(entry.document->text);
    }
    const Json cost = estimate.cost ? Json(toDollars(*estimate.cost)) : Json();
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
            {"input_tokens", estimate.input.count()},
            {"output_tokens", estimate.output.count()},
            {"cost_usd", cost},
            {"pricing", estimate.cost ? "priced" : "unpriced"},
            {"seconds", static_cast<double>(estimate.duration.count()) / 1000}};
}

} // namespace cw

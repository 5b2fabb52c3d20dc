#include "core/monitoring/chunk_report.h"

#include "core/base/format.h"
#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/chunking/chunk_export.h"
#include "core/config/run_settings.h"
#include "core/monitoring/progress.h"
#include "core/monitoring/report.h"
#include "core/plan/context.h"

#include <nlohmann/json.hpp>

#include <set>

namespace cw {
namespace {

using Attempts = std::vector<const Attempt *>;

Json contentRecord(const Job &job, const Step &step)
{
    const std::string answer = chunkResult(job, step);
    return {{"size_bytes", answer.size()},
            {"size_characters", codePointCount(answer)},
            {"size_tokens", job.tokenizer->count(answer).count()},
            {"hash", sha256(answer).toHex().toStdString()}};
}

/// Tokens and cost are those of all its attempts; the rest is the last one's.
Json apiRecord(const Job &job, const Attempts &attempts)
{
    LedgerTotal total;
    for (const Attempt *attempt : attempts)
        total.add(*attempt);
    const Attempt none{.provider = job.model.provider, .model = job.model.name};
    const Attempt &last = attempts.empty() ? none : *attempts.back();
    const bool hasTimes = job.settings.get(keys::trackLatency);
    const bool hasTokens = job.settings.get(keys::trackTokenUsage);
    const bool hasCost = job.settings.get(keys::trackCosts) && total.unpriced == 0;
    return {{"model", last.model.toStdString()},
            {"provider", last.provider.toStdString()},
            {"worker", last.worker.isEmpty() ? Json() : Json(last.worker.toStdString())},
            {"request_id", last.requestId.toStdString()},
            {"stop_reason", nameIn(stopReasonNames, last.stop)},
            {"latency_ms", hasTimes ? Json(last.latency.count()) : Json()},
            {"first_token_ms", hasTimes && last.firstToken ? Json(last.firstToken->count()) : Json()},
            {"tokens_input", hasTokens ? Json(total.usage.prompt().count()) : Json()},
            {"tokens_output", hasTokens ? Json(total.usage.output.count()) : Json()},
            {"cost_usd", hasCost ? Json(toDollars(total.cost)) : Json()}};
}

Json qualityRecord(const Step &step)
{
    std::map<Severity, std::vector<std::string>> messages;
    bool isTruncated = false;
    for (const Finding &finding : step.findings()) {
        messages[finding.severity].push_back(finding.message.toStdString());
        isTruncated = isTruncated || finding.kind == FindingKind::Truncated;
    }
    const auto coherence = step.segments.front().coherence;
    return {{"validation_passed", step.state == StepState::Done || step.state == StepState::Skipped},
            {"validation_warnings", messages[Severity::Doubt]},
            {"validation_errors", messages[Severity::Fatal]},
            {"notes", messages[Severity::Note]},
            {"coherence_score", coherence ? Json(*coherence) : Json()},
            {"is_truncated", isTruncated}};
}

Json retryRecord(const Job &job, const Attempts &attempts)
{
    Json previous = Json::array();
    Json adjustment;
    for (const Attempt *attempt : attempts) {
        if (!attempt->adjustment.empty())
            adjustment = attempt->adjustment;
        if (attempt->outcome != Outcome::Accepted && attempt->outcome != Outcome::Running) {
            previous.push_back({{"timestamp", formatTimestamp(attempt->startedAt).toStdString()},
                                {"error", attempt->message.toStdString()},
                                {"retry_reason", attempt->cause}});
        }
    }
    return {{"attempt", attempts.size()},
            {"max_attempts", job.settings.get(keys::maxAttempts)},
            {"adjustment", adjustment},
            {"previous_attempts", previous}};
}

Json outputChunkRecord(const SessionState &state, const Step &step, const Attempts &attempts)
{
    const Job &job = *state.job;
    const JobDocument &entry = job.documents[step.id.document];
    const QString &document = state.documentIds[step.id.document];
    const QString conversation = conversationId(state.id, step.id.document);
    const std::string input = chunkId(document, entry.chunks[step.id.index], step.id.index).toStdString();
    const TimePoint time =
        attempts.empty() ? state.createdAt : attempts.back()->startedAt + attempts.back()->latency;
    return {{"output_chunk_id", uuidFromDigest(digestOf({conversation.toStdString(), input})).toStdString()},
            {"input_chunk_id", input},
            {"session_id", state.id.toStdString()},
            {"conversation_id", conversation.toStdString()},
            {"document_id", document.toStdString()},
            {"document", entry.document->name.toStdString()},
            {"chunk_index", step.id.index},
            {"total_chunks", entry.chunks.size()},
            {"timestamp", formatTimestamp(time).toStdString()},
            {"status", nameIn(stepStateNames, step.state)},
            {"reason", step.reason().isEmpty() ? Json() : Json(step.reason().toStdString())},
            {"origin", reportedName(step.origin)},
            {"parts", step.segments.size()},
            {"content", contentRecord(job, step)},
            {"api", apiRecord(job, attempts)},
            {"quality", qualityRecord(step)},
            {"retry", retryRecord(job, attempts)}};
}

} // namespace

Json outputChunkRecords(const SessionState &state)
{
    std::map<StepId, Attempts> attempts;
    for (const Attempt &attempt : state.attempts)
        attempts[attempt.step].push_back(&attempt);
    Json records = Json::array();
    for (int document = 0; document < state.plan.documentCount(); ++document) {
        for (const Step &step : state.plan.steps(document, Stage::Chunk))
            records.push_back(
                outputChunkRecord(state, withLateFinding(step, *state.quality), attempts[step.id]));
    }
    return records;
}

void describeInputChunk(const Job &job, const Plan &plan, StepId id, Json &record)
{
    const JobDocument &entry = job.documents[id.document];
    const QString document = toQString(stringAt(record, "document_id"));
    const auto idOf = [&](int index) { return chunkId(document, entry.chunks[index], index).toStdString(); };

    // The whole history would make the output grow with the square of the document.
    const int reach = job.prompting.context == ContextMode::FullHistory ? 1 : job.prompting.lookBack;
    std::vector<std::string> previous;
    for (int index = std::max(0, id.index - reach); index < id.index; ++index)
        previous.push_back(idOf(index));
    std::string summary;
    for (const std::string &line : rollingSummaries(job, plan, id))
        summary.append(summary.empty() ? "" : "\n").append(line);
    std::set<std::string> dependencies;
    for (const StepId dependency : dependenciesOf(job, plan.at(id)))
        dependencies.insert(idOf(dependency.index));

    Json &context = record["context"];
    context["mode"] = nameIn(contextModeNames, job.prompting.context);
    context["previous_chunk_ids"] = previous;
    context["summary_of_previous"] = summary;
    record["execution"] = {{"priority", entry.priority},
                           {"dependencies", dependencies},
                           {"can_parallel", dependencies.empty()},
                           {"group_id", document.toStdString()}};
}

} // namespace cw

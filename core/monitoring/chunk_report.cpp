#include "core/monitoring/chunk_report.h"

#include "core/base/format.h"
#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/config/run_settings.h"
#include "core/monitoring/progress.h"
#include "core/monitoring/report.h"
#include "core/plan/context.h"

#include <QFileInfo>
#include <QHash>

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
            {"batch_id", last.batch ? Json(last.batch->ticket.id) : Json()},
            {"request_id", last.requestId.toStdString()},
            {"stop_reason", nameIn(stopReasonNames, last.stop)},
            {"latency_ms", hasTimes && !last.batch ? Json(last.latency.count()) : Json()},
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

Json outputChunkRecord(const SessionState &state, const Step &step, const std::string &input,
                       const Attempts &attempts)
{
    const Job &job = *state.job;
    const JobDocument &entry = job.documents[step.id.document];
    const QString &document = state.documentIds[step.id.document];
    const QString conversation = conversationId(state.id, step.id.document);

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

void describeInputChunk(const Job &job, const Plan &plan, StepId id, std::span<const std::string> ids,
                        Json &record)
{
    const JobDocument &entry = job.documents[id.document];

    // The whole history would make the output grow with the square of the document.
    const int reach = job.prompting.context == ContextMode::FullHistory ? 1 : job.prompting.lookBack;
    std::vector<std::string> previous;
    for (int index = std::max(0, id.index - reach); index < id.index; ++index)
        previous.push_back(ids[index]);
    std::string summary;
    for (const std::string &line : rollingSummaries(job, plan, id))
        summary.append(summary.empty() ? "" : "\n").append(line);
    std::set<std::string> dependencies;
    for (const StepId dependency : dependenciesOf(job, plan.at(id)))
        dependencies.insert(ids[dependency.index]);

    Json &context = record["context"];
    context["mode"] = nameIn(contextModeNames, job.prompting.context);
    context["previous_chunk_ids"] = previous;
    context["summary_of_previous"] = summary;
    record["execution"] = {{"priority", entry.priority},
                           {"dependencies", dependencies},
                           {"can_parallel", dependencies.empty()},
                           {"group_id", stringAt(record, "document_id")}};
}

} // namespace

Json outputChunkRecords(const SessionState &state)
{
    std::map<StepId, Attempts> attempts;
    for (const Attempt &attempt : state.attempts)
        attempts[attempt.step].push_back(&attempt);
    const QStringList paths = documentPathsOf(*state.job);
    Json records = Json::array();
    for (int document = 0; document < state.plan.documentCount(); ++document) {
        const JobDocument &entry = state.job->documents[document];
        const std::vector<std::string> ids = chunkIdsOf(paths[document], entry.document->text, entry.chunks);
        for (const Step &step : state.plan.steps(document, Stage::Chunk))
            records.push_back(outputChunkRecord(state, withLateFinding(step, *state.quality),
                                                ids[step.id.index], attempts[step.id]));
    }
    return records;
}

QStringList documentPathsOf(const Job &job)
{
    QStringList paths;
    QHash<QString, int> uses;
    for (const JobDocument &entry : job.documents) {
        const QString name = QFileInfo(entry.document->name).fileName();
        ++uses[paths.emplace_back(entry.subfolder.isEmpty() ? name : entry.subfolder + u'/' + name)];
    }
    for (qsizetype index = 0; index < paths.size(); ++index) {
        if (uses.value(paths[index]) > 1)
            paths[index] = job.documents[index].document->name;
    }
    return paths;
}

ChunkExport chunkExportOf(const Job &job, std::span<const std::shared_ptr<const Chunker>> chunkers)
{
    const QStringList paths = documentPathsOf(job);
    std::vector<ExportedDocument> documents;
    documents.reserve(chunkers.size());
    for (qsizetype index = 0; index < paths.size(); ++index)
        documents.push_back({chunkers[index].get(), job.documents[index].chunks, paths[index]});
    return ChunkExport(documents, [&job, plan = Plan(job)](int document, int chunk,
                                                           std::span<const std::string> ids, Json &record) {
        describeInputChunk(job, plan, {document, Stage::Chunk, chunk}, ids, record);
    });
}

} // namespace cw

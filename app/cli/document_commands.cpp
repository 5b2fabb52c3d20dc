#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "core/base/tr.h"
#include "core/chunking/chunk_export.h"
#include "core/chunking/chunk_stats.h"
#include "core/monitoring/chunk_report.h"
#include "core/project/readiness.h"

#include <nlohmann/json.hpp>

namespace cw::cli {
namespace {

Result<Inputs> readInputs(const Invocation &invocation)
{
    return Recipe::fromSettings(invocation.settings).and_then([&invocation](const Recipe &recipe) {
        return Inputs::read(invocation, recipe);
    });
}

void tellIfEstimated(const Tokenizer &tokenizer)
{
    if (!tokenizer.isExact())
        tell(Tr::tr("Token counts are estimates (%1); set model.tokenizer for exact ones.")
                 .arg(tokenizer.name()));
}

CommandResult printChunkLines(const Job &job, const Chunker &chunker)
{
    const Plan plan(job);
    const ChunkExport lines(chunker, job.documents.front().chunks, [&](std::size_t index, Json &record) {
        describeInputChunk(job, plan, {0, StepKind::Chunk, static_cast<int>(index)}, record);
    });
    CommandResult printed = ExitStatus::Complete;
    for (std::size_t index = 0; printed && index < lines.size(); ++index)
        printed = print(toJsonText(lines.record(index)) + '\n');
    return printed;
}

} // namespace

CommandResult printText(const Invocation &invocation)
{
    return readOperand(invocation.operands.front(), invocation.settings)
        .and_then([](const Document &document) { return print(document.text); });
}

CommandResult printCount(const Invocation &invocation)
{
    const auto document = readOperand(invocation.operands.front(), invocation.settings);
    if (!document)
        return failure(document);
    return Recipe::fromSettings(invocation.settings).and_then([&document](const Recipe &recipe) {
        tellIfEstimated(*recipe.tokenizer);
        return print(std::to_string(recipe.tokenizer->count(document->text).count()) + '\n');
    });
}

CommandResult printChunks(const Invocation &invocation)
{
    const auto inputs = readInputs(invocation);
    const auto job = inputs.and_then([](const Inputs &read) { return read.job(); });
    if (!job)
        return failure(job);
    if (job->documents.size() > 1)
        return failure(ErrorKind::Input, Tr::tr("The folder holds several documents; name one of them."));
    tellIfEstimated(*job->tokenizer);
    const Chunker &chunker = *inputs->batch.sources.front().chunker;
    if (!invocation.has("stats"))
        return printChunkLines(*job, chunker);
    return print(
        toJsonText(toJson(chunkStats(chunker, job->documents.front().chunks, inputs->chunking.options)))
        + '\n');
}

CommandResult printEstimate(const Invocation &invocation)
{
    const auto inputs = readInputs(invocation);
    const auto job = inputs.and_then([](const Inputs &read) { return read.job(); });
    if (!job)
        return failure(job);
    std::ranges::for_each(noticesFor(*job), tell);
    return print(toPrettyJsonText(estimateToJson(*job, estimateJob(*job)))).map([&inputs](ExitStatus status) {
        return inputs->batch.unread.empty() ? status : ExitStatus::BadInput;
    });
}

} // namespace cw::cli

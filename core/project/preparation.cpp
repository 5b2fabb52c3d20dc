#include "core/project/preparation.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/model_settings.h"
#include "core/config/run_settings.h"
#include "core/config/task_settings.h"
#include "core/plan/prompt.h"
#include "core/plan/sizing.h"
#include "core/store/store.h"

#include <QElapsedTimer>

namespace cw {
namespace {

struct Ceiling
{
    Tokens size;
    QString cause; ///< As it fits after "to fit".
};

std::optional<Ceiling> lowestCeiling(const Recipe &recipe)
{
    const ModelProfile &model = recipe.model;
    const double answerRatio = recipe.task->traits().answerRoomRatio;
    const auto sizeWithin = [&](Tokens whole) {
        const Tokens forContext = std::min(Tokens(256), whole / 10);
        return (whole - promptOverhead(recipe) - forContext - reasoningRoom(model))
            .scaled(1 / (1 + answerRatio));
    };
    std::vector<Ceiling> ceilings;
    if (const auto window = model.contextWindow)
        ceilings.push_back(
            {sizeWithin(*window),
             Tr::tr("the model’s context window of %1 tokens").arg(formatNumber(window->count()))});
    if (const auto output = model.maxOutput; output && recipe.task->traits().result == ResultForm::Rewrite) {
        ceilings.push_back(
            {(*output - reasoningRoom(model)).scaled(1 / answerRatio),
             Tr::tr("the model’s output limit of %1 tokens").arg(formatNumber(output->count()))});
    }
    if (const auto quota = recipe.settings.get(keys::tokensPerMinute))
        ceilings.push_back({sizeWithin(Tokens(*quota)),
                            Tr::tr("the quota of %1 tokens a minute").arg(formatNumber(*quota))});
    const auto lowest = std::ranges::min_element(ceilings, {}, &Ceiling::size);
    return lowest == ceilings.end() ? std::nullopt : std::optional(*lowest);
}

/// A cut that is kept stays the kind of cut that it was.
Result<std::vector<Chunk>> cutAsBefore(const Chunker &chunker, const ChunkingOptions &options,
                                       const EarlierChunks &earlier, CutConstraints constraints,
                                       const std::stop_token &stop)
{
    std::map<ByteOffset, CutKind> kinds;
    for (const auto &[owned, endsAt] : earlier) {
        constraints.pinnedChunks.push_back(owned);
        if (endsAt != CutKind::EndOfText)
            kinds[owned.end] = endsAt;
    }
    return chunker.cut(options, constraints, stop).map([&kinds](std::vector<Chunk> &&chunks) {
        for (Chunk &chunk : chunks) {
            if (const auto kind = kinds.find(chunk.range.end);
                kind != kinds.end() && chunk.endsAt == CutKind::Pinned)
                chunk.endsAt = kind->second;
        }
        return std::move(chunks);
    });
}

} // namespace

Result<FittedChunking> fitChunking(const Recipe &recipe)
{
    auto options = ChunkingOptions::fromSettings(recipe.settings);
    if (!options)
        return failure(options);
    const auto ceiling = recipe.task->traits().takesRequest ? std::nullopt : lowestCeiling(recipe);
    const bool isInTokens = options->sizeUnit == SizeUnit::Token;
    // No character takes more than four tokens.
    if (!ceiling || ceiling->size.count() >= options->size * (isInTokens ? 1 : 4))
        return FittedChunking{*options, {}};

    if (constexpr Tokens smallestUseful(8); ceiling->size < smallestUseful) {
        return failure(ErrorKind::Input,
                       Tr::tr("The prompt leaves no room for text in %1; shorten the instruction or "
                              "raise that limit.")
                           .arg(ceiling->cause));
    }
    options->tokenCeiling = ceiling->size;
    const QString size = formatNumber(ceiling->size.count());
    if (isInTokens)
        return FittedChunking{
            *options, Tr::tr("The size was lowered to %1 tokens to fit %2.").arg(size, ceiling->cause)};
    const bool mayBind = ceiling->size.count() < options->size;
    return FittedChunking{
        *options, mayBind
                      ? Tr::tr("Chunks are also kept within %1 tokens to fit %2.").arg(size, ceiling->cause)
                      : QString()};
}

Result<Job> prepareJob(const Recipe &recipe, const Batch &batch, Store *store, std::stop_token stop)
{
    const std::vector<JobSource> &sources = batch.sources;
    const auto withRestOfBatch = [&batch](Job job) {
        job.unread = batch.unread;
        job.inputFiles = batch.inputFiles;
        job.analysisTime = batch.analysisTime;
        return job;
    };
    if (recipe.task->traits().takesRequest) {
        if (sources.size() == 1)
            return withRestOfBatch(jobForRequest(recipe, sources.front().chunker->document()));
        return failure(ErrorKind::Input, Tr::tr("A long answer has one request; name only one."));
    }
    QElapsedTimer timer;
    timer.start();
    const auto fitted = fitChunking(recipe);
    if (!fitted)
        return failure(fitted);
    Job job = Job().withRecipe(recipe);
    job.cuttingKey = fitted->options.fingerprint() + ' ' + recipe.tokenizer->name().toStdString();
    std::vector<std::shared_ptr<const Document>> documents;
    documents.reserve(sources.size());
    for (const JobSource &source : sources)
        documents.push_back(source.chunker->document());
    const auto earlier = store && recipe.settings.get(keys::reuseAnswers)
                             ? store->earlierChunks(documents, job.cuttingKey).takeResult()
                             : std::vector<EarlierChunks>(sources.size());
    if (!earlier)
        return failure(earlier);
    for (const JobSource &source : sources) {
        const CutConstraints &own = source.constraints;
        auto chunks =
            own.pinnedChunks.empty() && own.pinnedCuts.empty()
                ? cutAsBefore(*source.chunker, fitted->options, (*earlier)[job.documents.size()], own, stop)
                : source.chunker->cut(fitted->options, own, stop);
        if (!chunks)
            return failure(chunks);
        if (chunks->empty()) {
            return failure(ErrorKind::Input,
                           Tr::tr("All of “%1” is left out; keep at least one page or section.")
                               .arg(source.chunker->document()->name));
        }
        const TokenIndex &index = source.chunker->tokenIndex();
        Tokens kept = index.total();
        for (const ByteRange range : own.excluded)
            kept = kept - index.count(range);
        job.documents.push_back({source.chunker->document(), *std::move(chunks), std::max(kept, Tokens(1)),
                                 source.priority, own, source.subfolder});
    }
    job.chunkingTime = Millis(timer.elapsed());
    return withRestOfBatch(std::move(job));
}

Job jobForRequest(const Recipe &recipe, std::shared_ptr<const Document> request)
{
    Job job = Job().withRecipe(recipe);
    job.cuttingKey = "request";
    const Chunk whole{.range = {0, request->text.size()}, .tokens = recipe.tokenizer->count(request->text)};
    job.documents.push_back({std::move(request), {whole}, whole.tokens});
    return job;
}

} // namespace cw

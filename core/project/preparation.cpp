#include "core/project/preparation.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/chunking_settings.h"
#include "core/config/model_settings.h"
#include "core/config/run_settings.h"
#include "core/config/task_settings.h"
#include "core/plan/prompt.h"
#include "core/plan/sizing.h"
#include "core/project/passage_search.h"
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

/// The passages become chunks of their own.
Result<std::vector<Chunk>> cutAround(const Chunker &chunker, ChunkingOptions options,
                                     const std::vector<ByteRange> &passages, const CutConstraints &own,
                                     const std::stop_token &stop)
{
    options.overlap = 0;
    options.strategy = ChunkingStrategy::Hybrid;
    return chunker.cut(options, {.pinnedChunks = passages, .excluded = own.excluded}, stop);
}

std::vector<int> chunksIn(const std::vector<Chunk> &chunks, const std::vector<ByteRange> &passages)
{
    std::vector<int> inside;
    for (int index = 0; index < std::ssize(chunks); ++index) {
        const auto passage =
            std::ranges::upper_bound(passages, chunks[index].ownedBegin, {}, &ByteRange::end);
        if (passage != passages.end() && passage->overlaps(chunks[index].owned()))
            inside.push_back(index);
    }
    return inside;
}

Result<JobDocument> documentOf(const JobSource &source, std::vector<Chunk> chunks)
{
    if (chunks.empty()) {
        return failure(ErrorKind::Input, Tr::tr("All of “%1” is left out; keep at least one page or section.")
                                             .arg(source.chunker->document()->name));
    }
    const TokenIndex &index = source.chunker->tokenIndex();
    Tokens kept = index.total();
    for (const ByteRange range : source.constraints.excluded)
        kept = kept - index.count(range);
    return JobDocument{source.chunker->document(), std::move(chunks),
                       std::max(kept, Tokens(1)),  source.priority,
                       source.constraints,         source.subfolder};
}

Result<> addWholeDocuments(Job &job, const ChunkingOptions &options, std::span<const JobSource> sources,
                           Store *store, const std::stop_token &stop)
{
    job.cuttingKey = options.fingerprint() + ' ' + job.tokenizer->name().toStdString();
    if (options.followsSubjects() && !sources.empty() && sources.front().chunker->subjects())
        job.cuttingKey += ' ' + sources.front().chunker->subjects()->model;
    std::vector<std::shared_ptr<const Document>> documents;
    documents.reserve(sources.size());
    for (const JobSource &source : sources)
        documents.push_back(source.chunker->document());
    const auto earlier = store && job.settings.get(keys::reuseAnswers)
                             ? store->earlierChunks(documents, job.cuttingKey).takeResult()
                             : std::vector<EarlierChunks>(sources.size());
    if (!earlier)
        return failure(earlier);

    for (const JobSource &source : sources) {
        const CutConstraints &own = source.constraints;
        auto entry = (own.pinnedChunks.empty() && own.pinnedCuts.empty()
                          ? cutAsBefore(*source.chunker, options, (*earlier)[job.documents.size()], own, stop)
                          : source.chunker->cut(options, own, stop))
                         .and_then(std::bind_front(documentOf, std::cref(source)));
        if (!entry)
            return failure(entry);
        job.documents.push_back(*std::move(entry));
    }
    return {};
}

Result<> addSearchedDocuments(Job &job, const ChunkingOptions &options, std::span<const JobSource> sources,
                              const std::stop_token &stop)
{
    job.cuttingKey = "search";
    const auto found = searchedPassages(job, options, sources, stop);
    if (!found)
        return failure(found);
    for (const JobSource &source : sources) {
        const std::vector<ByteRange> &passages = (*found)[job.documents.size()];
        auto entry = cutAround(*source.chunker, options, passages, source.constraints, stop)
                         .and_then(std::bind_front(documentOf, std::cref(source)));
        if (!entry)
            return failure(entry);
        entry->foundChunks = chunksIn(entry->chunks, passages);
        job.documents.push_back(*std::move(entry));
    }
    return {};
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

bool cutsBySubject(const Settings &settings)
{
    return settings.get(keys::chunkStrategy) == "subject"_L1 && settings.get(keys::boundariesEnabled);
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
    if (const Result<> added = recipe.task->traits().searches
                                   ? addSearchedDocuments(job, fitted->options, sources, stop)
                                   : addWholeDocuments(job, fitted->options, sources, store, stop);
        !added)
        return failure(added);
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

#include "core/chunking/chunk_stats.h"

#include <nlohmann/json.hpp>

namespace cw {

double fillOf(const Chunker &chunker, const Chunk &chunk, const ChunkingOptions &options)
{
    const Extent limit = options.limit();
    const double ofTokens = chunk.tokens.toDouble() / static_cast<double>(limit.tokens);
    if (!limit.limitsCharacters())
        return ofTokens;
    return std::max(ofTokens, static_cast<double>(chunker.ruler().charactersIn(chunk.range))
                                  / static_cast<double>(limit.characters));
}

ChunkStats chunkStats(const Chunker &chunker, std::span<const Chunk> chunks, const ChunkingOptions &options)
{
    ChunkStats stats{.chunks = std::ssize(chunks), .tokens = chunker.tokenIndex().total()};
    std::size_t ownedBytes = 0;
    double fills = 0;
    for (const Chunk &chunk : chunks) {
        const double fill = fillOf(chunker, chunk, options);
        fills += fill;
        ownedBytes += chunk.owned().size();
        stats.chunkTokens += chunk.tokens;
        stats.forcedCuts += isForced(chunk.endsAt) ? 1 : 0;
        stats.overLimit += fill > 1 ? 1 : 0;
    }
    if (!chunks.empty()) {
        stats.meanFill = fills / static_cast<double>(chunks.size());
        stats.coverage =
            static_cast<double>(ownedBytes) / static_cast<double>(chunker.document()->text.size());
    }
    return stats;
}

Json toJson(const ChunkStats &stats)
{
    return {{"chunks", stats.chunks},
            {"tokens", stats.tokens.count()},
            {"chunk_tokens", stats.chunkTokens.count()},
            {"mean_fill", std::round(stats.meanFill * 1e4) / 1e4},
            {"forced_cuts", stats.forcedCuts},
            {"coverage", stats.coverage},
            {"over_limit", stats.overLimit}};
}

} // namespace cw

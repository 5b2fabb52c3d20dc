#pragma once

#include "core/base/json.h"
#include "core/chunking/chunker.h"

#include <span>

namespace cw {

struct ChunkStats
{
    std::int64_t chunks = 0;
    Tokens tokens;       ///< Of the document.
    Tokens chunkTokens;  ///< Of all chunks, so with the overlap counted again.
    double meanFill = 0; ///< The share of the limit that a chunk uses, from 0 to 1.
    std::int64_t forcedCuts = 0;
    double coverage = 0; ///< The share of the text that some chunk owns.
    std::int64_t overLimit = 0;
};

/// The share of the limit that the chunk uses, in whichever unit comes nearer to it.
double fillOf(const Chunker &chunker, const Chunk &chunk, const ChunkingOptions &options);

ChunkStats chunkStats(const Chunker &chunker, std::span<const Chunk> chunks, const ChunkingOptions &options);

Json toJson(const ChunkStats &stats);

} // namespace cw

#pragma once

#include "core/base/json.h"
#include "core/chunking/chunker.h"

#include <functional>
#include <span>

namespace cw {

/// A UUID that is the same whenever the same text is cut in the same place. It reads no text.
QString chunkId(const QString &documentId, const Chunk &chunk, std::size_t index);

/// Describes the chunks of one document for other programs. The chunker and the chunks must outlive it.
class ChunkExport
{
public:
    /// Fills in what only a session knows: its ids, and the rest of "context" and "execution".
    using Completion = std::function<void(std::size_t index, Json &record)>;

    ChunkExport(const Chunker &chunker, std::span<const Chunk> chunks, Completion complete = {});

    std::size_t size() const { return m_chunks.size(); }

    /// The chunk's metadata and its text. Takes time only for that chunk.
    Json record(std::size_t index) const;

    std::string toJsonLines() const;

    /// With a byte order mark, for spreadsheets. A cell that one would take for a formula starts with "'".
    std::string toCsv() const;

    /// Makes the folder, with a numbered file for each chunk and their records in chunks.jsonl. Refuses a
    /// folder that is not empty, where the chunks of two exports would mix.
    Result<> writeFolder(const QString &path) const;

private:
    Json boundariesOf(const Chunk &chunk) const;
    Json contextOf(const Chunk &chunk) const;

    const Chunker &m_chunker;
    const Document &m_document;
    std::span<const Chunk> m_chunks;
    Completion m_complete;
    QString m_documentId;
    std::string m_timestamp;
};

} // namespace cw

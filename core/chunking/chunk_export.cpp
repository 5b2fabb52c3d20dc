#include "core/chunking/chunk_export.h"

#include "core/base/clock.h"
#include "core/base/files.h"
#include "core/base/format.h"
#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/chunking/leaving_out.h"
#include "core/formats/csv/csv.h"

#include <QDir>

#include <nlohmann/json.hpp>

#include <unordered_map>

namespace cw {
namespace {

/// The pages on which the words stand. Empty if the document has none.
Json pagesOf(const Document &document, ByteRange words)
{
    Json pages = Json::array();
    const int last = document.pageAt(std::max(words.begin + 1, words.end) - 1).value_or(0);
    for (int page = document.pageAt(words.begin).value_or(1); page <= last; ++page)
        pages.push_back(page);
    return pages;
}

Json pageLabelsOf(const Document &document, ByteRange words)
{
    Json labels = Json::array();
    for (const Json &page : pagesOf(document, words))
        labels.push_back(pageLabel(document, page.get<int>()).toStdString());
    return labels;
}

std::string cellText(const Json &value)
{
    if (value.is_string())
        return value.get<std::string>();
    if (!value.is_array())
        return value.is_null() ? std::string() : value.dump();
    std::string joined;
    for (const Json &element : value)
        joined.append(joined.empty() ? "" : " > ").append(cellText(element));
    return joined;
}

Json boundariesOf(const Chunker &chunker, const Chunk &chunk)
{
    const Ruler &ruler = chunker.ruler();
    const TokenIndex &tokens = chunker.tokenIndex();
    return {{"start_position", ruler.charactersBefore(chunk.range.begin)},
            {"end_position", ruler.charactersBefore(chunk.range.end)},
            {"start_byte", chunk.range.begin},
            {"end_byte", chunk.range.end},
            {"start_token", tokens.tokensBefore(chunk.range.begin).count()},
            {"end_token", tokens.tokensBefore(chunk.range.end).count()},
            {"boundary_type", isForced(chunk.endsAt) ? "forced" : "natural"},
            {"boundary_kind", cutName(chunk.endsAt)},
            {"overlap_with_previous", ruler.tokensIn(chunk.overlap()).count()},
            {"overlap_bytes", chunk.overlap().size()}};
}

std::vector<std::string> headingPathOf(const Document &document, const Chunk &chunk)
{
    return document.headingPathAt(trimmedIn(document.text, chunk.owned()).begin);
}

Json contextOf(const Document &document, const Chunk &chunk)
{
    const ByteRange words = trimmedIn(document.text, chunk.range);
    Json context = {{"heading_path", headingPathOf(document, chunk)},
                    {"pages", pagesOf(document, words)},
                    {"page_labels", pageLabelsOf(document, words)}};
    if (chunk.tableHeader)
        context["table_header"] = chunk.tableHeader->of(document.text);
    return context;
}

} // namespace

std::string embeddingTextOf(const Document &document, const Chunk &chunk)
{
    std::string text = QFileInfo(document.name).completeBaseName().toStdString();
    for (const std::string &title : headingPathOf(document, chunk))
        text.append(text.empty() ? "" : " > ").append(title);
    text += text.empty() ? "" : "\n\n";
    if (chunk.tableHeader)
        text.append(trimmed(chunk.tableHeader->of(document.text))).push_back('\n');
    return text.append(trimmed(chunk.range.of(document.text)));
}

std::vector<std::string> chunkIdsOf(const QString &path, std::string_view text, std::span<const Chunk> chunks)
{
    const std::string place = path.toStdString();
    std::unordered_map<std::string_view, int> occurrences;
    std::vector<std::string> ids;
    ids.reserve(chunks.size());
    for (const Chunk &chunk : chunks) {
        const std::string_view words = chunk.range.of(text);
        ids.push_back(uuidFromDigest(digestOf({"chunk", place, std::to_string(occurrences[words]++), words}))
                          .toStdString());
    }
    return ids;
}

ChunkExport::ChunkExport(const std::vector<ExportedDocument> &documents, Completion complete)
    : m_complete(std::move(complete))
    , m_timestamp(formatTimestamp(wallTime()).toStdString())
{
    for (const ExportedDocument &each : documents) {
        const Document &document = *each.chunker->document();
        m_entries.push_back({each, m_size, documentId(document).toStdString(),
                             chunkIdsOf(each.path, document.text, each.chunks)});
        m_size += each.chunks.size();
    }
}

const ChunkExport::Entry &ChunkExport::entryOf(std::size_t index) const
{
    return *std::prev(std::ranges::upper_bound(m_entries, index, {}, &Entry::firstIndex));
}

Json ChunkExport::record(std::size_t index) const
{
    const Entry &entry = entryOf(index);
    const Chunker &chunker = *entry.chunker;
    const Document &document = *chunker.document();
    const std::size_t number = index - entry.firstIndex;
    const Chunk &chunk = entry.chunks[number];
    const std::string_view text = chunk.range.of(document.text);
    Json record = Json::object();
    record["chunk_id"] = entry.chunkIds[number];
    record["session_id"] = nullptr;
    record["conversation_id"] = nullptr;
    record["document_id"] = entry.id;
    record["document"] = entry.path.toStdString();
    record["chunk_index"] = number;
    record["total_chunks"] = entry.chunks.size();
    record["timestamp"] = m_timestamp;
    record["content"] = {{"size_bytes", text.size()},
                         {"size_characters", chunker.ruler().charactersIn(chunk.range)},
                         {"size_tokens", chunk.tokens.count()},
                         {"token_encoding", chunker.tokenizer().name().toStdString()},
                         {"tokens_are_estimated", !chunker.tokenizer().isExact()},
                         {"hash", sha256(text).toHex().toStdString()}};
    record["boundaries"] = boundariesOf(chunker, chunk);
    record["context"] = contextOf(document, chunk);
    record["execution"] = Json::object();
    record["text"] = text;
    record["embedding_text"] = embeddingTextOf(document, chunk);
    if (!m_vectors.empty()) {
        // As a double, each would be written with twice the digits that it has.
        Json &numbers = record["embedding"] = Json::array();
        for (const float part : m_vectors[index])
            numbers.push_back(std::round(static_cast<double>(part) * 1e8) / 1e8);
    }
    if (m_complete)
        m_complete(static_cast<int>(&entry - m_entries.data()), static_cast<int>(number), entry.chunkIds,
                   record);
    return record;
}

std::string ChunkExport::toJsonLines() const
{
    std::string lines;
    for (std::size_t index = 0; index < size(); ++index)
        lines.append(toJsonText(record(index))).push_back('\n');
    return lines;
}

std::string ChunkExport::toCsv() const
{
    static constexpr auto columns = std::to_array<std::string_view>(
        {"chunk_index", "chunk_id", "document_id", "content/size_tokens", "content/size_characters",
         "boundaries/start_byte", "boundaries/end_byte", "boundaries/overlap_bytes",
         "boundaries/boundary_type", "boundaries/boundary_kind", "context/heading_path", "context/pages/0",
         "context/table_header", "text", "document"});
    std::string csv = "\xEF\xBB\xBF";
    const auto appendRow = [&csv](const auto &cellFor) {
        for (const std::string_view column : columns) {
            appendCsvCell(csv, cellFor(column));
            csv += column == columns.back() ? "\r\n" : ",";
        }
    };
    appendRow([](std::string_view column) {
        return column.ends_with("/0") ? "first_page" : column.substr(column.find('/') + 1);
    });
    for (std::size_t index = 0; index < size(); ++index)
        appendRow([row = record(index)](std::string_view column) { return cellText(valueAt(row, column)); });
    return csv;
}

Result<> ChunkExport::writeFolder(const QString &path) const
{
    const QDir folder(path);
    const QString name = QDir::toNativeSeparators(path);
    if (!folder.mkpath(u"."_s))
        return failure(ErrorKind::Storage,
                       Tr::tr("The folder “%1” could not be made; choose another place.").arg(name));
    if (!folder.isEmpty())
        return failure(ErrorKind::Input,
                       Tr::tr("The folder “%1” is not empty; choose a new or empty one.").arg(name));

    const qsizetype digits = std::max<qsizetype>(4, QString::number(size()).size());
    for (std::size_t index = 0; index < size(); ++index) {
        const Entry &entry = entryOf(index);
        const Document &document = *entry.chunker->document();
        const QString ending = document.format.syntax == TextSyntax::Markdown ? u".md"_s : u".txt"_s;
        const QString file = "chunk-"_L1 + QString::number(index + 1).rightJustified(digits, u'0') + ending;
        if (const Result<> written = writeFile(
                folder.filePath(file), entry.chunks[index - entry.firstIndex].range.of(document.text));
            !written)
            return written;
    }
    return writeFile(folder.filePath(u"chunks.jsonl"_s), toJsonLines());
}

} // namespace cw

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

namespace cw {
namespace {

/// The pages on which the chunk's own words stand. Empty if the document has none.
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

} // namespace

QString chunkId(const QString &documentId, const Chunk &chunk, std::size_t index)
{
    return uuidFromDigest(digestOf({"chunk", documentId.toStdString(), std::to_string(index),
                                    std::to_string(chunk.range.begin), std::to_string(chunk.range.end)}));
}

ChunkExport::ChunkExport(const Chunker &chunker, std::span<const Chunk> chunks, Completion complete)
    : m_chunker(chunker)
    , m_document(*chunker.document())
    , m_chunks(chunks)
    , m_complete(std::move(complete))
    , m_documentId(documentId(m_document))
    , m_timestamp(formatTimestamp(wallTime()).toStdString())
{}

Json ChunkExport::record(std::size_t index) const
{
    const Chunk &chunk = m_chunks[index];
    const std::string_view text = chunk.range.of(m_document.text);
    Json record = Json::object();
    record["chunk_id"] = chunkId(m_documentId, chunk, index).toStdString();
    record["session_id"] = nullptr;
    record["conversation_id"] = nullptr;
    record["document_id"] = m_documentId.toStdString();
    record["chunk_index"] = index;
    record["total_chunks"] = m_chunks.size();
    record["timestamp"] = m_timestamp;
    record["content"] = {{"size_bytes", text.size()},
                         {"size_characters", m_chunker.ruler().charactersIn(chunk.range)},
                         {"size_tokens", chunk.tokens.count()},
                         {"token_encoding", m_chunker.tokenizer().name().toStdString()},
                         {"tokens_are_estimated", !m_chunker.tokenizer().isExact()},
                         {"hash", sha256(text).toHex().toStdString()}};
    record["boundaries"] = boundariesOf(chunk);
    record["context"] = contextOf(chunk);
    record["execution"] = Json::object();
    record["text"] = text;
    if (m_complete)
        m_complete(index, record);
    return record;
}

Json ChunkExport::boundariesOf(const Chunk &chunk) const
{
    const Ruler &ruler = m_chunker.ruler();
    const TokenIndex &tokens = m_chunker.tokenIndex();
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

Json ChunkExport::contextOf(const Chunk &chunk) const
{
    const ByteRange inOwned = trimmedRange(chunk.owned().of(m_document.text));
    const ByteRange words{chunk.ownedBegin + inOwned.begin, chunk.ownedBegin + inOwned.end};
    Json context = {{"heading_path", m_document.headingPathAt(words.begin)},
                    {"pages", pagesOf(m_document, words)},
                    {"page_labels", pageLabelsOf(m_document, words)}};
    if (chunk.tableHeader)
        context["table_header"] = chunk.tableHeader->of(m_document.text);
    return context;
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
         "context/table_header", "text"});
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
    const QString ending = m_document.format.syntax == TextSyntax::Markdown ? u".md"_s : u".txt"_s;
    const qsizetype digits = std::max<qsizetype>(4, QString::number(size()).size());
    for (std::size_t index = 0; index < size(); ++index) {
        const QString file = "chunk-"_L1 + QString::number(index + 1).rightJustified(digits, u'0') + ending;
        if (const Result<> written =
                writeFile(folder.filePath(file), m_chunks[index].range.of(m_document.text));
            !written)
            return written;
    }
    return writeFile(folder.filePath(u"chunks.jsonl"_s), toJsonLines());
}

} // namespace cw

#include "core/store/document_json.h"

#include "core/document/structure_json.h"
#include "core/formats/format_registry.h"
#include "core/formats/reader.h"
#include "core/store/json_fields.h"

#include <QFileInfo>

namespace cw {
namespace {

constexpr auto storedLineEndNames =
    std::to_array<Named<LineEnd>>({{LineEnd::Lf, "lf"}, {LineEnd::CrLf, "crlf"}, {LineEnd::Cr, "cr"}});

Json storedChunk(const Chunk &chunk)
{
    return Json::array({chunk.range.begin, chunk.ownedBegin, chunk.range.end, chunk.tokens.count(),
                        static_cast<int>(chunk.endsAt), rangeToJson(chunk.tableHeader)});
}

Chunk restoredChunk(const Json &json)
{
    return {.range = {wholeAt<ByteOffset>(json, "0"), wholeAt<ByteOffset>(json, "2")},
            .ownedBegin = wholeAt<ByteOffset>(json, "1"),
            .tokens = wholeAt<Tokens>(json, "3"),
            .endsAt = wholeAt<CutKind>(json, "4"),
            .tableHeader = rangeAt(json, "5")};
}

Json handCutsToJson(const CutConstraints &cuts)
{
    return {{"chunks", listToJson(cuts.pinnedChunks, rangeToJson)},
            {"cuts", cuts.pinnedCuts},
            {"left_out_pages", cuts.excludedPages}};
}

/// What was left out is what lies in no chunk.
CutConstraints restoredHandCuts(const Json &json, const std::vector<Chunk> &chunks, std::size_t textSize)
{
    CutConstraints cuts{
        .pinnedChunks = listAt(json, "chunks",
                               [](const Json &range) { return rangeAt(range, {}).value_or(ByteRange()); }),
        .pinnedCuts = wholesAt<ByteOffset>(json, "cuts"),
        .excludedPages = wholesAt(json, "left_out_pages")};
    ByteOffset reached = 0;
    for (const Chunk &chunk : chunks) {
        if (chunk.ownedBegin > reached)
            cuts.excluded.push_back({reached, chunk.ownedBegin});
        reached = chunk.range.end;
    }
    if (reached < textSize)
        cuts.excluded.push_back({reached, textSize});
    return cuts;
}

} // namespace

Json documentToJson(const JobDocument &entry)
{
    const Document &document = *entry.document;
    return {{"name", document.name.toStdString()},
            {"path", document.path.isEmpty() ? std::string()
                                             : QFileInfo(document.path).absoluteFilePath().toStdString()},
            {"format", document.format.name},
            {"encoding", document.form.encoding},
            {"byte_order_mark", document.form.byteOrderMark},
            {"line_end", nameIn(storedLineEndNames, document.form.lineEnd)},
            {"tokens", entry.tokens.count()},
            {"priority", entry.priority},
            {"subfolder", entry.subfolder.toStdString()},
            {"hand_cuts", handCutsToJson(entry.handCuts)},
            {"found_chunks", valueOrNull(entry.foundChunks)},
            {"chunks", listToJson(entry.chunks, storedChunk)}};
}

Result<JobDocument> documentFromJson(const Json &json, StoredContent content)
{
    const Format *const known = FormatRegistry::instance().named(stringAt(json, "format"));
    const DocumentFormat format = known ? known->traits() : DocumentFormat();
    auto restored =
        content.structure.empty()
            ? parseDocument(std::move(content.text), format)
            : withStructureFromJson({.format = format, .text = std::move(content.text)},
                                    parseJson(content.structure).value_or(Json()), std::move(content.file));
    if (!restored)
        return failure(restored);
    Document &document = *restored;
    document.name = qStringAt(json, "name");
    document.path = qStringAt(json, "path");
    document.form = {stringAt(json, "encoding"), isTrueAt(json, "byte_order_mark"),
                     enumAt(storedLineEndNames, json, "line_end")};
    JobDocument entry{.document = std::make_shared<const Document>(std::move(document)),
                      .chunks = listAt(json, "chunks", restoredChunk),
                      .tokens = wholeAt<Tokens>(json, "tokens"),
                      .priority = wholeAt(json, "priority"),
                      .subfolder = qStringAt(json, "subfolder")};
    if (valueAt(json, "found_chunks").is_array())
        entry.foundChunks = wholesAt(json, "found_chunks");
    entry.handCuts = restoredHandCuts(valueAt(json, "hand_cuts"), entry.chunks, entry.document->text.size());
    return entry;
}

} // namespace cw

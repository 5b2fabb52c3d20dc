#include "tests/chunking/cut_text.h"

#include "core/config/settings_sources.h"
#include "core/formats/reader.h"
#include "tests/support/testing.h"

namespace cw::test {
namespace {

bool isWithin(std::string_view text, const Extent &extent, const Tokenizer &tokenizer)
{
    return std::cmp_less_equal(codePointCount(text), extent.characters)
           && tokenizer.count(text).count() <= extent.tokens;
}

QString faultInChunk(const CutText &cut, const Chunk &chunk)
{
    const Tokenizer &tokenizer = cut.chunker->tokenizer();
    const std::string_view text = chunk.range.of(cut.text());
    if (chunk.ownedBegin < chunk.range.begin || chunk.ownedBegin >= chunk.range.end)
        return u"owns nothing"_s;
    if (!QByteArrayView(text).isValidUtf8())
        return u"divides a code point"_s;
    if (tokenizer.count(text) != chunk.tokens)
        return u"is miscounted"_s;
    const std::string header(chunk.tableHeader.value_or(ByteRange()).of(cut.text()));
    if (!isWithin(header + std::string(text), cut.options.limit(), tokenizer))
        return u"is over the limit"_s;
    if (!isWithin(chunk.overlap().of(cut.text()), cut.options.overlapLimit(), tokenizer))
        return u"has too much overlap"_s;
    const auto touches = [&chunk](const ByteRange &range) {
        return range.begin < chunk.range.end && chunk.range.begin < range.end;
    };
    return std::ranges::any_of(cut.excluded, touches) ? u"holds excluded text"_s : QString();
}

} // namespace

std::shared_ptr<const Chunker> chunkerFor(std::string text, DocumentFormat format, const QString &tokenizer)
{
    return must(Chunker::create(std::make_shared<Document>(parseDocument(std::move(text), format)),
                                must(loadTokenizer(tokenizer))));
}

Result<ChunkingOptions> chunkingOptions(const QString &assignments)
{
    QStringList full;
    for (const QString &assignment : assignments.split(u' ', Qt::SkipEmptyParts))
        full += "chunking."_L1 + assignment;
    return ChunkingOptions::fromSettings(must(settingsFromAssignments(full)));
}

CutText::CutText(std::shared_ptr<const Chunker> source, ChunkingOptions chosen,
                 const CutConstraints &constraints)
    : chunker(std::move(source))
    , options(std::move(chosen))
    , excluded(constraints.excluded)
    , chunks(must(chunker->cut(options, constraints)))
{}

CutText::CutText(std::string text, const QString &assignments, DocumentFormat format)
    : CutText(chunkerFor(std::move(text), format), must(chunkingOptions(assignments)))
{}

bool CutText::keepsWhole(std::string_view part) const
{
    const ByteOffset begin = text().find(part);
    return std::ranges::any_of(chunks, [&](const Chunk &chunk) {
        return chunk.owned().contains(begin) && begin + part.size() <= chunk.range.end;
    });
}

QString CutText::brokenPromise() const
{
    ByteOffset next = 0;
    const auto skipExcluded = [&] {
        for (const ByteRange &range : excluded)
            next = range.contains(next) ? range.end : next;
    };
    for (const Chunk &chunk : chunks) {
        skipExcluded();
        const QString fault = chunk.ownedBegin == next ? faultInChunk(*this, chunk) : u"does not follow on"_s;
        if (!fault.isEmpty())
            return u"The chunk at %1 %2 with %3"_s.arg(chunk.ownedBegin)
                .arg(fault, toQString(options.fingerprint()));
        next = chunk.range.end;
    }
    skipExcluded();
    return next == text().size() ? QString() : u"The end is lost"_s;
}

std::string repeated(std::string_view piece, int times)
{
    return toByteArray(piece).repeated(times).toStdString();
}

std::string tableOfRows(int rows)
{
    std::string table = "| Part | Stock | Note |\n|---|---|---|\n";
    for (int row = 1; row <= rows; ++row)
        table +=
            "| Bolt " + std::to_string(row) + " | " + std::to_string(row * 37) + " | Steel. Keep dry. |\n";
    return table;
}

} // namespace cw::test

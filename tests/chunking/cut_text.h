#pragma once

#include "core/chunking/chunker.h"
#include "tests/formats/all_formats.h"

namespace cw::test {

std::shared_ptr<const Chunker> chunkerFor(std::string text, DocumentFormat format = plainTextFormat,
                                          const QString &tokenizer = QStringLiteral("o200k_base"));

/// Takes settings of the chunking section, such as "size=40 overlap=0".
Result<ChunkingOptions> chunkingOptions(const QString &assignments);

/// A text and its chunks.
struct CutText
{
    CutText(std::shared_ptr<const Chunker> source, ChunkingOptions chosen,
            const CutConstraints &constraints = {});
    CutText(std::string text, const QString &assignments, DocumentFormat format = plainTextFormat);

    std::string_view text() const { return chunker->document()->text; }
    std::string_view owned(std::size_t index) const { return chunks.at(index).owned().of(text()); }
    std::string_view overlap(std::size_t index) const { return chunks.at(index).overlap().of(text()); }

    /// Whether one chunk owns all of the first place where the part stands.
    bool keepsWhole(std::string_view part) const;

    /// What is lost, doubled or over a limit when counted afresh. Empty if nothing is.
    QString brokenPromise() const;

    std::shared_ptr<const Chunker> chunker;
    ChunkingOptions options;
    std::vector<ByteRange> excluded;
    std::vector<Chunk> chunks;
};

std::string repeated(std::string_view piece, int times);

/// A Markdown table with a header, a rule and that many rows.
std::string tableOfRows(int rows);

} // namespace cw::test

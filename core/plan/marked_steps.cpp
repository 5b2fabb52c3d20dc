#include "core/plan/marked_steps.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/marking/markers.h"
#include "core/marking/tags.h"
#include "core/plan/plan.h"

#include <QRegularExpression>

namespace cw {
namespace {

const Document &documentOf(const Job &job, StepId id)
{
    return *job.documents[id.document].document;
}

std::vector<std::string> sourceBlocks(const Document &document, ByteRange range)
{
    std::vector<std::string> blocks;
    for (const Piece &piece : piecesIn(document, range))
        blocks.push_back(withTags(document.text, piece));
    return blocks;
}

} // namespace

bool sendsMarkers(const Job &job, int document)
{
    return job.prompting.usesMarkers && hasTextUnits(*job.documents[document].document);
}

bool sendsMarkers(const Job &job, StepId id)
{
    return id.kind == StepKind::Chunk && sendsMarkers(job, id.document);
}

std::string sentText(const Job &job, StepId id, const Segment &segment)
{
    const Document &document = documentOf(job, id);
    return sendsMarkers(job, id) ? withMarkers(sourceBlocks(document, segment.source))
                                 : std::string(sentRange(job, id, segment).of(document.text));
}

std::string withMarksBlanked(std::string_view marked)
{
    static const QRegularExpression mark(uR"(^\[\d+\]|</?\d+/?>)"_s, QRegularExpression::MultilineOption);
    std::string words(marked);
    // As Latin-1, each byte is one character.
    for (const QRegularExpressionMatch &match : mark.globalMatch(QString::fromLatin1(QByteArrayView(marked))))
        std::fill_n(words.begin() + match.capturedStart(), match.capturedLength(), ' ');
    return words;
}

bool settleIfWordless(const Job &job, StepId id, Segment &segment)
{
    const Document &document = documentOf(job, id);
    if (!sendsMarkers(job, id) || hasPieces(document, segment.source))
        return false;
    segment.answer = toByteArray(trimmed(segment.source.of(document.text)));
    return true;
}

void putBlocks(const Job &job, StepId id, Segment &segment, std::span<const std::string> blocks)
{
    const Document &document = documentOf(job, id);
    const std::string_view text = document.text;
    const std::vector<Piece> pieces = piecesIn(document, segment.source);
    Q_ASSERT(pieces.size() == blocks.size());
    const ByteRange sent = sentRange(job, id, segment);
    std::string answer;
    ByteOffset reached = sent.begin;
    for (std::size_t index = 0; const Piece &piece : pieces) {
        answer += ByteRange{reached, piece.range.begin}.of(text);
        answer += plainText(text, piece, readTags(text, piece, blocks[index++]).content);
        reached = piece.range.end;
    }
    answer += ByteRange{reached, sent.end}.of(text);
    segment.answer = toByteArray(trimmed(answer));
    segment.markedAnswer = toByteArray(withMarkers(blocks));
}

void keepBlocks(const Job &job, Step &step, std::span<const std::optional<std::string>> blocks)
{
    const auto open = step.segments.begin() + (step.openSegment() - step.segments.data());
    const std::vector<Piece> pieces = piecesIn(documentOf(job, step.id), open->source);
    std::vector<Segment> runs;
    for (std::size_t next = 0; next < pieces.size();) {
        Segment run{.id = open->id,
                    .source = {runs.empty() ? open->source.begin : runs.back().source.end, 0}};
        const bool isThere = blocks[next].has_value();
        std::vector<std::string> kept;
        for (; next < pieces.size() && blocks[next].has_value() == isThere; ++next)
            kept.push_back(blocks[next].value_or(""));
        run.source.end = next < pieces.size() ? pieces[next].range.begin : open->source.end;
        if (isThere)
            putBlocks(job, step.id, run, kept);
        runs.push_back(std::move(run));
    }
    step.segments.insert(step.segments.erase(open), runs.begin(), runs.end());
}

std::optional<std::vector<std::string>> blocksOf(const Segment &segment, std::size_t pieces)
{
    MarkedBlocks split = splitAtMarkers(viewOf(segment.markedAnswer), pieces);
    std::vector<std::string> blocks;
    for (std::optional<std::string> &block : split.blocks) {
        if (!block || split.hasExtraMarkers)
            return std::nullopt;
        blocks.push_back(*std::move(block));
    }
    return blocks;
}

bool isEditedWithMarkers(const Job &job, StepId id)
{
    return sendsMarkers(job, id) && documentOf(job, id).extraction;
}

std::string markedAnswerOf(const Job &job, const Step &step)
{
    const Document &document = documentOf(job, step.id);
    std::vector<std::string> all;
    for (const Segment &segment : step.segments) {
        std::vector<std::string> blocks = sourceBlocks(document, segment.source);
        blocks = blocksOf(segment, blocks.size()).value_or(blocks);
        all.insert(all.end(), blocks.begin(), blocks.end());
    }
    return withMarkers(all);
}

Result<std::vector<int>> putMarkedAnswer(const Job &job, Step &step, std::string_view marked)
{
    const Document &document = documentOf(job, step.id);
    std::size_t count = 0;
    for (const Segment &segment : step.segments)
        count += piecesIn(document, segment.source).size();
    const MarkedBlocks split = splitAtMarkers(marked, count);
    if (!split.preamble.empty() || split.hasExtraMarkers) {
        return failure(ErrorKind::Input,
                       Tr::tr("All text has to stand under the markers [1] to [%1].").arg(count));
    }
    std::size_t number = 0;
    std::vector<int> lacking;
    for (Segment &segment : step.segments) {
        std::vector<std::string> blocks;
        for (const Piece &piece : piecesIn(document, segment.source)) {
            const std::optional<std::string> &block = split.blocks[number++];
            if (!block)
                return failure(ErrorKind::Input, Tr::tr("The marker [%1] has to be there once.").arg(number));
            if (readTags(document.text, piece, *block).lostFormatting)
                lacking.push_back(static_cast<int>(number));
            blocks.push_back(*block);
        }
        segment.findings.clear();
        segment.coherence.reset();
        putBlocks(job, step.id, segment, blocks);
    }
    return lacking;
}

} // namespace cw

#include "core/results/bilingual.h"

#include "core/base/text.h"
#include "core/marking/tags.h"
#include "core/plan/marked_steps.h"
#include "core/results/assembly.h"
#include "core/text/text_form.h"
#include "core/text/text_measures.h"

namespace cw {
namespace {

class Interleaver
{
public:
    explicit Interleaver(const Document &document)
        : m_document(document)
        , m_source(document.text)
    {}

    void addBlocks(const std::vector<Piece> &pieces, const std::vector<std::string> &blocks)
    {
        for (std::size_t index = 0; const Piece &piece : pieces) {
            const PieceAnswer answer = readTags(m_source, piece, blocks[index++]);
            add(piece.range, separatorAfter(piece), plainText(m_source, piece, answer.content));
        }
    }

    /// Paragraph by paragraph or line by line, if the answer has as many as its source. Rows stay rows.
    void addWhole(ByteRange range, std::string_view answer)
    {
        const std::string_view source = range.of(m_source);
        const bool hasRows = hasRecordPerLine(m_document);
        for (const auto &[partsOf, separator] :
             {std::pair(&paragraphsOf, "\n\n"), std::pair(&linesOf, "\n")}) {
            if (hasRows && partsOf != &linesOf)
                continue;
            const std::vector<ByteRange> own = partsOf(source);
            const std::vector<ByteRange> answered = partsOf(answer);
            if (own.size() != answered.size())
                continue;
            for (std::size_t index = 0; const ByteRange part : own)
                add({range.begin + part.begin, range.begin + part.end}, separator,
                    answered[index++].of(answer));
            return;
        }
        add(range, hasRows ? "\n" : "\n\n", answer);
    }

    std::string take() { return std::move(m_text.append(m_source.substr(m_reached))); }

private:
    /// A heading and a cell are one line, and a list item or a quote goes on after a hard line break.
    std::string_view separatorAfter(const Piece &piece) const
    {
        if (piece.shape == PieceShape::Paragraphs)
            return "\n\n";
        const BlockIndex block = m_document.blockAt(piece.range.begin);
        return block != noBlock && m_document.blocks[block].kind == BlockKind::Paragraph ? "  \n" : " / ";
    }

    void add(ByteRange range, std::string_view separator, std::string_view answer)
    {
        const std::string_view between = ByteRange{m_reached, range.begin}.of(m_source);
        // After a cut within a paragraph, the source must not run on from the answer before it.
        const bool runsOn = !m_separator.empty() && isBlank(between)
                            && between.find_first_of("\r\n") == std::string_view::npos;
        m_text.append(runsOn ? std::string_view(m_separator) : between).append(range.of(m_source));
        m_reached = range.end;
        m_separator.clear();
        const LineEnd lineEnd = m_document.form.lineEnd;
        if (const std::string own = withLineEndsOf(range.of(m_source), answer, lineEnd);
            own != range.of(m_source)) {
            m_separator = withLineEndsOf({}, separator, lineEnd);
            m_text.append(m_separator).append(own);
        }
    }

    const Document &m_document;
    std::string_view m_source;
    std::string m_text;
    std::string m_separator; ///< Before the answer that the text ends with. Empty if it ends with source.
    ByteOffset m_reached = 0;
};

} // namespace

std::string bilingualText(const Job &job, const Plan &plan, int document)
{
    const Document &source = *job.documents[document].document;
    Interleaver text(source);
    for (const Step &step : plan.steps(document, StepKind::Chunk)) {
        for (const Segment &segment : step.segments) {
            const ByteRange words = trimmedRange(segment.source.of(source.text));
            const std::vector<Piece> pieces =
                segment.markedAnswer.isEmpty() ? std::vector<Piece>() : piecesIn(source, segment.source);
            if (const auto blocks = pieces.empty() ? std::nullopt : blocksOf(segment, pieces.size()))
                text.addBlocks(pieces, *blocks);
            else if (!words.empty())
                text.addWhole({segment.source.begin + words.begin, segment.source.begin + words.end},
                              segment.answer ? std::string(viewOf(*segment.answer)) : gapMarker(step));
        }
    }
    return text.take();
}

} // namespace cw

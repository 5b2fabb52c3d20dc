#include "core/results/bilingual.h"

#include "core/base/text.h"
#include "core/plan/unit_answers.h"
#include "core/results/assembly.h"
#include "core/text/text_form.h"

namespace cw {
namespace {

class Interleaver
{
public:
    explicit Interleaver(const Document &document)
        : m_document(document)
        , m_source(document.text)
    {}

    void add(const UnitAnswer &unit)
    {
        const ByteRange range = trimmedIn(m_source, unit.source);
        add(range, unit.chosen.tagged ? separatorInMarkdown(range.begin) : separatorAsWritten(range),
            viewOf(unit.chosen.text));
    }

    std::string take() { return std::move(m_text.append(m_source.substr(m_reached))); }

private:
    /// A heading and a cell are one line, and a list item or a quote goes on after a hard line break.
    std::string_view separatorInMarkdown(ByteOffset offset) const
    {
        const Block &block = m_document.blocks[m_document.blockAt(offset)];
        if (block.kind != BlockKind::Paragraph)
            return " / ";
        return block.parent == noBlock ? "\n\n" : "  \n";
    }

    /// Rows stay rows, and lines stay lines.
    std::string_view separatorAsWritten(ByteRange range) const
    {
        const BlockIndex index = m_document.blockAt(range.begin);
        const BlockIndex next = m_document.blockAt(trimmedIn(m_source, {range.end, m_source.size()}).begin);
        const auto isTight = [this](BlockIndex block) {
            return block != noBlock && m_document.blocks[block].tight;
        };
        return hasRecordPerLine(m_document) || isTight(index) || isTight(next) ? "\n" : "\n\n";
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
    for (const Step &step : plan.steps(document, Stage::Chunk)) {
        for (const Segment &segment : step.segments) {
            std::vector<UnitAnswer> units = segment.units;
            if (!segment.answer)
                units = {{segment.source, {toByteArray(gapMarker(step))}}};
            else if (!answersByUnit(job, step.id) && step.state != StepState::Skipped)
                units = writtenAnswers(source, segment.source, viewOf(*segment.answer));
            for (const UnitAnswer &unit : units)
                text.add(unit);
        }
    }
    return text.take();
}

} // namespace cw

#include "core/results/replacements.h"

#include "core/base/text.h"
#include "core/document/extraction.h"
#include "core/marking/tags.h"
#include "core/results/assembly.h"

namespace cw {
namespace {

/// Puts a unit together from its parts, which may have been in several requests, and the source between.
class UnitJoiner
{
public:
    explicit UnitJoiner(const Document &document)
        : m_text(document.text)
        , m_units(document.extraction->units)
    {}

    void add(const UnitPart &part, const UnitContent &content)
    {
        if (m_unit != part.unit) {
            finishUnit();
            m_unit = part.unit;
            m_reached = m_units[part.unit].range.begin;
            m_nextMark = 0;
        }
        copySource(part.range.begin, part.range.begin);
        m_reached = part.range.end;
        for (const auto &item : content) {
            if (const auto *index = std::get_if<MarkIndex>(&item))
                addMark(part.marks[*index]);
            else
                appendWords(m_replacements[part.unit], std::get<std::string>(item));
        }
    }

    Replacements take()
    {
        finishUnit();
        return std::move(m_replacements);
    }

private:
    void addMark(const PartMark &mark)
    {
        UnitContent &content = m_replacements[*m_unit];
        if (mark.isLiteral)
            appendWords(content, mark.range.of(m_text));
        if (!mark.inUnit)
            return;
        content.emplace_back(*mark.inUnit);
        m_nextMark = std::max(m_nextMark, *mark.inUnit + 1);
        m_reached = std::max(m_reached, m_units[*m_unit].marks[*mark.inUnit].range.end);
    }

    void copySource(ByteOffset wordsEnd, ByteOffset marksEnd)
    {
        UnitContent &content = m_replacements[*m_unit];
        const auto copyWords = [&](ByteOffset end) {
            if (end > m_reached)
                appendWords(content, ByteRange{m_reached, end}.of(m_text));
            m_reached = std::max(m_reached, end);
        };
        const std::vector<InlineMark> &marks = m_units[*m_unit].marks;
        for (; m_nextMark < marks.size() && marks[m_nextMark].range.begin < marksEnd; ++m_nextMark) {
            copyWords(marks[m_nextMark].range.begin);
            content.emplace_back(m_nextMark);
            m_reached = std::max(m_reached, marks[m_nextMark].range.end);
        }
        copyWords(wordsEnd);
    }

    void finishUnit()
    {
        if (m_unit)
            copySource(m_units[*m_unit].range.end, std::numeric_limits<ByteOffset>::max());
    }

    std::string_view m_text;
    const std::vector<TextUnit> &m_units;
    Replacements m_replacements;
    std::optional<std::size_t> m_unit;
    ByteOffset m_reached = 0;
    MarkIndex m_nextMark = 0;
};

} // namespace

Replacements replacementsOf(const Job &job, const Plan &plan, int document)
{
    const Document &source = *job.documents[document].document;
    UnitJoiner joiner(source);
    for (const Step &step : plan.steps(document, Stage::Chunk)) {
        for (const Segment &segment : step.segments) {
            for (const UnitAnswer &unit : segment.units) {
                for (const UnitPart &part : allPartsIn(source, unit.source))
                    joiner.add(part, readTags(source.text, part,
                                              viewOf(unit.chosen.tagged.value_or(unit.chosen.text)))
                                         .content);
            }
            for (const UnitPart &part : segment.answer || !segment.units.empty()
                                            ? std::vector<UnitPart>()
                                            : unitPartsIn(source, segment.source))
                joiner.add(
                    part,
                    readTags(source.text, part, gapMarker(step) + ' ' + withTags(source.text, part)).content);
        }
    }
    return joiner.take();
}

} // namespace cw

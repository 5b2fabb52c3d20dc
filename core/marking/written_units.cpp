#include "core/marking/written_units.h"

#include "core/align/alignment.h"
#include "core/base/text.h"
#include "core/formats/format_registry.h"
#include "core/marking/unit_search.h"
#include "core/text/text_measures.h"

namespace cw {
namespace {

bool startsUnit(const Document &document, ByteRange lineBefore, ByteRange line)
{
    const auto units = unitsReaching(unitsOf(document), line);
    return !units.empty() && units.front().range.begin >= lineBefore.end;
}

/// The same lines of the answer go together as those of the source.
std::vector<UnitPair> pairLines(const Document &document, UnitPair paragraph, std::string_view answer)
{
    const std::vector<ByteRange> lines = linesOf(paragraph.source.of(document.text));
    const std::vector<ByteRange> answered = linesOf(paragraph.answer.of(answer));
    if (lines.size() != answered.size())
        return {paragraph};
    std::vector<UnitPair> pairs;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const UnitPair line{lines[index].shifted(paragraph.source.begin),
                            answered[index].shifted(paragraph.answer.begin)};
        if (pairs.empty() || startsUnit(document, pairs.back().source, line.source))
            pairs.push_back(line);
        pairs.back().source.end = line.source.end;
        pairs.back().answer.end = line.answer.end;
    }
    return pairs;
}

std::vector<UnitPair> pairByLayout(const Document &document, ByteRange range, std::string_view answer)
{
    const std::vector<ByteRange> paragraphs = paragraphsOf(range.of(document.text));
    const std::vector<ByteRange> answered = paragraphsOf(answer);
    std::vector<UnitPair> pairs;
    for (std::size_t index = 0; paragraphs.size() == answered.size() && index < paragraphs.size(); ++index)
        std::ranges::copy(
            pairLines(document, {paragraphs[index].shifted(range.begin), answered[index]}, answer),
            std::back_inserter(pairs));
    return pairs;
}

} // namespace

std::vector<ByteRange> writtenUnitsIn(const Document &document, ByteRange range)
{
    std::vector<ByteRange> units;
    for (const UnitPair pair : pairByLayout(document, range, range.of(document.text)))
        units.push_back(pair.source);
    return units;
}

std::vector<UnitPair> pairUnits(const Document &document, ByteRange range, std::string_view answer)
{
    std::vector<UnitPair> pairs = pairByLayout(document, range, answer);
    if (pairs.empty())
        return {{trimmedIn(document.text, range), trimmedRange(answer)}};
    std::vector<std::string_view> sources;
    std::vector<std::string_view> answers;
    for (const UnitPair pair : pairs) {
        sources.push_back(pair.source.of(document.text));
        answers.push_back(pair.answer.of(answer));
    }
    if (pairs.size() == 1
        || std::ranges::equal(sources, answers, {}, &std::string_view::size, &std::string_view::size))
        return pairs;

    // Joining two paragraphs and splitting another keeps their number, and shifts those between.
    const LengthRatio ratio{
        std::max(1.0, substanceOf(answer)) / std::max(1.0, substanceOf(range.of(document.text))), 0};
    std::vector<UnitPair> united;
    for (const Bead &bead : alignParagraphs(sources, answers, ratio)) {
        const bool startsLevel = bead.source == bead.result;
        const bool staysLevel = startsLevel && bead.sourceEnd == bead.resultEnd;
        if (staysLevel) {
            std::ranges::copy(std::span(pairs).first(bead.sourceEnd).subspan(bead.source),
                              std::back_inserter(united));
            continue;
        }
        if (startsLevel)
            united.push_back(pairs[bead.source]);
        if (bead.sourceEnd == bead.resultEnd) {
            united.back().source.end = pairs[bead.sourceEnd - 1].source.end;
            united.back().answer.end = pairs[bead.sourceEnd - 1].answer.end;
        }
    }
    return united.empty() ? pairs : united;
}

} // namespace cw

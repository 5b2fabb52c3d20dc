#include "core/marking/written_units.h"

#include "core/base/text.h"
#include "core/formats/format_registry.h"
#include "core/marking/unit_search.h"
#include "core/text/text_measures.h"

#include <cmath>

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

/// Four standard deviations of the length of a translation, by Gale and Church's measurements.
bool lengthsAgree(double expected, double found)
{
    constexpr double variancePerLetter = 6.8;
    return std::abs(expected - found) <= 4 * std::sqrt(variancePerLetter * (expected + found) / 2);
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
    if (pairs.size() == 1)
        return pairs;

    // Joining two paragraphs and splitting another keeps their number, and shifts those between.
    const double ratio = substanceOf(answer) / std::max(1.0, substanceOf(range.of(document.text)));
    const auto isLikely = [&](UnitPair pair) {
        return lengthsAgree(ratio * substanceOf(pair.source.of(document.text)),
                            substanceOf(pair.answer.of(answer)));
    };
    if (pairs.empty() || !std::ranges::all_of(pairs, isLikely))
        return {{trimmedIn(document.text, range), trimmedRange(answer)}};
    return pairs;
}

} // namespace cw

#include "core/marking/markers.h"

#include "core/base/text.h"
#include "core/text/lines.h"

#include <charconv>

namespace cw {
namespace {

/// A model that writes Chinese or Japanese may change the brackets too.
constexpr auto markerBrackets =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"[", "]"}, {"［", "］"}, {"【", "】"}});

struct FoundMarker
{
    ByteRange range;
    std::size_t number = 0;
    bool startsLine = false;
};

std::vector<FoundMarker> allMarkersIn(std::string_view text)
{
    std::vector<FoundMarker> markers;
    for (ByteOffset offset = 0; offset < text.size(); ++offset) {
        const MarkerMatch match = markerAt(text.substr(offset));
        if (match.size == 0)
            continue;
        ByteRange range{offset, offset + match.size};
        if (text.substr(0, range.begin).ends_with("**") && text.substr(range.end).starts_with("**"))
            range = {range.begin - 2, range.end + 2};
        const ByteOffset indented = withIndentation(text, range.begin);
        markers.push_back(
            {range, match.number, indented == 0 || text[indented - 1] == '\n' || text[indented - 1] == '\r'});
    }
    return markers;
}

/// Within a line, a number in brackets is a marker only if it is the one that is due and starts no line.
std::vector<FoundMarker> markersThatCount(std::string_view text, std::size_t count)
{
    const std::vector<FoundMarker> all = allMarkersIn(text);
    std::vector<bool> startsLine(count + 1);
    for (const FoundMarker &marker : all) {
        if (marker.startsLine && marker.number <= count)
            startsLine[marker.number] = true;
    }
    std::vector<FoundMarker> kept;
    for (const FoundMarker &marker : all) {
        const std::size_t due = kept.empty() ? 1 : kept.back().number + 1;
        if (marker.startsLine || (marker.number == due && due <= count && !startsLine[due]))
            kept.push_back(marker);
    }
    return kept;
}

} // namespace

MarkerMatch markerAt(std::string_view text)
{
    constexpr std::size_t mostDigits = 5;
    for (const auto &[opening, closing] : markerBrackets) {
        if (!text.starts_with(opening))
            continue;
        const std::string_view digits = leadingRun(text.substr(opening.size(), mostDigits), isAsciiDigit);
        MarkerMatch match{opening.size() + digits.size() + closing.size()};
        std::from_chars(digits.data(), digits.data() + digits.size(), match.number);
        if (match.number > 0 && text.substr(opening.size() + digits.size()).starts_with(closing))
            return match;
    }
    return {};
}

std::string withMarkers(std::span<const std::string> blocks)
{
    std::string text;
    for (std::size_t number = 1; const std::string &block : blocks)
        text.append(text.empty() ? "[" : "\n\n[").append(std::to_string(number++)).append("] ").append(block);
    return text;
}

MarkedBlocks splitAtMarkers(std::string_view text, std::size_t count)
{
    const std::vector<FoundMarker> markers = markersThatCount(text, count);
    MarkedBlocks split{.blocks = std::vector<std::optional<std::string>>(count),
                       .preamble = std::string(
                           trimmed(markers.empty() ? text : text.substr(0, markers.front().range.begin))),
                       .hasMarkers = !markers.empty()};
    std::vector<bool> wasSeen(count);
    for (std::size_t index = 0; index < markers.size(); ++index) {
        if (markers[index].number > count) {
            split.hasExtraMarkers = true;
            continue;
        }
        const ByteOffset end = index + 1 < markers.size() ? markers[index + 1].range.begin : text.size();
        const std::string_view block = trimmed(ByteRange{markers[index].range.end, end}.of(text));
        const std::size_t place = markers[index].number - 1;
        if (!wasSeen[place])
            split.blocks[place] = block;
        else if (split.blocks[place] != block)
            split.blocks[place].reset();
        wasSeen[place] = true;
    }
    return split;
}

} // namespace cw

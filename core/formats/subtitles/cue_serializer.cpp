#include "core/formats/subtitles/cue_serializer.h"

#include "core/base/text.h"
#include "core/formats/subtitles/cue_wrapping.h"
#include "core/formats/subtitles/subtitle_reader.h"
#include "core/text/lines.h"

namespace cw {
namespace {

/// Subtitles have no way to escape a tag or a style code, so an invisible word joiner breaks it up.
std::string withCueMarkupBroken(std::string_view text)
{
    constexpr std::string_view joiner = "\u2060";
    std::string result(text.starts_with('\\') ? joiner : "");
    for (std::size_t at = 0; at < text.size(); ++at) {
        result += text[at];
        const bool isLast = at + 1 == text.size();
        if ((text[at] == '<' && (isLast || isAsciiLetter(text[at + 1]) || text[at + 1] == '/'))
            || (text[at] == '{' && (isLast || text[at + 1] == '\\')))
            result += joiner;
    }
    return result;
}

} // namespace

std::string CueSerializer::words(std::string_view text, std::string_view /*openingTag*/)
{
    return withAllReplaced(withCueMarkupBroken(isVtt() ? escaped(text) : std::string(text)), "\n", lineEnd());
}

std::string CueSerializer::nameInTag(std::string_view opening) const
{
    // Classes follow the name after dots.
    const std::string name = Serializer::nameInTag(opening);
    return isVtt() ? name.substr(0, name.find('.')) : name;
}

std::string CueSerializer::tidied(std::string markup) const
{
    std::string_view cue = markup;
    std::string tidy;
    while (!cue.empty()) {
        std::size_t end = std::min(cue.find_first_of("\r\n"), cue.size());
        const bool isBlankLine = isBlank(cue.substr(0, end));
        end += leadingRun(cue.substr(end), [](char byte) { return byte == '\r' || byte == '\n'; }).size();
        std::string line = withAllReplaced(cue.substr(0, end), "-->", isVtt() ? "--&gt;" : "→");
        if (isTimingLine(trimmed(line)))
            line.replace(line.find('>'), 1, isVtt() ? "&gt;" : "›");
        if (const std::size_t breakAt = line.find_first_of("\r\n");
            breakAt != std::string::npos && line.size() - breakAt > 1)
            line.erase(breakAt).append(lineEnd());
        tidy += isBlankLine ? "" : line;
        cue.remove_prefix(end);
    }
    return std::string(trimmed(tidy));
}

std::string CueSerializer::wrapped(std::string markup) const
{
    return tidied(wrappedCue(markup, lineEnd()));
}

} // namespace cw

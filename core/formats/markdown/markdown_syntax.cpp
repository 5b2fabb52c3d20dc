#include "core/formats/markdown/markdown_syntax.h"

#include "core/text/lines.h"

#include <array>

namespace cw::markdown {
namespace {

std::string_view runOf(std::string_view line, char mark)
{
    return line.substr(0, line.find_first_not_of(mark));
}

bool endsOrHasSpaceAt(std::string_view line, std::size_t offset)
{
    return offset == line.size() || isAsciiSpace(line[offset]);
}

} // namespace

std::optional<AtxHeading> atxHeading(std::string_view line)
{
    const std::size_t level = runOf(line, '#').size();
    if (level == 0 || level > 6 || !endsOrHasSpaceAt(line, level))
        return std::nullopt;
    std::string_view title = line.substr(level);
    const std::size_t beforeClosingMarks = title.find_last_not_of('#');
    if (beforeClosingMarks != std::string_view::npos && isAsciiSpace(title[beforeClosingMarks]))
        title = title.substr(0, beforeClosingMarks);
    title.remove_prefix(leadingRun(title, isAsciiSpace).size());
    while (!title.empty() && isAsciiSpace(title.back()))
        title.remove_suffix(1);
    return AtxHeading{static_cast<int>(level), title};
}

int underlineLevel(std::string_view line)
{
    if (line.empty() || (line[0] != '=' && line[0] != '-') || runOf(line, line[0]) != line)
        return 0;
    return line[0] == '=' ? 1 : 2;
}

std::string_view openingFence(std::string_view line)
{
    if (!line.starts_with("```") && !line.starts_with("~~~"))
        return {};
    const std::string_view fence = runOf(line, line[0]);
    const bool isInlineCode = line[0] == '`' && line.find('`', fence.size()) != std::string_view::npos;
    return isInlineCode ? std::string_view() : fence;
}

bool closesFence(std::string_view line, std::string_view fence)
{
    return line.size() >= fence.size() && line[0] == fence[0] && runOf(line, fence[0]) == line;
}

std::string_view listMarker(std::string_view line)
{
    const std::size_t digits = leadingRun(line, isAsciiDigit).size();
    if (digits == line.size() || digits > 9)
        return {};
    const char mark = line[digits];
    const bool isMark = digits > 0 ? mark == '.' || mark == ')' : mark == '-' || mark == '*' || mark == '+';
    return isMark && endsOrHasSpaceAt(line, digits + 1) ? line.substr(0, digits + 1) : std::string_view();
}

std::string_view withoutContainers(std::string_view line)
{
    for (;;) {
        line.remove_prefix(std::min(line.find_first_not_of("> \t"), line.size()));
        const std::string_view marker = listMarker(line);
        if (marker.empty())
            return line;
        line.remove_prefix(marker.size());
    }
}

bool isTableRule(std::string_view line)
{
    const auto belongs = [](char byte) {
        return byte == '|' || byte == '-' || byte == ':' || isAsciiSpace(byte);
    };
    return std::ranges::all_of(line, belongs) && line.find('|') != std::string_view::npos
           && line.find('-') != std::string_view::npos;
}

} // namespace cw::markdown

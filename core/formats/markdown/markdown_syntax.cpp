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

bool isBlockLevelTag(std::string_view name)
{
    static constexpr auto names = std::to_array<std::string_view>(
        {"address", "article", "aside",   "blockquote", "body",   "caption",  "center",     "dd",
         "details", "dialog",  "div",     "dl",         "dt",     "fieldset", "figcaption", "figure",
         "footer",  "form",    "h1",      "h2",         "h3",     "h4",       "h5",         "h6",
         "head",    "header",  "hr",      "html",       "iframe", "li",       "main",       "nav",
         "ol",      "p",       "section", "summary",    "table",  "tbody",    "td",         "tfoot",
         "th",      "thead",   "title",   "tr",         "ul"});
    return std::ranges::any_of(names,
                               [name](std::string_view known) { return equalsIgnoringCase(name, known); });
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

bool isThematicBreak(std::string_view line)
{
    if (line.size() < 3 || (line[0] != '-' && line[0] != '*' && line[0] != '_'))
        return false;
    const char mark = line[0];
    return std::ranges::all_of(line, [mark](char byte) { return byte == mark || isAsciiSpace(byte); })
           && std::ranges::count(line, mark) >= 3;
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

bool isLinkDefinition(std::string_view line)
{
    return line.starts_with('[') && !line.starts_with("[^")
           && line.substr(std::min(line.find(']'), line.size())).starts_with("]:");
}

bool isTableRule(std::string_view line)
{
    const auto belongs = [](char byte) {
        return byte == '|' || byte == '-' || byte == ':' || isAsciiSpace(byte);
    };
    return std::ranges::all_of(line, belongs) && line.find('|') != std::string_view::npos
           && line.find('-') != std::string_view::npos;
}

std::optional<std::string_view> htmlBlockEnd(std::string_view line, bool inParagraph)
{
    using Marks = std::pair<std::string_view, std::string_view>;
    static constexpr auto declarations =
        std::to_array<Marks>({{"<!--", "-->"}, {"<?", "?>"}, {"<![CDATA[", "]]>"}, {"<!", ">"}});
    static constexpr auto rawElements = std::to_array<Marks>(
        {{"pre", "</pre>"}, {"script", "</script>"}, {"style", "</style>"}, {"textarea", "</textarea>"}});
    if (line.size() < 2 || line[0] != '<')
        return std::nullopt;
    for (const auto &[opening, closing] : declarations) {
        if (line.starts_with(opening))
            return closing;
    }

    const bool isClosingTag = line[1] == '/';
    const std::string_view tag = line.substr(isClosingTag ? 2 : 1);
    const std::string_view name =
        leadingRun(tag, [](char byte) { return isAsciiLetter(byte) || isAsciiDigit(byte) || byte == '-'; });
    const std::string_view rest = tag.substr(name.size());
    if (name.empty() || !isAsciiLetter(name[0])
        || !(endsOrHasSpaceAt(rest, 0) || rest.starts_with('>') || rest.starts_with("/>")))
        return std::nullopt;
    for (const auto &[element, closing] : rawElements) {
        if (!isClosingTag && equalsIgnoringCase(name, element))
            return closing;
    }
    const bool standsAlone = !inParagraph && line.find('>') == line.size() - 1;
    return standsAlone || isBlockLevelTag(name) ? std::optional(std::string_view()) : std::nullopt;
}

} // namespace cw::markdown

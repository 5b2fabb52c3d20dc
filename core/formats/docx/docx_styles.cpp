#include "core/formats/docx/docx_styles.h"

#include "core/base/text.h"

#include <algorithm>

namespace cw {
namespace {

void applyParagraphProperties(Node properties, DocxStyle &style)
{
    constexpr int bodyText = 9;
    if (const Node outline = properties.child("outlineLvl")) {
        const int level = outline.integer("val", bodyText);
        if (level >= 0 && level < bodyText)
            style.meaning = {StylePurpose::Heading, level + 1};
        else if (style.meaning.purpose == StylePurpose::Heading)
            style.meaning = {};
    }
    const Node numbering = properties.child("numPr");
    style.list = numbering.child("numId").integer("val", style.list);
    style.listLevel = numbering.child("ilvl").integer("val", style.listLevel);
}

Emphases emphasesOfRun(Node properties)
{
    using enum Emphasis;
    const std::string_view style = properties.child("rStyle").attribute("val");
    const std::string_view height = properties.child("vertAlign").attribute("val");
    const auto isOn = [properties](std::string_view name) {
        return properties.child(name) && isSwitchedOn(properties.child(name));
    };
    return Emphases()
        .setFlag(Bold, isOn("b") || style == "Strong")
        .setFlag(Italic, isOn("i") || style.ends_with("Emphasis"))
        .setFlag(Underline, properties.child("u") && properties.child("u").attribute("val") != "none")
        .setFlag(Struck, isOn("strike") || isOn("dstrike"))
        .setFlag(Raised, height == "superscript")
        .setFlag(Lowered, height == "subscript")
        .setFlag(Code, style == "VerbatimChar");
}

void applyStyleDefinition(Node definition, DocxStyle &style)
{
    const Node runProperties = definition.child("rPr");
    const StyleMeaning meaning = meaningOfStyle(definition.child("name").attribute("val"),
                                                runProperties.child("rFonts").attribute("ascii"));
    applyParagraphProperties(definition.child("pPr"), style);
    const bool hasOwnLevel =
        style.meaning.purpose == StylePurpose::Heading && definition.child("pPr").child("outlineLvl");
    if (meaning.purpose != StylePurpose::Body && !hasOwnLevel)
        style.meaning = meaning;
    if (const Node vanish = runProperties.child("vanish"))
        style.isHidden = isSwitchedOn(vanish);
    style.emphases |= emphasesOfRun(runProperties);
}

char numberStyleOf(std::string_view format)
{
    if (format.ends_with("Letter"))
        return format.starts_with("lower") ? 'a' : 'A';
    if (format.ends_with("Roman"))
        return format.starts_with("lower") ? 'i' : 'I';
    return format == "bullet" ? '-' : '1';
}

int startOfLevel(Node start, int fallback)
{
    return std::clamp(start.integer("val", fallback), 0, 1'000'000);
}

} // namespace

bool isSwitchedOn(Node property)
{
    return property && !isOneOf(property.attribute("val"), "0 false off");
}

DocxStyles::DocxStyles(Node styles)
{
    constexpr std::size_t longestDescent = 16;
    std::map<std::string_view, Node> definitions;
    for (const Node definition : styles.children()) {
        if (const std::string_view id = definition.attribute("styleId"); !id.empty())
            definitions.emplace(id, definition);
    }
    for (const auto &[id, definition] : definitions) {
        std::vector<Node> descent{definition};
        while (descent.size() < longestDescent) {
            const auto base = definitions.find(descent.back().child("basedOn").attribute("val"));
            if (base == definitions.end())
                break;
            descent.push_back(base->second);
        }
        DocxStyle &style = m_styles[std::string(id)];
        for (; !descent.empty(); descent.pop_back())
            applyStyleDefinition(descent.back(), style);
    }
}

DocxStyle DocxStyles::ofParagraph(Node properties) const
{
    DocxStyle style = named(properties.child("pStyle").attribute("val"));
    applyParagraphProperties(properties, style);
    return style;
}

bool DocxStyles::hides(Node runProperties, bool paragraphIsHidden) const
{
    if (const Node vanish = runProperties.child("vanish"))
        return isSwitchedOn(vanish);
    return paragraphIsHidden || named(runProperties.child("rStyle").attribute("val")).isHidden;
}

Emphases DocxStyles::emphasesOf(Node runProperties) const
{
    return emphasesOfRun(runProperties) | named(runProperties.child("rStyle").attribute("val")).emphases;
}

DocxStyle DocxStyles::named(std::string_view id) const
{
    if (id.empty())
        return {};
    const auto style = m_styles.find(id);
    return style != m_styles.end() ? style->second : DocxStyle{meaningOfStyle(id, {})};
}

DocxNumbering::DocxNumbering(Node numbering)
{
    constexpr std::size_t mostLists = 65'536;
    std::map<int, List> definitions;
    for (const Node definition : numbering.descendants("abstractNum", mostLists)) {
        const int id = definition.integer("abstractNumId", -1);
        List &list = definitions[id] = {.definition = id};
        for (const Node level : definition.children())
            readLevel(level, list);
    }
    for (const Node use : numbering.descendants("num", mostLists)) {
        List &list = m_lists[use.integer("numId", -1)] =
            definitions[use.child("abstractNumId").integer("val", -1)];
        for (const Node change : use.children()) {
            readLevel(change.child("lvl"), list);
            if (const Node start = change.child("startOverride")) {
                Level &level = list.levels[std::clamp(change.integer("ilvl", 0), 0, levelCount - 1)];
                level.start = startOfLevel(start, 1);
                level.restarts = true;
            }
        }
    }
}

void DocxNumbering::readLevel(Node level, List &list)
{
    constexpr std::size_t longestPattern = 64;
    if (level.name() != "lvl")
        return;
    const std::string_view pattern = level.child("lvlText").attribute("val");
    list.levels[std::clamp(level.integer("ilvl", 0), 0, levelCount - 1)] = {
        .pattern = std::string(trimmed(pattern.substr(0, codePointStart(pattern, longestPattern)))),
        .style = numberStyleOf(level.child("numFmt").attribute("val")),
        .start = startOfLevel(level.child("start"), 1)};
}

std::string DocxNumbering::nextLabel(int list, int level)
{
    const auto found = m_lists.find(list);
    if (found == m_lists.end())
        return "-";
    level = std::clamp(level, 0, levelCount - 1);
    auto &levels = found->second.levels;
    auto &counts = m_counts[found->second.definition];
    Level &own = levels[level];
    counts[level] = std::exchange(own.restarts, false) || !counts[level] ? own.start : *counts[level] + 1;
    std::fill(counts.begin() + level + 1, counts.end(), std::nullopt);
    if (own.style == '-')
        return "-";

    std::string label;
    for (std::size_t at = 0; at < own.pattern.size(); ++at) {
        const int named = own.pattern[at] == '%' ? own.pattern[at + 1] - '1' : -1;
        if (named < 0 || named >= levelCount) {
            label += own.pattern[at];
        } else {
            label += spelledNumber(counts[named].value_or(levels[named].start), levels[named].style);
            ++at;
        }
    }
    return label;
}

} // namespace cw

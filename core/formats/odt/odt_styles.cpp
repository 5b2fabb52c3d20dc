#include "core/formats/odt/odt_styles.h"

#include "core/base/text.h"

namespace cw {
namespace {

void applyEmphases(Node text, Emphases &emphases)
{
    using enum Emphasis;
    for (const auto &[emphasis, property] : {std::pair(Bold, "font-weight"),
                                             {Italic, "font-style"},
                                             {Underline, "text-underline-style"},
                                             {Struck, "text-line-through-style"}}) {
        if (const auto value = text.findAttribute(property))
            emphases.setFlag(emphasis, !isOneOf(*value, "normal none"));
    }
    if (const auto height = text.findAttribute("text-position")) {
        emphases.setFlag(Lowered, height->starts_with("sub") || height->starts_with('-'));
        emphases.setFlag(Raised, !emphases.testFlag(Lowered) && !height->starts_with('0'));
    }
}

void applyOdtStyle(Node definition, OdtStyle &style)
{
    const Node text = definition.child("text-properties");
    const std::string name = toQString(definition.attribute("name")).replace(u"_20_"_s, u" "_s).toStdString();
    if (const StyleMeaning meaning = meaningOfStyle(name, text.attribute("font-name"));
        meaning.purpose != StylePurpose::Body)
        style.meaning = meaning;
    applyEmphases(text, style.emphases);
    if (const auto display = text.findAttribute("display"))
        style.isHidden = *display == "none";
    const Node paragraph = definition.child("paragraph-properties");
    style.breaksPage = style.breaksPage || paragraph.attribute("break-before") == "page"
                       || paragraph.attribute("break-after") == "page"
                       || !definition.attribute("master-page-name").empty();
    for (const auto &[property, value] : text.attributes()) {
        if (!property.ends_with("rsid") && !property.starts_with("language")
            && !property.starts_with("country"))
            style.format.append(property).append("=").append(value).append(";");
    }
}

} // namespace

OdtStyles::OdtStyles(Node common, Node content)
{
    for (const Node group : {common.child("styles"), content.child("automatic-styles")}) {
        for (const Node definition : group.children()) {
            const std::string_view family =
                definition.name() == "list-style" ? "list" : definition.attribute("family");
            m_definitions[{family, definition.attribute("name")}] = definition;
        }
    }
}

const OdtStyle &OdtStyles::of(Node element)
{
    const Key key{element.name() == "span" ? "text" : "paragraph", element.attribute("style-name")};
    const auto [style, isNew] = m_resolved.try_emplace(key);
    if (isNew)
        style->second = resolve(key);
    return style->second;
}

Node OdtStyles::listLevel(std::string_view listStyle, int level) const
{
    const auto definition = m_definitions.find({"list", listStyle});
    for (const Node candidate :
         (definition == m_definitions.end() ? Node() : definition->second).children()) {
        if (candidate.integer("level", 0) == level)
            return candidate;
    }
    return {};
}

OdtStyle OdtStyles::resolve(Key key) const
{
    constexpr std::size_t longestDescent = 16;
    std::vector<Node> descent;
    for (auto found = m_definitions.find(key);
         found != m_definitions.end() && !key.second.empty() && descent.size() < longestDescent;
         found = m_definitions.find(key))
        key.second = descent.emplace_back(found->second).attribute("parent-style-name");
    OdtStyle style;
    for (; !descent.empty(); descent.pop_back())
        applyOdtStyle(descent.back(), style);
    return style;
}

} // namespace cw

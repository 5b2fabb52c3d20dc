#include "core/formats/markup/form_fields.h"

namespace cw {
namespace {

bool isButton(Node input)
{
    return isOneOf(input.attribute("type"), "submit button reset");
}

void addOwnLabels(Node element, Reading &reading)
{
    const std::string_view name = element.name();
    if (element.attribute("translate") == "no")
        return;
    for (const std::string_view attribute : {"alt", "title", "placeholder", "aria-label", "label"})
        reading.addAttribute(element, attribute);
    if (name == "textarea")
        reading.addTextBelow(element);
    if (name == "input" && isButton(element))
        reading.addAttribute(element, "value");
    if (name == "meta"
        && (element.attribute("name") == "description"
            || isOneOf(element.attribute("property"), "og:title og:description")))
        reading.addAttribute(element, "content");
}

} // namespace

std::string shownValueOf(Node field)
{
    const std::string_view type = field.attribute("type");
    if (field.name() == "textarea")
        return withSpacesCollapsed(textOf(field));
    if (field.name() == "select") {
        std::string chosen;
        for (const Node option : field.descendants("option")) {
            if (option.findAttribute("selected"))
                chosen.append(chosen.empty() ? "" : ", ").append(withSpacesCollapsed(textOf(option)));
        }
        return chosen;
    }
    if (isOneOf(type, "checkbox radio"))
        return field.findAttribute("checked") ? "☒" : "☐";
    return isButton(field) || isOneOf(type, "hidden password image")
               ? std::string()
               : withSpacesCollapsed(field.attribute("value"));
}

void addLabelsOf(Node element, bool isObject, Reading &reading)
{
    if (!reading.isTranslating() || element.tree().source()->dialect != MarkupDialect::Html)
        return;
    addOwnLabels(element, reading);
    for (NodeIndex index = element.index() + 1; isObject && index < element.end();) {
        const Node inner = element.tree().node(index);
        addOwnLabels(inner, reading);
        // A choice without a value is sent to the server by its words.
        const bool hasWords = isOneOf(inner.name(), "text title desc foreignObject")
                              || (inner.name() == "option" && inner.findAttribute("value"));
        if (hasWords)
            reading.addTextBelow(inner);
        else if (inner.name() == "option")
            reading.blocks().noteUnchanged(textOf(inner));
        index = hasWords ? inner.end() : index + 1;
    }
}

} // namespace cw

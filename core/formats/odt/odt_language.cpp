#include "core/formats/odt/odt_language.h"

#include "core/formats/markup/package_parts.h"

namespace cw {
namespace {

/// There are attributes for each of three kinds of script.
void declareInTextProperties(Node properties, const TargetLanguage &language, Splices &splices)
{
    const std::string region = language.tag.substr(language.tag.rfind('-') + 1);
    const auto declare = [&](const std::string &prefix, const std::string &script) {
        splices.setAttribute(properties, prefix + "language" + script, language.code());
        splices.setAttribute(properties, prefix + "country" + script,
                             region != language.tag && region.size() == 2 ? region : "none");
    };
    if (language.isRightToLeft)
        declare("style:", "-complex");
    else if (language.isEastAsian())
        declare("style:", "-asian");
    else
        declare("fo:", {});
}

/// Bold, italic and size are said apart for each kind of script too.
void repeatForScript(Node properties, const TargetLanguage &language, Splices &splices)
{
    for (const std::string name : {"font-weight", "font-style", "font-size"}) {
        const std::string own = "style:" + name + (language.isRightToLeft ? "-complex" : "-asian");
        if (const auto value = valueRangeOf(properties, "fo:" + name);
            value && !properties.findAttribute(own))
            splices.setAttribute(properties, own, value->of(properties.tree().source()->text));
    }
}

/// To LibreOffice the start of a line is its left, in whichever direction it runs.
void realign(Node properties, bool isDefault, const TargetLanguage &language, Splices &splices)
{
    const std::string_view side = properties.attribute("text-align");
    if (language.isRightToLeft && (isOneOf(side, "start left") || (isDefault && side.empty())))
        splices.setAttribute(properties, "fo:text-align", "end");
    else if (!language.isRightToLeft && side == "end"
             && properties.attribute("writing-mode").starts_with("rl"))
        splices.setAttribute(properties, "fo:text-align", "start");
}

void declareInOdtElement(Node element, const TargetLanguage &language, Splices &splices)
{
    const std::string_view name = element.name();
    const std::string_view direction = language.isRightToLeft ? "rl-tb" : "lr-tb";
    const std::string_view mode = element.attribute("writing-mode");
    if (name == "text-properties" && (language.isRightToLeft || language.isEastAsian()))
        repeatForScript(element, language, splices);
    realign(element.child("paragraph-properties"), name == "default-style", language, splices);
    if (isOneOf(name, "tracked-changes change change-start change-end")) {
        splices.remove(element);
    } else if (name == "text-properties" && element.findAttribute("fo:language")) {
        declareInTextProperties(element, language, splices);
    } else if (name == "default-style" && element.child("text-properties")
               && !element.child("text-properties").findAttribute("fo:language")) {
        declareInTextProperties(element.child("text-properties"), language, splices);
    } else if (name == "page-layout-properties" ? !(mode.starts_with("tb") && language.isEastAsian())
                                                : isOneOf(mode, "lr-tb rl-tb lr rl")) {
        splices.setAttribute(element, "style:writing-mode", direction);
    }
}

} // namespace

Result<std::string> odtInLanguage(std::string_view file, const TargetLanguage &language)
{
    return withPartsEdited(
        file, [](std::string_view name) { return isOneOf(name, "content.xml styles.xml"); },
        [&language](const MarkupTree &part, Splices &splices) {
            forEachElement(part, [&](Node element) { declareInOdtElement(element, language, splices); });
        });
}

} // namespace cw

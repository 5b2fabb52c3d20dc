#include "core/formats/xml/xml_flows.h"

#include "core/base/text.h"
#include "core/formats/markup/character_data.h"
#include "core/formats/placeholders.h"

namespace cw {
namespace {

/// The names that JATS, DocBook, TEI and DITA have for blocks. Any other goes by where it stands.
std::optional<FlowKind> blockKindOfXmlName(std::string_view name)
{
    if (isOneOf(name, "p para simpara"))
        return FlowKind::Paragraph;
    if (isOneOf(name, "list-item listitem item li step"))
        return FlowKind::Item;
    if (isOneOf(name, "programlisting screen literallayout codeblock preformat pre"))
        return FlowKind::Code;
    if (isOneOf(name, "disp-quote blockquote"))
        return FlowKind::Quote;
    if (isOneOf(name, "table informaltable"))
        return FlowKind::Table;
    if (isOneOf(name, "tr row"))
        return FlowKind::Row;
    if (isOneOf(name, "td th entry cell"))
        return FlowKind::Cell;
    return std::nullopt;
}

FlowKind inlineKindOfXmlElement(Node element)
{
    const std::string_view name = element.name();
    if (isOneOf(name, "br break lb"))
        return FlowKind::LineBreak;
    if (isOneOf(name, "math inline-formula disp-formula tex-math"))
        return FlowKind::Formula;
    if (name == "indexterm")
        return FlowKind::Silent;
    if (!element.hasChildren())
        return FlowKind::Object;
    return isOneOf(name, "xref link ulink ext-link ref a") ? FlowKind::Link : FlowKind::Formatting;
}

bool hasTextOfItsOwn(Node element)
{
    const std::string_view text = element.tree().source()->text;
    for (NodeIndex index = element.index() + 1; index < element.end();
         index = element.tree().node(index).end()) {
        const Node child = element.tree().node(index);
        if (child.kind() == NodeKind::Cdata
            || (child.kind() == NodeKind::Text && !isBlank(child.range().of(text))))
            return true;
    }
    return false;
}

bool isXmlTitle(Node element)
{
    return isOneOf(element.name(), "title head");
}

struct XmlSurroundings
{
    bool isRunningText = false;
    int titles = 0; ///< How many of the elements round it have one.
    bool isInList = false;
    bool isCaptioned = false; ///< A title here names a figure or a table, not a section.
};

Flow flowOfXmlElement(Node element, const XmlSurroundings &around)
{
    constexpr int deepestLevel = 6;
    const std::optional<FlowKind> block = blockKindOfXmlName(element.name());
    if (block && (block != FlowKind::Item || around.isInList))
        return {*block};
    if (around.isRunningText)
        return {inlineKindOfXmlElement(element)};
    if (isXmlTitle(element) && hasTextOfItsOwn(element) && !around.isCaptioned)
        return {FlowKind::Heading, static_cast<std::uint8_t>(std::clamp(around.titles, 1, deepestLevel))};
    const bool isNumbered = isOneOf(element.name(), "ol orderedlist steps procedure")
                            || element.attribute("list-type") == "order";
    return {isNumbered ? FlowKind::NumberedList : FlowKind::Division};
}

bool holdsOnlyCode(Node element)
{
    if (element.end() != element.index() + 2
        || element.tree().node(element.index() + 1).kind() != NodeKind::Text)
        return false;
    const std::string value = textOf(element);
    return hasLetter(value)
           && (!isWording(value) || isOneOf(element.attribute("translate"), "no false")
               || (namesCodes(element.name()) && trimmed(value).find(' ') == std::string_view::npos));
}

} // namespace

Flows flowsOfXml(const MarkupTree &tree, ReadingPurpose purpose)
{
    Flows flows(tree.size());
    std::vector<XmlSurroundings> open{{}};
    const auto enter = [&](Node node) -> std::optional<bool> {
        if (!node.isElement())
            return std::nullopt;
        const XmlSurroundings around = open.back();
        const Flow flow = flows[node.index()] = flowOfXmlElement(node, around);
        if (purpose != ReadingPurpose::Text && !around.isRunningText && holdsOnlyCode(node))
            flows[node.index() + 1].kind = FlowKind::Kept;
        const std::string_view name = node.name();
        open.push_back(
            {.isRunningText = flow.isInline() || flow.kind == FlowKind::Paragraph || hasTextOfItsOwn(node),
             .titles = around.titles + (node.child("title") || node.child("head") ? 1 : 0),
             .isInList = name.ends_with("list") || name == "ul" || flow.kind == FlowKind::NumberedList,
             .isCaptioned = isOneOf(name, "caption figure fig table example")});
        return true;
    };
    enter(tree.root());
    walkBelow(tree.root(), enter, [&](Node, bool) { open.pop_back(); });
    liftElementsRoundBlocks(tree, flows);
    return flows;
}

} // namespace cw

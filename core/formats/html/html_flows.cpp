#include "core/formats/html/html_flows.h"

#include "core/base/text.h"
#include "core/text/lines.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace cw {
namespace {

Flow flowOfHtmlName(std::string_view name)
{
    static const auto kinds = [] {
        std::unordered_map<std::string_view, FlowKind> all;
        const auto add = [&](FlowKind kind, std::initializer_list<std::string_view> names) {
            for (const std::string_view each : names)
                all.emplace(each, kind);
        };
        add(FlowKind::Division,
            {"html",   "head",       "body",     "div",      "section", "article", "main",
             "aside",  "header",     "footer",   "nav",      "address", "center",  "figure",
             "hgroup", "figcaption", "form",     "fieldset", "legend",  "details", "summary",
             "dialog", "dl",         "dt",       "dd",       "hr",      "thead",   "tbody",
             "tfoot",  "caption",    "colgroup", "search",   "frameset"});
        add(FlowKind::Object, {"img", "picture", "svg", "video", "audio", "object", "embed", "iframe",
                               "canvas", "map", "meter", "progress"});
        add(FlowKind::Field, {"input", "select", "textarea"});
        add(FlowKind::Silent, {"script", "style", "noscript", "template", "noframes", "noembed", "datalist",
                               "meta", "link", "base", "rt", "rp", "wbr"});
        add(FlowKind::Code, {"pre", "xmp", "listing", "plaintext"});
        add(FlowKind::List, {"ul", "menu", "dir"});
        add(FlowKind::Cell, {"td", "th"});
        all.insert({{"p", FlowKind::Paragraph},
                    {"title", FlowKind::Title},
                    {"ol", FlowKind::NumberedList},
                    {"li", FlowKind::Item},
                    {"blockquote", FlowKind::Quote},
                    {"table", FlowKind::Table},
                    {"tr", FlowKind::Row},
                    {"br", FlowKind::LineBreak},
                    {"math", FlowKind::Formula}});
        return all;
    }();
    if (name.size() == 2 && name[0] == 'h' && name[1] >= '1' && name[1] <= '6')
        return {FlowKind::Heading, static_cast<std::uint8_t>(name[1] - '0')};
    const auto known = kinds.find(name);
    return {known == kinds.end() ? FlowKind::Formatting : known->second};
}

bool isHiddenHtml(Node element)
{
    std::string style(element.attribute("style"));
    std::erase_if(style, isAsciiSpace);
    const std::optional<std::string_view> hidden = element.findAttribute("hidden");
    // A page that hides itself whole is waiting for a script to show it.
    return ((hidden && *hidden != "until-found") || style.find("display:none") != std::string::npos)
           && !isOneOf(element.name(), "html body");
}

/// Books say so with `epub:type`, and pages with a role.
bool hasSemantics(Node element, std::string_view word)
{
    const std::string_view role = element.attribute("role");
    return isOneOf(word, element.attribute("epub:type"))
           || (role.starts_with("doc-") && role.substr(4) == word);
}

Node onlyChildOf(Node element)
{
    if (!element.hasChildren())
        return {};
    const Node first = element.tree().node(element.index() + 1);
    return first.end() == element.end() ? first : Node();
}

bool isNoteReference(Node element)
{
    constexpr std::size_t longestSign = 24;
    if (element.name() == "a" && (hasSemantics(element, "noteref") || hasSemantics(element, "backlink")))
        return true;
    const Node inner = onlyChildOf(element);
    const Node link = element.name() == "sup" ? inner : element;
    const Node raised = element.name() == "sup" ? element : inner;
    return link.name() == "a" && raised.name() == "sup"
           && link.attribute("href").find('#') != std::string_view::npos
           && element.tree().node(element.end() - 1).range().size() <= longestSign;
}

/// A table that holds headings or other tables, or one cell, places things on a page and has no data.
bool isLayoutTable(Node table)
{
    const auto holds = [&](std::string_view name) { return !table.descendants(name, 1).empty(); };
    return table.attribute("role") == "presentation"
           || std::ranges::any_of(std::array{"table", "h1", "h2", "h3"}, holds)
           || table.descendants("td", 2).size() + table.descendants("th", 2).size() < 2;
}

/// New words that came after it would end up inside it.
bool isLeftOpen(Node element)
{
    const std::string_view markup = element.range().of(element.tree().source()->text);
    const std::size_t endTag = markup.rfind("</");
    if (endTag == std::string_view::npos)
        return element.hasChildren() || !markup.ends_with("/>");
    return !equalsIgnoringCase(leadingRun(markup.substr(endTag + 2), isAsciiLetter), element.name());
}

bool isSkipLink(Node link)
{
    static const QRegularExpression name(uR"(\b(?:skip|jump)(?:[_-]?(?:link|to|nav))|\bskip\b)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression words(
        uR"(^\s*(?:skip|jump) (?:to (?:the )?)?(?:main|navigation|search|content|menu|footer)\b)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return link.attribute("href").starts_with('#')
           && (toQString(link.attribute("class")).contains(name) || toQString(textOf(link)).contains(words));
}

Flow flowOfHtmlElement(Node element, HtmlUse use, bool readsAsFirstRelease)
{
    const Flow flow = flowOfHtmlName(element.name());
    if (isHiddenHtml(element))
        return {flow.isInline() ? FlowKind::Silent : FlowKind::Skipped};
    if (use == HtmlUse::WebPage && isOneOf(element.name(), "svg math select")
        && (isLeftOpen(element)
            || (readsAsFirstRelease && element.name() != "select" && element.hasChildren())))
        return {FlowKind::Skipped};
    if (flow.isInline() && hasSemantics(element, "pagebreak"))
        return {FlowKind::Silent};
    if (flow.kind == FlowKind::Formatting && isNoteReference(element))
        return {FlowKind::NoteReference};
    if (element.name() == "a" && element.findAttribute("href"))
        return {.kind = FlowKind::Link, .isSkipLink = use == HtmlUse::WebPage && isSkipLink(element)};
    if (flow.kind == FlowKind::Table && isLayoutTable(element))
        return {FlowKind::Division};
    if (flow.isInline() || flow.kind == FlowKind::Heading)
        return flow;
    if (hasSemantics(element, "footnote") || hasSemantics(element, "endnote")
        || hasSemantics(element, "rearnote"))
        return {FlowKind::Footnote};
    if (element.name() == "nav" && (use == HtmlUse::Book || hasSemantics(element, "toc")))
        return {FlowKind::Contents};
    return flow;
}

/// Two line breaks in a row are how many pages end a paragraph.
void markDoubleBreaks(Node parent, Flows &flows)
{
    bool followsBreak = false;
    for (const Node child : parent.children()) {
        FlowKind &kind = flows[child.index()].kind;
        const bool isBreak = kind == FlowKind::LineBreak;
        if (isBreak && followsBreak)
            kind = FlowKind::Skipped;
        if (child.kind() != NodeKind::Text || !isBlank(child.range().of(parent.tree().source()->text)))
            followsBreak = isBreak;
    }
}

bool looksWhole(std::string_view chapter)
{
    constexpr std::string_view ending = "</html>";
    chapter = trimmed(chapter);
    return chapter.size() >= ending.size()
           && equalsIgnoringCase(chapter.substr(chapter.size() - ending.size()), ending)
           && QByteArrayView(chapter).isValidUtf8();
}

/// By HTML's rules `<title/>` does not end, and all that follows is its text.
bool swallowsText(const MarkupTree &tree)
{
    for (NodeIndex index = 0; index < tree.size(); ++index) {
        const Node node = tree.node(index);
        if (isOneOf(node.name(), "title script style textarea iframe") && node.hasChildren()
            && node.startTag().of(tree.source()->text).ends_with("/>"))
            return true;
    }
    return false;
}

} // namespace

Result<MarkupTree> parseHtml(Source source, HtmlUse use, const ReadOptions &options)
{
    if (use == HtmlUse::WebPage && !trimmed(source.text).starts_with("<?xml"))
        return MarkupTree::fromHtml(std::move(source), options);
    Result<MarkupTree> strict = MarkupTree::fromXml(source, options);
    // Readers show a chapter with a slip in its markup, but one that is cut off has lost text.
    if (strict || (use == HtmlUse::Book && !looksWhole(source.text)))
        return strict;
    Result<MarkupTree> lenient = MarkupTree::fromHtml(std::move(source), options);
    return lenient && swallowsText(*lenient) ? std::move(strict) : std::move(lenient);
}

Flows flowsOfHtml(const MarkupTree &tree, HtmlUse use, const ReadOptions &options)
{
    const bool readsAsFirstRelease =
        options.readsAsFirstRelease && !trimmed(tree.source()->text).starts_with("<?xml");
    Flows flows(tree.size());
    for (NodeIndex index = 0; index < tree.size(); ++index) {
        if (const Node node = tree.node(index); node.isElement())
            flows[index] = flowOfHtmlElement(node, use, readsAsFirstRelease);
    }
    for (NodeIndex index = 0; index < tree.size(); ++index) {
        if (flows[index].kind != FlowKind::Heading)
            markDoubleBreaks(tree.node(index), flows);
    }
    if (options.purpose != ReadingPurpose::Text)
        markWordsToRewrite(tree, flows, options.purpose);
    liftElementsRoundBlocks(tree, flows);
    if (use == HtmlUse::WebPage)
        markBoilerplate(tree, flows);
    return flows;
}

} // namespace cw

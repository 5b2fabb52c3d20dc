#include "core/base/text.h"
#include "core/formats/html/html_flows.h"
#include "core/text/lines.h"

namespace cw {
namespace {

/// How many bytes of text, and of text in links, lie before each node.
class TextWeights
{
public:
    TextWeights(const MarkupTree &tree, const Flows &flows)
        : m_before(std::size_t{tree.size()} + 1)
    {
        NodeIndex linkEnd = 0;
        NodeIndex unshownEnd = 0;
        for (NodeIndex index = 0; index < tree.size(); ++index) {
            const Node node = tree.node(index);
            const FlowKind kind = flows[index].kind;
            if (node.name() == "a")
                linkEnd = std::max(linkEnd, node.end());
            if (kind == FlowKind::Silent || kind == FlowKind::Skipped || kind == FlowKind::Object)
                unshownEnd = std::max(unshownEnd, node.end());
            const bool isShown = node.kind() == NodeKind::Text && index >= unshownEnd;
            const std::size_t size = isShown ? trimmed(node.range().of(tree.source()->text)).size() : 0;
            m_before[index + 1] = {m_before[index].all + size,
                                   m_before[index].linked + (index < linkEnd ? size : 0)};
        }
    }

    std::size_t textIn(Node node) const { return m_before[node.end()].all - m_before[node.index()].all; }

    bool isMostlyLinks(Node node) const
    {
        return (m_before[node.end()].linked - m_before[node.index()].linked) * 2 > textIn(node);
    }

private:
    struct Weight
    {
        std::size_t all = 0;
        std::size_t linked = 0;
    };

    std::vector<Weight> m_before;
};

/// Whether a word of its id or class, such as the "nav" of "site-nav", is one of those.
bool isNamedAs(Node element, std::string_view words)
{
    std::string names = std::string(element.attribute("id")) + ' ' + std::string(element.attribute("class"));
    std::ranges::transform(names, names.begin(), toAsciiLower);
    for (std::string_view rest = names; !rest.empty();) {
        const std::string_view word = leadingRun(rest, isAsciiLetter);
        if (isOneOf(word, words))
            return true;
        rest.remove_prefix(std::min(rest.size(), word.size() + 1));
    }
    return false;
}

bool holdsMainContent(Node element)
{
    return isOneOf(element.name(), "main article") || isOneOf(element.attribute("role"), "main article");
}

class BoilerplateFinder
{
public:
    BoilerplateFinder(const MarkupTree &tree, Flows &flows)
        : m_tree(tree)
        , m_flows(flows)
        , m_weights(tree, flows)
    {
        for (NodeIndex index = 0; index < tree.size() && !m_namesMainContent; ++index)
            m_namesMainContent = holdsMainContent(tree.node(index));
    }

    void run()
    {
        NodeIndex contentEnd = 0;
        for (NodeIndex index = 0; index < m_tree.size(); ++index) {
            const Node node = m_tree.node(index);
            const FlowKind kind = m_flows[index].kind;
            if (holdsMainContent(node) || node.name() == "section")
                contentEnd = std::max(contentEnd, node.end());
            const bool isCandidate = kind == FlowKind::Division || kind == FlowKind::List;
            if (isCandidate && isBoilerplate(node, index < contentEnd)) {
                m_flows[index].kind = FlowKind::Boilerplate;
                index = node.end() - 1;
            }
        }
    }

private:
    bool isBoilerplate(Node element, bool isInContent) const
    {
        const std::string_view name = element.name();
        const std::string_view role = element.attribute("role");
        const bool isNavigation = name == "nav" || isOneOf(role, "navigation search menu menubar");
        // Most of a page is its content, whatever it is called.
        if (m_weights.textIn(element) * 2 > m_weights.textIn(m_tree.root()))
            return isNavigation && m_weights.isMostlyLinks(element);
        if (isNavigation || isOneOf(role, "banner contentinfo"))
            return true;
        if (m_weights.isMostlyLinks(element)
            && isNamedAs(
                element,
                "nav navbar navigation menu breadcrumb breadcrumbs sidebar pagination share skip jump"))
            return true;
        if (isInContent)
            return false;
        if (name == "header" || isNamedAs(element, "header masthead"))
            return m_weights.isMostlyLinks(element);
        if (name == "aside" || role == "complementary"
            || isNamedAs(element, "sidebar cookie cookies consent"))
            return m_namesMainContent;
        return name == "footer" || isNamedAs(element, "footer");
    }

    const MarkupTree &m_tree;
    Flows &m_flows;
    TextWeights m_weights;
    bool m_namesMainContent = false;
};

} // namespace

void markBoilerplate(const MarkupTree &tree, Flows &flows)
{
    BoilerplateFinder(tree, flows).run();
}

} // namespace cw

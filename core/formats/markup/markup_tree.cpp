#include "core/formats/markup/markup_tree.h"

#include "core/base/tr.h"

#include <algorithm>
#include <charconv>

namespace cw {

std::optional<std::string_view> Node::findAttribute(std::string_view name) const
{
    if (!m_tree)
        return std::nullopt;
    const MarkupTree::Span span = m_tree->m_nodes[m_index].attributes;
    for (std::uint32_t index = span.begin; index < span.end; ++index) {
        const MarkupTree::Attribute &attribute = m_tree->m_attributes[index];
        if (const MarkupTree::Name &own = m_tree->m_names[attribute.name];
            own.local() == name || own.qualified == name)
            return ByteRange{attribute.value.begin, attribute.value.end}.of(m_tree->m_values);
    }
    return std::nullopt;
}

int Node::integer(std::string_view attributeName, int fallback) const
{
    const std::string_view digits = attribute(attributeName);
    std::from_chars(digits.data(), digits.data() + digits.size(), fallback);
    return fallback;
}

std::vector<std::pair<std::string_view, std::string_view>> Node::attributes() const
{
    std::vector<std::pair<std::string_view, std::string_view>> all;
    const MarkupTree::Span span = m_tree ? m_tree->m_nodes[m_index].attributes : MarkupTree::Span();
    for (std::uint32_t index = span.begin; index < span.end; ++index) {
        const MarkupTree::Attribute &attribute = m_tree->m_attributes[index];
        all.emplace_back(m_tree->m_names[attribute.name].local(),
                         ByteRange{attribute.value.begin, attribute.value.end}.of(m_tree->m_values));
    }
    return all;
}

Node Node::child(std::string_view name) const
{
    for (const Node candidate : children()) {
        if (candidate.name() == name)
            return candidate;
    }
    return {};
}

std::vector<Node> Node::descendants(std::string_view name, std::size_t most) const
{
    std::vector<Node> found;
    for (NodeIndex index = m_index + 1; index < end() && found.size() < most; ++index) {
        if (const Node candidate(m_tree, index); candidate.name() == name)
            found.push_back(candidate);
    }
    return found;
}

Error TreeBuilder::nestsTooDeeply(const ReadOptions &options)
{
    return {
        ErrorKind::Input,
        Tr::tr("Its elements are nested deeper than the limit of %1; save it again with a simpler layout.")
            .arg(options.maxNesting)};
}

Error TreeBuilder::hasTooManyNodes()
{
    return {ErrorKind::Input, Tr::tr("It has too many elements; split it into smaller files.")};
}

Error TreeBuilder::wasCancelled()
{
    return {ErrorKind::Cancelled, Tr::tr("Reading was cancelled.")};
}

void TreeBuilder::openElement(std::string_view name, ByteRange startTag, std::optional<ByteOffset> begin)
{
    if (!m_error && std::ssize(m_open) >= m_options.maxNesting)
        m_error = nestsTooDeeply(m_options);
    // An element without a start of its own says nothing about where its parents start.
    const std::size_t unplaced = begin ? 0 : std::exchange(m_unplaced, 0) + 1;
    if (!addNode(NodeKind::Element,
                 begin ? ByteRange{*begin, startTag.end} : ByteRange{m_lastEnd, m_lastEnd}))
        return;
    m_unplaced = unplaced;
    MarkupTree::NodeData &node = m_tree.m_nodes.back();
    node.name = intern(name);
    node.startTag = {static_cast<std::uint32_t>(startTag.begin), static_cast<std::uint32_t>(startTag.end)};
    const auto attributes = static_cast<std::uint32_t>(m_tree.m_attributes.size());
    node.attributes = {attributes, attributes};
    m_open.push_back(m_tree.size() - 1);
}

void TreeBuilder::addAttribute(std::string_view name, std::string_view value)
{
    constexpr std::size_t mostValueBytes = std::size_t{1} << 30U;
    if (!m_error
        && (m_tree.m_attributes.size() >= 4 * MarkupTree::maxNodes
            || m_tree.m_values.size() + value.size() > mostValueBytes))
        m_error = hasTooManyNodes();
    if (m_error)
        return;
    const auto begin = static_cast<std::uint32_t>(m_tree.m_values.size());
    m_tree.m_values += value;
    m_tree.m_attributes.push_back(
        {intern(name), {begin, static_cast<std::uint32_t>(m_tree.m_values.size())}});
    ++m_tree.m_nodes.back().attributes.end;
}

void TreeBuilder::closeElement(ByteOffset end)
{
    if (m_error)
        return;
    MarkupTree::NodeData &node = m_tree.m_nodes[m_open.back()];
    m_open.pop_back();
    // One that never found a start is empty, since its parents may yet start after its end tag.
    if (m_unplaced > 0) {
        --m_unplaced;
        end = 0;
    }
    node.end = m_tree.size();
    m_lastEnd = std::max({ByteOffset{node.range.end}, m_lastEnd, end});
    node.range.end = static_cast<std::uint32_t>(m_lastEnd);
}

void TreeBuilder::addLeaf(NodeKind kind, ByteRange range)
{
    if (!m_open.empty() && !range.empty())
        addNode(kind, range);
}

Result<MarkupTree> TreeBuilder::finish(SharedSource source)
{
    if (m_error)
        return tl::unexpected<Error>(*m_error);
    m_tree.m_source = std::move(source);
    return std::move(m_tree);
}

bool TreeBuilder::addNode(NodeKind kind, ByteRange range)
{
    if (!m_error && m_tree.size() >= MarkupTree::maxNodes)
        m_error = hasTooManyNodes();
    if (!m_error && m_options.stop.stop_requested())
        m_error = wasCancelled();
    if (m_error)
        return false;
    const MarkupTree::Span span{static_cast<std::uint32_t>(range.begin),
                                static_cast<std::uint32_t>(range.end)};
    for (; m_unplaced > 0; --m_unplaced)
        m_tree.m_nodes[m_open[m_open.size() - m_unplaced]].range = span;
    m_tree.m_nodes.push_back({.kind = kind, .end = m_tree.size() + 1, .range = span});
    m_lastEnd = range.end;
    return true;
}

std::uint32_t TreeBuilder::intern(std::string_view name)
{
    constexpr std::size_t mostNames = 100'000;
    if (const auto known = m_nameIndexes.find(name); known != m_nameIndexes.end())
        return known->second;
    if (m_tree.m_names.size() >= mostNames)
        m_error = hasTooManyNodes();
    const auto index = static_cast<std::uint32_t>(m_tree.m_names.size());
    m_tree.m_names.push_back({std::string(name), name.find(':') + 1});
    m_nameIndexes.emplace(m_spellings.emplace_back(name), index);
    return index;
}

bool isOneOf(std::string_view word, std::string_view list)
{
    for (std::size_t at = list.find(word); !word.empty() && at != std::string_view::npos;
         at = list.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' '))
            return true;
    }
    return false;
}

} // namespace cw

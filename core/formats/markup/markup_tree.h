#pragma once

// XML and HTML as one flat tree, in which every node knows the bytes that it came from.

#include "core/base/result.h"
#include "core/formats/markup/source.h"
#include "core/formats/read_options.h"

#include <deque>
#include <span>
#include <unordered_map>
#include <vector>

namespace cw {

enum class NodeKind : std::uint8_t { Element, Text, Cdata, Comment };

/// Nodes are numbered in document order, so a node's descendants are those that follow it up to Node::end().
using NodeIndex = std::uint32_t;

class MarkupTree;
class ChildNodes;

/// A handle into a tree. A null one has no name, attributes or children, so that look-ups can be chained.
class Node
{
public:
    Node() = default;
    Node(const MarkupTree *tree, NodeIndex index)
        : m_tree(tree)
        , m_index(index)
    {}

    explicit operator bool() const { return m_tree != nullptr; }
    const MarkupTree &tree() const { return *m_tree; }
    NodeIndex index() const { return m_index; }
    NodeIndex end() const;
    NodeKind kind() const;
    bool isElement() const { return kind() == NodeKind::Element; }
    bool hasChildren() const { return end() > m_index + 1; }

    /// Without its prefix. Empty unless it is an element.
    std::string_view name() const;
    ByteRange range() const;

    /// Empty for an element that the HTML parser supplied, and outside range() for one that it repeated.
    ByteRange startTag() const;

    /// A name without a prefix matches any prefix.
    std::optional<std::string_view> findAttribute(std::string_view name) const;
    std::string_view attribute(std::string_view name) const { return findAttribute(name).value_or(""); }
    int integer(std::string_view attributeName, int fallback) const;
    std::vector<std::pair<std::string_view, std::string_view>> attributes() const;

    ChildNodes children() const;
    Node child(std::string_view name) const;

    /// The elements of that name at any depth below it.
    std::vector<Node> descendants(std::string_view name, std::size_t most = SIZE_MAX) const;

private:
    const MarkupTree *m_tree = nullptr;
    NodeIndex m_index = 0;
};

class ChildNodes
{
public:
    struct Iterator
    {
        const MarkupTree *tree = nullptr;
        NodeIndex index = 0;

        Node operator*() const { return {tree, index}; }
        void operator++() { index = Node(tree, index).end(); }
        bool operator==(const Iterator &) const = default;
    };

    ChildNodes(const MarkupTree *tree, NodeIndex first, NodeIndex end)
        : m_first{tree, first}
        , m_end{tree, end}
    {}

    Iterator begin() const { return m_first; }
    Iterator end() const { return m_end; }

private:
    Iterator m_first;
    Iterator m_end;
};

class MarkupTree
{
public:
    /// More than any real file has, and few enough to bound the memory.
    static constexpr std::size_t maxNodes = 10'000'000;

    /// Neither loads nor expands an entity. Nodes are valid for as long as the tree stays where it is.
    static Result<MarkupTree> fromXml(Source source, const ReadOptions &options);
    static Result<MarkupTree> fromHtml(Source source, const ReadOptions &options);

    const SharedSource &source() const { return m_source; }
    Node root() const { return m_nodes.empty() ? Node() : Node(this, 0); }
    Node node(NodeIndex index) const { return {this, index}; }
    NodeIndex size() const { return static_cast<NodeIndex>(m_nodes.size()); }

private:
    friend class Node;
    friend class TreeBuilder;

    struct Name
    {
        std::string qualified;
        std::size_t localStart = 0;

        std::string_view local() const { return std::string_view(qualified).substr(localStart); }
    };

    struct Span
    {
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
    };

    struct Attribute
    {
        std::uint32_t name = 0;
        Span value;
    };

    struct NodeData
    {
        NodeKind kind = NodeKind::Element;
        std::uint32_t name = 0;
        NodeIndex end = 0;
        Span range;
        Span startTag;
        Span attributes;
    };

    SharedSource m_source;
    std::vector<NodeData> m_nodes;
    std::vector<Attribute> m_attributes;
    std::string m_values;
    std::vector<Name> m_names{Name()};
};

/// Takes what a parser reports, and holds it to the limits.
class TreeBuilder
{
public:
    explicit TreeBuilder(const ReadOptions &options)
        : m_options(options)
    {}

    static Error nestsTooDeeply(const ReadOptions &options);
    static Error hasTooManyNodes();
    static Error wasCancelled();

    std::size_t depth() const { return m_open.size(); }

    /// Once there is one, nothing more is added.
    const std::optional<Error> &error() const { return m_error; }
    void refuse(Error error) { m_error = std::move(error); }

    /// An element with no `begin` starts where its first child does.
    void openElement(std::string_view name, ByteRange startTag, std::optional<ByteOffset> begin);
    void addAttribute(std::string_view name, std::string_view value);

    /// It ends no earlier than its start tag and its children.
    void closeElement(ByteOffset end);
    void addLeaf(NodeKind kind, ByteRange range);

    Result<MarkupTree> finish(SharedSource source);

private:
    bool addNode(NodeKind kind, ByteRange range);
    std::uint32_t intern(std::string_view name);

    const ReadOptions &m_options;
    MarkupTree m_tree;
    std::vector<NodeIndex> m_open;
    std::size_t m_unplaced = 0; ///< How many of the innermost open elements still wait for their start.
    ByteOffset m_lastEnd = 0;
    std::deque<std::string> m_spellings;
    std::unordered_map<std::string_view, std::uint32_t> m_nameIndexes;
    std::optional<Error> m_error;
};

/// Visits the nodes below the root in order, without recursion. `enter` returns an optional: nothing passes
/// over the node's children, and a value is handed to `leave` after them.
template<typename Enter, typename Leave>
void walkBelow(Node root, Enter enter, Leave leave)
{
    using Visit = typename std::invoke_result_t<Enter, Node>::value_type;
    std::vector<std::pair<Node, Visit>> open;
    for (NodeIndex index = root.index() + 1; index < root.end();) {
        const Node node = root.tree().node(index);
        if (const std::optional<Visit> visit = enter(node)) {
            open.emplace_back(node, *visit);
            ++index;
        } else {
            index = node.end();
        }
        for (; !open.empty() && open.back().first.end() == index; open.pop_back())
            leave(open.back().first, open.back().second);
    }
}

inline NodeIndex Node::end() const
{
    return m_tree ? m_tree->m_nodes[m_index].end : 0;
}

inline NodeKind Node::kind() const
{
    return m_tree ? m_tree->m_nodes[m_index].kind : NodeKind::Comment;
}

inline std::string_view Node::name() const
{
    return m_tree ? m_tree->m_names[m_tree->m_nodes[m_index].name].local() : std::string_view();
}

inline ByteRange Node::range() const
{
    const MarkupTree::Span span = m_tree->m_nodes[m_index].range;
    return {span.begin, span.end};
}

inline ByteRange Node::startTag() const
{
    const MarkupTree::Span span = m_tree->m_nodes[m_index].startTag;
    return {span.begin, span.end};
}

inline ChildNodes Node::children() const
{
    return {m_tree, m_tree ? m_index + 1 : 0, end()};
}

/// Whether the word is one of those in a list with a single space after each but the last.
bool isOneOf(std::string_view word, std::string_view list);

} // namespace cw

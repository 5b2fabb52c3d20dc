#pragma once

#include <QtGlobal>

#include <gumbo.h>

#include <memory_resource>
#include <unordered_set>

namespace cw {

/// All that Gumbo allocates for one file. It is released at once with this object, since Gumbo would free its
/// tree by recursion.
class GumboMemory
{
public:
    /// A block of the size of a node is zeroed.
    void *allocate(std::size_t size);
    void release(void *block);

    std::size_t bytesInUse() const { return m_bytesInUse; }

    /// Null until the parser has put something in it.
    GumboNode *document() const { return m_document; }

    /// An empty comment that can stand in any number of places in the tree, and is never released.
    GumboNode *vacancy() { return &m_vacancy; }

    /// By the nodes above the one that was allocated last.
    bool newestNodeIsDeeperThan(qint64 limit) const;

private:
    std::pmr::unsynchronized_pool_resource m_pool;
    std::size_t m_bytesInUse = 0;
    std::unordered_set<const void *> m_nodes; ///< All blocks of a node's size, so some are strings or lists.
    const GumboNode *m_newestNode = nullptr;
    GumboNode *m_document = nullptr;
    GumboNode m_vacancy{.type = GUMBO_NODE_COMMENT};
};

} // namespace cw

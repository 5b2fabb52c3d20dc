#include "core/formats/html/gumbo_memory.h"

#include <cstring>

namespace cw {
namespace {

/// It holds the size. Gumbo stores nothing that needs more alignment than a pointer.
constexpr std::size_t gumboHeaderSize = sizeof(std::size_t);
static_assert(alignof(GumboNode) <= gumboHeaderSize);

/// Rounded up, since libstdc++'s pool misaligns a block whose size is no multiple of the alignment.
std::size_t withGumboHeader(std::size_t size)
{
    return (size + 2 * gumboHeaderSize - 1) / gumboHeaderSize * gumboHeaderSize;
}

} // namespace

void *GumboMemory::allocate(std::size_t size)
{
    m_bytesInUse += withGumboHeader(size);
    auto *header = static_cast<std::byte *>(m_pool.allocate(withGumboHeader(size), gumboHeaderSize));
    std::memcpy(header, &size, sizeof size);
    void *block = header + gumboHeaderSize;
    if (size != sizeof(GumboNode))
        return block;
    if (!m_document && m_newestNode && m_nodes.contains(m_newestNode->parent)
        && m_newestNode->parent->type == GUMBO_NODE_DOCUMENT)
        m_document = m_newestNode->parent;
    m_newestNode = static_cast<const GumboNode *>(std::memset(block, 0, size));
    m_nodes.insert(block);
    return block;
}

void GumboMemory::release(void *block)
{
    if (!block || block == &m_vacancy)
        return;
    std::byte *header = static_cast<std::byte *>(block) - gumboHeaderSize;
    std::size_t size = 0;
    std::memcpy(&size, header, sizeof size);
    if (size == sizeof(GumboNode))
        m_nodes.erase(block);
    if (block == m_newestNode)
        m_newestNode = nullptr;
    m_bytesInUse -= withGumboHeader(size);
    m_pool.deallocate(header, withGumboHeader(size), gumboHeaderSize);
}

bool GumboMemory::newestNodeIsDeeperThan(qint64 limit) const
{
    // A string can have the size of a node, but cannot hold the address of one.
    qint64 depth = 0;
    for (const GumboNode *node = m_newestNode; node && m_nodes.contains(node->parent); node = node->parent) {
        if (++depth > limit)
            return true;
    }
    return false;
}

} // namespace cw

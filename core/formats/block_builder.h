#pragma once

#include "core/document/document.h"

namespace cw {

/// Collects nested blocks and the outline. In a huge text that is dense with tiny blocks it joins neighbours,
/// so that the blocks never need much more than half the memory of the text.
class BlockBuilder
{
public:
    /// Callers open nothing deeper than this.
    static constexpr std::size_t maxDepth = 200;

    explicit BlockBuilder(std::size_t textSize);

    std::size_t depth() const { return m_open.size(); }

    /// The innermost open block. Like the result of open(), it is valid until the next call that adds one.
    Block &current() { return m_blocks[m_open.back()]; }

    Block &open(BlockKind kind, ByteOffset begin);
    void close(ByteOffset end);
    void addToOutline(ByteOffset begin, ByteRange title, int level);

    Blocks takeBlocks() { return std::move(m_blocks); }
    std::vector<Heading> takeOutline() { return std::move(m_outline); }

private:
    void thinOut(BlockIndex closed);

    Blocks m_blocks;
    std::size_t m_prefaulted = 0; ///< How many blocks have had their memory mapped.
    std::vector<BlockIndex> m_open;
    std::vector<Heading> m_outline;
};

} // namespace cw

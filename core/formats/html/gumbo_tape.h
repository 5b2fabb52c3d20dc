#pragma once

#include "core/formats/html/gumbo_memory.h"
#include "core/formats/markup/markup_tree.h"

namespace cw {

/// A tree of Gumbo's, as the calls that make it in a TreeBuilder.
struct GumboTape
{
    std::string bytes;
    std::size_t rootAt = 0;

    void playTo(TreeBuilder &builder) const;
};

/// A node of Gumbo's is over ten times the size of its entry on a tape, and Gumbo gives up none before the
/// end of the file. So closed elements are moved to a tape during the parse, and their memory is used again.
class GumboRecorder
{
public:
    /// The text is what Gumbo parses.
    GumboRecorder(std::string_view text, GumboMemory &memory)
        : m_text(text)
        , m_memory(memory)
    {}

    std::size_t size() const { return m_bytes.size(); }

    /// Takes those that had been closed by the time of the call before. Safe in Gumbo's allocator, since it
    /// takes no node that the parser can hold, and leaves every list of children as long as it was.
    void takeClosedElements(GumboNode &document);

    /// Takes what is left once Gumbo has finished.
    GumboTape finish(GumboNode &root);

private:
    void takeRun(std::span<void *> siblings);
    void take(GumboNode &top);
    void takeLeaf(GumboNode &node);
    void recordOpening(const GumboNode &node);
    void recordClosing(const GumboNode &node);
    void recordNumber(std::size_t number);
    void recordRange(ByteRange range);
    void recordString(std::string_view text);
    void releaseElement(GumboNode &node);

    std::string_view m_text;
    GumboMemory &m_memory;
    std::string m_bytes;
    unsigned m_settledBefore = 0; ///< An offset in the text. The parser is done with the tags before it.
};

} // namespace cw

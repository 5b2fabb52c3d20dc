#pragma once

#include "core/formats/markup/passage.h"
#include "core/formats/markup/serializer.h"
#include "core/formats/markup/source_editor.h"

namespace cw {

/// Writes leaves and new words in any order, opening and closing the wrappers round them. Between leaves that
/// were neighbours it copies the file, so writing all of them in order gives back the very bytes.
class LeafWriter
{
public:
    LeafWriter(const Passage &passage, SourceEditor &editor, Serializer &serializer)
        : m_passage(passage)
        , m_editor(editor)
        , m_serializer(serializer)
        , m_states(passage.wrappers.size())
    {}

    void writeLeaf(std::size_t leaf);
    void writeLeaves(std::size_t first, std::size_t end);

    /// Goes to where the leaf starts, and counts it as written. The one after the last is the passage's end.
    void reach(std::size_t leaf);

    void writeSource(WrapperIndex wrapper, ByteRange source);
    void writeWords(WrapperIndex wrapper, std::string_view words);

    /// Opens the wrappers that have an id and have not been written.
    void writeLostTargets();

    /// Ends the paragraph that the passage is in, and starts another like it.
    void repeatParagraph();

    std::string finish();

private:
    enum class State : std::uint8_t { Unwritten, Written, LeftOut };

    /// The wrappers to close, innermost first, and then those to open, outermost first.
    struct Route
    {
        std::vector<WrapperIndex> closed;
        std::vector<WrapperIndex> opened;
    };

    Route routeTo(WrapperIndex target) const;
    void moveTo(WrapperIndex target);
    std::string_view openingOf(WrapperIndex wrapper) const;

    const Passage &m_passage;
    SourceEditor &m_editor;
    Serializer &m_serializer;
    std::string m_markup;
    std::vector<State> m_states;
    WrapperIndex m_current = noWrapper;
    std::size_t m_nextLeaf = 0; ///< The neighbour of the leaf that was written last.
};

} // namespace cw

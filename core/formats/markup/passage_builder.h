#pragma once

#include "core/document/extraction.h"
#include "core/formats/markup/markup_tree.h"
#include "core/formats/markup/passage.h"

namespace cw {

/// Collects one passage at a time, in the order of the file.
class PassageBuilder
{
public:
    /// In a table, where a row is one line, and in a translation, a line break is carried along as an object.
    void start(const SharedSource &source, bool isInTable, ReadingPurpose purpose);

    /// It has more leaves or text than any real paragraph, and took no more from then on.
    bool isOverfull() const;

    bool isStarted() const { return m_passage.source != nullptr; }
    std::size_t leafCount() const { return m_passage.leaves.size(); }

    /// The format is anything that is equal for wrappers that look alike, and empty for those that do not
    /// show.
    void openWrapper(Wrapper wrapper, ByteOffset begin, std::string_view format = {});
    void closeWrapper(ByteOffset end);

    /// A text, CDATA or comment node.
    void addNode(Node node);
    void addCharacterData(ByteRange source);
    void addSpelled(ByteRange source, std::string_view text);
    void addLineBreak(ByteRange source);
    void addObject(ByteRange source, std::string_view text = {});
    void addFormula(Node formula);
    void addSilent(ByteRange source, bool isEnd = false);

    /// Both take the leaves from that one on, and do nothing if those would cross an earlier group.
    void groupSince(std::size_t firstLeaf);
    void joinIntoObjectSince(std::size_t firstLeaf);

    std::string_view textSince(std::size_t firstLeaf) const;

    /// Whether all of the words lie in one group.
    bool isOneGroup() const;

    Passage finish();

private:
    bool collapsesSpaces() const;
    bool canGroupSince(std::size_t firstLeaf) const;
    void addAtoms(ByteRange source);
    void addLiteral(ByteRange source);
    void addSpace(ByteRange source);
    void addLeaf(LeafKind kind, ByteRange source, std::string_view text);
    void cover(ByteRange source);

    Passage m_passage;
    std::vector<LeafGroup> m_groups;
    WrapperIndex m_wrapper = noWrapper;
    ReadingPurpose m_purpose = ReadingPurpose::Text;
    bool m_isInTable = false;
    bool m_isPlaced = false;
    bool m_dropsSpace = true;
    std::optional<std::size_t> m_trailingSpace; ///< The leaf of a collapsed space that ends the text.
};

} // namespace cw

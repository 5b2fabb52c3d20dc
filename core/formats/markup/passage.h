#pragma once

// A paragraph, heading, cell or cue as it lies in its file. Its leaves are the text, pictures and bookmarks
// in it, and its wrappers are the runs, spans and links round them. Writing each leaf inside the wrappers
// that it had gives sound markup in whatever order the leaves come.

#include "core/document/text_unit.h"
#include "core/formats/markup/source.h"

#include <optional>

namespace cw {

using WrapperIndex = std::uint32_t;

/// The first wrapper stands for the passage itself, and has no tags.
inline constexpr WrapperIndex noWrapper = 0;

struct Wrapper
{
    ByteRange opening;        ///< Its start tag, and any properties that follow it.
    bool isRepeatable = true; ///< If not, it is left out when its leaves come apart.
    bool isTarget = false;    ///< It has an id, so it stays even if its words go.
    Emphases emphases;        ///< With those of the wrappers round it.
    std::string address;      ///< Of the link that it is, or lies in.
    WrapperIndex parent = noWrapper;
    std::uint32_t depth = 0;
    std::size_t format = 0;     ///< A hash of all the formatting that applies inside it.
    std::size_t formatSize = 0; ///< How much formatting that is.
};

enum class LeafKind : std::uint8_t {
    Literal, ///< Text whose bytes in the file are the text, so that it can be cut anywhere.
    Spelled, ///< Text that is written in some other way: a reference, a tab, collapsed white space.
    Object,
    Silent,    ///< Not shown, as a bookmark, a field code or deleted text is.
    SilentEnd, ///< The same, but it ends something, and so belongs after the words.
};

struct Leaf
{
    LeafKind kind = LeafKind::Literal;
    WrapperIndex wrapper = noWrapper;
    WrapperIndex lastWrapper = noWrapper; ///< Another one only for an object that spans several.
    ByteRange source;
    ByteRange text;

    bool isWords() const { return kind == LeafKind::Literal || kind == LeafKind::Spelled; }
};

struct MarkPlace
{
    std::size_t leaf = 0;          ///< The object itself, or the leaf that the mark stands before.
    WrapperIndex home = noWrapper; ///< Where new words go after an opening mark.
};

enum class PassageRole : std::uint8_t {
    Content,
    ContentsEntry, ///< A unit that repeats a heading, and follows it when that is rewritten.
    Label,         ///< The same outside the text, such as an entry in a book's navigation.
    Mirror,        ///< A copy of a unit, kept in the file for older programs.
    Boilerplate,
};

/// In bytes. Longer words are not looked for in labels and entries.
inline constexpr std::size_t longestRepeatedTitle = 500;

struct Passage
{
    SharedSource source;
    ByteRange range; ///< In the source. No wrapper is open at either end.
    std::vector<Wrapper> wrappers;
    std::vector<Leaf> leaves;
    bool isTangled = false; ///< Broken HTML has put its leaves out of the order of the file.

    std::string text;
    ByteRange words;           ///< The text without the white space at its edges.
    std::size_t firstLeaf = 0; ///< From here to endLeaf lie the words and all that the marks stand for.
    std::size_t endLeaf = 0;
    std::vector<InlineMark> marks;
    std::vector<MarkPlace> places; ///< One for each mark.
    WrapperIndex home = noWrapper; ///< Where new words go outside all marks.

    PassageRole role = PassageRole::Content;
    bool isHeading = false;
    bool isAttribute = false;
    WrapperIndex initial = noWrapper; ///< Of a drop cap, which has no marks.
    std::optional<std::size_t> unit;
    ByteRange paragraphOpening; ///< Empty unless a second paragraph like this one can follow it.

    /// The text before the mark of that index, or after the last.
    ByteRange gap(std::size_t index) const
    {
        return {index == 0 ? words.begin : marks[index - 1].range.end,
                index == marks.size() ? words.end : marks[index].range.begin};
    }
};

/// Leaves that belong together whatever their formatting, as those of a link or a field do.
struct LeafGroup
{
    std::size_t first = 0;
    std::size_t end = 0;
};

/// Works out the words and marks from the leaves. The groups nest, and each comes after those inside it.
void findMarks(Passage &passage, std::vector<LeafGroup> groups);

/// Takes the marks off a first letter that is formatted apart, so that its word is whole.
void setInitialAside(Passage &passage);

} // namespace cw

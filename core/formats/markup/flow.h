#pragma once

// HTML, and XML that is prose, are read alike once it is known what each element is for.

#include "core/formats/markup/reading.h"

namespace cw {

enum class FlowKind : std::uint8_t {
    // In running text.
    Characters,
    Kept,  ///< Characters that a rewrite must not change.
    Verse, ///< Characters whose line ends show.
    Formatting,
    Link,
    LineBreak,
    Object,
    Field, ///< Of a form.
    Formula,
    NoteReference,
    Silent,
    // Between running texts.
    Division,
    Paragraph,
    Heading,
    Title, ///< Of the file, and not shown in it.
    List,
    NumberedList,
    Item,
    Quote,
    Code,
    Table,
    Row,
    Cell,
    Footnote,
    Contents,
    Boilerplate,
    Skipped,
};

struct Flow
{
    FlowKind kind = FlowKind::Characters;
    std::uint8_t level = 1; ///< Of a heading.
    bool isSkipLink = false;

    bool isInline() const { return kind < FlowKind::Division; }
};

/// One for each node of a tree.
using Flows = std::vector<Flow>;

/// Makes a division of each inline element that holds a block.
void liftElementsRoundBlocks(const MarkupTree &tree, Flows &flows);

/// The names of the notes so far, by the part and id of each, since a book's notes can lie in any part.
using NoteNames = std::map<std::string, std::string>;

void readFlow(const MarkupTree &tree, const Flows &flows, Reading &reading, NoteNames &notes);

} // namespace cw

#pragma once

#include "core/formats/markup/reading.h"
#include "core/formats/markup/style_conventions.h"

namespace cw {

/// A note, a text box or a header, which is read apart from the paragraph that it hangs on.
struct Aside
{
    Node content;
    std::string noteName; ///< Empty unless it is a note.
    PassageRole role = PassageRole::Content;
};

/// Turns the flat paragraphs of a word processor into blocks, and keeps what waits to be read after them.
class OfficeBlocks
{
public:
    explicit OfficeBlocks(Reading &reading)
        : m_reading(reading)
    {}

    /// Ends the passage. Lines of code wait for those that follow.
    void endParagraph(StyleMeaning meaning, std::string label, ByteRange paragraphOpening);
    void endCode();

    /// Returns what stands for the note in the text.
    std::string addNote(Node content);
    void addAside(Node content, PassageRole role) { m_asides.push_back({content, {}, role}); }

    /// Reads what waits, unless a table, some code or another aside is under way.
    void readAsides(const std::function<void(Node)> &read);

    /// A table of one cell is only a frame round its paragraphs.
    bool isFrame(Node table, std::string_view cellName) const;

    /// For the columns that a merged cell covers.
    void addEmptyCells(int count);

private:
    Reading &m_reading;
    std::string m_code;
    std::deque<Aside> m_asides;
    bool m_isInAside = false;
    int m_noteCount = 0;
};

} // namespace cw

#pragma once

#include "core/formats/docx/docx_styles.h"
#include "core/formats/markup/office_blocks.h"
#include "core/formats/office/office_package.h"

namespace cw {

/// The notes that no reference has named yet, by the name of the referring element and their id.
using DocxNotes = std::map<std::pair<std::string_view, int>, Node>;

/// Reads what is inside the paragraphs of one story: the body, a note or a text box.
class DocxRuns
{
public:
    DocxRuns(Reading &reading, OfficeBlocks &blocks, const DocxStyles &styles, DocxNotes &notes,
             OfficePackage &package)
        : m_passage(reading.passage())
        , m_reading(reading)
        , m_blocks(blocks)
        , m_styles(styles)
        , m_notes(notes)
        , m_package(package)
    {}

    void read(Node paragraph, bool isHidden);

    /// Fields can go on into the next passage.
    void endPassage();

private:
    /// The leaf with which a link or a simple field began.
    struct Opened
    {
        std::optional<std::size_t> group;
    };

    struct Field
    {
        std::optional<std::size_t> firstLeaf; ///< Nothing if it began in an earlier passage.
        std::string code;
        bool isInCode = true;
        std::string value; ///< Of a form field, which has no text.
    };

    std::optional<Opened> enter(Node node);
    std::optional<Opened> enterRun(Node run);
    std::optional<Opened> enterWrapper(Node node);
    void addRunContent(Node node);
    void addRuby(Node ruby);
    void addNoteReference(Node reference);
    void addDrawing(Node drawing);
    void addGraphicPart(Node node);
    void addFieldCharacter(Node character);
    void endField(Node character);

    PassageBuilder &m_passage;
    Reading &m_reading;
    OfficeBlocks &m_blocks;
    const DocxStyles &m_styles;
    DocxNotes &m_notes;
    OfficePackage &m_package;
    std::vector<Field> m_fields;
    std::size_t m_fieldsInCode = 0;
    bool m_paragraphIsHidden = false;
    bool m_runIsHidden = false;
};

} // namespace cw

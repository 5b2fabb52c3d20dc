#include "core/formats/markup/office_blocks.h"

namespace cw {

void OfficeBlocks::endParagraph(StyleMeaning meaning, std::string label, ByteRange paragraphOpening)
{
    if (meaning.purpose == StylePurpose::Code) {
        m_code += m_reading.takePassage().text + '\n';
        return;
    }
    endCode();
    const PassageRole role = m_reading.enterRole(
        meaning.purpose == StylePurpose::ContentsEntry ? PassageRole::ContentsEntry : m_reading.role());
    if (meaning.purpose == StylePurpose::Quote)
        m_reading.blocks().openQuote();
    if (meaning.purpose == StylePurpose::Heading)
        m_reading.endPassage({BlockKind::Heading, meaning.level, std::move(label)});
    else
        m_reading.endPassage({.paragraphOpening = paragraphOpening});
    if (meaning.purpose == StylePurpose::Quote)
        m_reading.blocks().close();
    m_reading.restoreRole(role);
}

void OfficeBlocks::endCode()
{
    if (!m_code.empty())
        m_reading.addCode(std::exchange(m_code, {}));
}

std::string OfficeBlocks::addNote(Node content)
{
    m_asides.push_back({content, std::to_string(++m_noteCount), m_reading.role()});
    return ExtractionBuilder::noteReference(m_asides.back().noteName);
}

void OfficeBlocks::readAsides(const std::function<void(Node)> &read)
{
    if (m_isInAside || !m_code.empty() || m_reading.blocks().isInTable())
        return;
    m_isInAside = true;
    for (; !m_asides.empty(); m_asides.pop_front()) {
        const Aside aside = m_asides.front();
        const PassageRole role = m_reading.enterRole(aside.role);
        if (!aside.noteName.empty())
            m_reading.blocks().openFootnote(aside.noteName);
        read(aside.content);
        endCode();
        if (!aside.noteName.empty())
            m_reading.blocks().close();
        m_reading.restoreRole(role);
    }
    m_isInAside = false;
}

bool OfficeBlocks::isFrame(Node table, std::string_view cellName) const
{
    return !m_reading.blocks().isInTable() && table.descendants(cellName, 2).size() < 2;
}

void OfficeBlocks::addEmptyCells(int count)
{
    constexpr int widestTable = 64;
    for (int cell = 0; cell < std::min(count, widestTable); ++cell)
        m_reading.blocks().startCell();
}

} // namespace cw

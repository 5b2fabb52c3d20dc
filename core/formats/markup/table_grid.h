#pragma once

#include "core/formats/extraction_builder.h"
#include "core/formats/markup/markup_tree.h"

#include <array>

namespace cw {

/// Keeps the cells of one table in their columns. The table begins with its first row, below any caption.
class TableGrid
{
public:
    explicit TableGrid(ExtractionBuilder &blocks)
        : m_blocks(blocks)
    {}

    void startRow()
    {
        if (!std::exchange(m_isOpen, true))
            m_blocks.openTable();
        m_blocks.startRow();
        m_column = 0;
        for (int &rows : m_rowsCovered)
            rows = std::max(rows - 1, 0);
    }

    void startCell()
    {
        if (!m_isOpen)
            startRow();
        for (; m_column < m_rowsCovered.size() && m_rowsCovered[m_column] > 0; ++m_column)
            m_blocks.startCell();
        m_blocks.startCell();
    }

    void endCell(Node cell)
    {
        const int columns = std::clamp(cell.integer("colspan", 1), 1, widestTable);
        for (int spanned = 0; spanned < columns; ++spanned, ++m_column) {
            if (spanned > 0)
                m_blocks.startCell();
            if (m_column < m_rowsCovered.size())
                m_rowsCovered[m_column] = std::max(cell.integer("rowspan", 1), 1);
        }
    }

    void end()
    {
        if (m_isOpen)
            m_blocks.close();
    }

private:
    static constexpr int widestTable = 64;

    ExtractionBuilder &m_blocks;
    bool m_isOpen = false;
    std::size_t m_column = 0;
    std::array<int, widestTable>
        m_rowsCovered{}; ///< From the current row on, by the last cell in each column.
};

} // namespace cw

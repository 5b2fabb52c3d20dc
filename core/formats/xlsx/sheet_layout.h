#pragma once

#include "core/formats/markup/markup_tree.h"

namespace cw {

struct SheetCell
{
    int column = 0;
    Node node;
};

using SheetRow = std::vector<SheetCell>;

/// Rows that belong together: a table, or one cell as a title or a remark.
struct SheetBlock
{
    std::vector<SheetRow> rows;
    std::vector<int> columns; ///< Those that hold anything, in order.
};

/// Without the cells that hold nothing.
std::vector<SheetBlock> blocksOfSheet(Node sheetData);

} // namespace cw

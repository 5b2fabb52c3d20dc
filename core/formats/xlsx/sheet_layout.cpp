#include "core/formats/xlsx/sheet_layout.h"

#include "core/text/lines.h"

#include <set>

namespace cw {
namespace {

int columnOf(Node cell, int previous)
{
    constexpr int letterCount = 26;
    const std::string_view letters = leadingRun(cell.attribute("r").substr(0, 3), isAsciiLetter);
    int column = 0;
    for (const char letter : letters)
        column = column * letterCount + toAsciiLower(letter) - 'a' + 1;
    return std::max(column, previous + 1);
}

SheetRow filledCellsOf(Node row)
{
    SheetRow cells;
    int column = 0;
    for (const Node cell : row.children()) {
        if (cell.name() != "c")
            continue;
        column = columnOf(cell, column);
        if (cell.child("v").hasChildren() || cell.child("is"))
            cells.push_back({column, cell});
    }
    return cells;
}

bool holdsOnlyText(const SheetRow &row)
{
    return std::ranges::all_of(
        row, [](const SheetCell &cell) { return isOneOf(cell.node.attribute("t"), "s inlineStr str"); });
}

} // namespace

std::vector<SheetBlock> blocksOfSheet(Node sheetData)
{
    std::vector<SheetBlock> blocks;
    qint64 number = 0;
    qint64 lastFilled = 0;
    bool isInTable = false;
    for (const Node row : sheetData.descendants("row")) {
        number = std::max<qint64>(row.integer("r", 0), number + 1);
        SheetRow cells = filledCellsOf(row);
        if (cells.empty())
            continue;
        // One empty row only spaces a table out, unless a header follows it.
        const qint64 emptyRows = number - std::exchange(lastFilled, number) - 1;
        if (!isInTable || emptyRows > 1 || (emptyRows == 1 && cells.size() > 1 && holdsOnlyText(cells))) {
            blocks.emplace_back();
            isInTable = cells.size() > 1;
        }
        blocks.back().rows.push_back(std::move(cells));
    }
    for (SheetBlock &block : blocks) {
        std::set<int> columns;
        for (const SheetRow &row : block.rows)
            std::ranges::transform(row, std::inserter(columns, columns.end()), &SheetCell::column);
        block.columns.assign(columns.begin(), columns.end());
    }
    return blocks;
}

} // namespace cw

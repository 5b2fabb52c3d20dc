#include "core/formats/pdf/tables/pieces.h"
#include "core/formats/pdf/tables/tables.h"

#include <map>
#include <unordered_map>
#include <unordered_set>

namespace cw::pdf {
namespace {

TableCell linesOf(const Pieces &pieces)
{
    TableCell lines;
    for (Tier &tier : tiersOf(pieces)) {
        std::ranges::stable_sort(tier.pieces, {}, [](const Piece &piece) { return piece.box().left; });
        std::vector<Cell> cells;
        cells.reserve(tier.pieces.size());
        for (const Piece &piece : tier.pieces)
            cells.push_back(*piece.cell);
        lines.emplace_back(lineOf(std::move(cells))).angle = tier.pieces.front().line->angle;
    }
    return lines;
}

QRgb shadeBehind(const Line &line, const Page &page)
{
    const auto found =
        std::ranges::find_if(page.shades.rbegin(), page.shades.rend(),
                             [&line](const Shade &shade) { return shade.box.holdsCentreOf(line.box); });
    return found == page.shades.rend() ? qRgb(255, 255, 255) : found->colour;
}

/// Whether the top cell is set apart from those below it: by its type, by its shade, or as words over
/// figures.
bool headsColumn(const Table &table, std::size_t column, const Page &page)
{
    const Line &top = table.rows.front()[column].front();
    bool isCompared = false;
    // From the middle, since the header may have a second row, and the last may be a total. Two, since shades
    // may alternate.
    const std::size_t middle = table.rows.size() / 2;
    for (const std::size_t row : {middle, std::min(middle + 1, table.rows.size() - 1)}) {
        if (table.rows[row][column].empty())
            continue;
        const Line &below = table.rows[row][column].front();
        const bool differs = (top.type.isBold && !below.type.isBold) || top.type.colour != below.type.colour
                             || top.type.family != below.type.family
                             || top.cells.front().words.front().style.emphases
                                    > below.cells.front().words.front().style.emphases
                             || top.type.size > 1.08 * below.type.size
                             || (!isQuantity(top.text) && top.text.size() > 1 && isQuantity(below.text))
                             || shadeBehind(top, page) != shadeBehind(below, page);
        if (!differs && !below.type.isBold)
            return false;
        isCompared = isCompared || differs;
    }
    return isCompared;
}

bool showsHeader(const Table &table, const Page &page)
{
    std::size_t filled = 0;
    std::size_t heading = 0;
    for (std::size_t column = 0; column < table.columnStarts.size() && table.rows.size() > 1; ++column) {
        const TableCell &cell = table.rows.front()[column];
        filled += cell.empty() ? 0 : 1;
        heading +=
            !cell.empty() && (cell.front().cells.front().tag.isHeaderCell || headsColumn(table, column, page))
                ? 1
                : 0;
    }
    return heading > 0 && heading * 3 >= filled;
}

Line placeholderOf(const FoundTable &found, const Page &page)
{
    std::map<int, std::vector<Pieces>> rows;
    for (const Piece &piece : found.pieces)
        rows.try_emplace(piece.row, found.columnStarts.size()).first->second[piece.column].push_back(piece);
    const auto table = std::make_shared<Table>(Table{found.columnStarts});
    for (const auto &[number, cells] : rows)
        std::ranges::transform(cells, std::back_inserter(table->rows.emplace_back()), linesOf);
    table->hasHeader = found.hasRuleBelowHeaderAlone || showsHeader(*table, page);
    Line line =
        lineOf({{.box = found.box, .baseline = found.box.bottom, .type = {found.pieces.front().size()}}});
    line.table = table;
    return line;
}

} // namespace

void takeTables(Page &page, const std::vector<FoundTable> &tables)
{
    if (tables.empty())
        return;
    std::unordered_map<const Cell *, const FoundTable *> owners;
    for (const FoundTable &table : tables) {
        for (const Piece &piece : table.pieces)
            owners.emplace(piece.cell, &table);
    }
    std::unordered_set<const FoundTable *> placed;
    std::vector<Line> lines;
    for (Line &line : page.lines) {
        std::vector<Cell> rest;
        for (const Cell &cell : line.cells) {
            if (const auto owner = owners.find(&cell); owner == owners.end())
                rest.push_back(cell);
            else if (placed.insert(owner->second).second)
                lines.push_back(placeholderOf(*owner->second, page));
        }
        if (rest.size() == line.cells.size())
            lines.push_back(std::move(line));
        else if (!rest.empty())
            lines.emplace_back(lineOf(std::move(rest))).angle = line.angle;
    }
    page.lines = std::move(lines);
}

bool haveSameColumns(const Table &table, const Table &other)
{
    // Left and right pages have other margins.
    constexpr double tolerance = 12;
    const double shift = table.columnStarts.front() - other.columnStarts.front();
    return std::ranges::equal(table.columnStarts, other.columnStarts, [shift](double one, double two) {
        return std::abs(one - two - shift) < tolerance;
    });
}

} // namespace cw::pdf

#include "core/formats/pdf/tables/pieces.h"

#include <map>

namespace cw::pdf {
namespace {

std::ptrdiff_t stackedQuantities(const Tier &tier, const Tier &above)
{
    return std::ranges::count_if(tier.pieces, [&above](const Piece &piece) {
        return isQuantity(piece.cell->text) && !piece.cell->text.startsWith(u'(')
               && std::ranges::any_of(above.pieces, [&piece](const Piece &other) {
                      return other.column == piece.column && isQuantity(other.cell->text);
                  });
    });
}

/// In ems.
double gapAbove(std::span<const Tier> tiers, std::size_t index)
{
    return (tiers[index].box.top - tiers[index - 1].box.bottom) / tiers[index].pieces.front().size();
}

bool looksLikeNewRow(const Tier &tier)
{
    const auto runsOn = [](const Piece &piece) {
        return piece.cell->text.front().isLower() || piece.cell->text.front() == u'(';
    };
    const auto first = std::ranges::find(tier.pieces, 0, &Piece::column);
    return first != tier.pieces.end() && tier.stretches().size() > 1
           && !std::ranges::all_of(tier.pieces, runsOn);
}

void addStretch(std::vector<Box> &columns, const Box &stretch)
{
    const auto overlaps = [&stretch](const Box &column) { return column.sharedWidth(stretch) > 0; };
    const auto first = std::ranges::find_if(columns, overlaps);
    if (first == columns.end())
        columns.insert(std::ranges::upper_bound(columns, stretch.left, {}, &Box::left), stretch);
    else if (std::none_of(first + 1, columns.end(), overlaps))
        *first = first->united(stretch);
}

/// A title can stand beside the figures that it heads, and not over them.
std::vector<Box> withTitlesJoined(const std::vector<Box> &columns, const std::vector<std::vector<Box>> &tiers)
{
    std::vector<std::vector<std::size_t>> users(columns.size());
    for (std::size_t tier = 0; tier < tiers.size(); ++tier) {
        for (const Box &stretch : tiers[tier]) {
            if (!spansColumns(stretch, columns))
                users[columnAt(stretch, columns)].push_back(tier);
        }
    }
    const auto heads = [&users](std::size_t title, std::size_t body) {
        return !users[title].empty() && !users[body].empty()
               && users[title].back() < std::min<std::size_t>(users[body].front(), 3);
    };
    std::vector<Box> joined;
    for (std::size_t column = 0; column < columns.size(); ++column) {
        joined.push_back(columns[column]);
        if (column + 1 < columns.size() && (heads(column, column + 1) || heads(column + 1, column)))
            joined.back() = joined.back().united(columns[++column]);
    }
    return joined;
}

} // namespace

Pieces piecesOn(const Page &page)
{
    Pieces pieces;
    for (const Line &line : page.lines) {
        for (const Cell &cell : line.isFurniture || line.table ? std::span<const Cell>() : line.cells)
            pieces.push_back({&cell, &line});
    }
    std::ranges::stable_sort(pieces, {}, [](const Piece &piece) { return piece.box().centreY(); });
    return pieces;
}

Pieces piecesIn(const Pieces &pieces, const Box &box)
{
    const auto height = [](const Piece &piece) { return piece.box().centreY(); };
    Pieces found;
    for (auto piece = std::ranges::lower_bound(pieces, box.top, {}, height);
         piece != pieces.end() && height(*piece) < box.bottom; ++piece) {
        if (box.holdsCentreOf(piece->box()))
            found.push_back(*piece);
    }
    return found;
}

std::vector<Box> Tier::stretches() const
{
    std::vector<Box> boxes;
    std::ranges::transform(pieces, std::back_inserter(boxes), &Piece::box);
    std::ranges::sort(boxes, {}, &Box::left);
    std::vector<Box> joined;
    for (const Box &each : boxes) {
        if (joined.empty() || each.left > joined.back().right)
            joined.push_back(each);
        joined.back() = joined.back().united(each);
    }
    return joined;
}

std::vector<Tier> tiersOf(const Pieces &pieces)
{
    std::vector<Tier> tiers;
    for (const Piece &piece : pieces) {
        if (tiers.empty() || tiers.back().box.sharedHeight(piece.box()) < 0.25 * piece.size())
            tiers.push_back({piece.box()});
        tiers.back().box = tiers.back().box.united(piece.box());
        tiers.back().pieces.push_back(piece);
    }
    return tiers;
}

std::vector<Tier> withQuantitiesUnstacked(std::vector<Tier> tiers)
{
    std::vector<Tier> parted;
    for (Tier &tier : tiers) {
        std::map<int, int> figures;
        for (const Piece &piece : tier.pieces)
            figures[piece.column] +=
                isQuantity(piece.cell->text) && !piece.cell->text.startsWith(u'(') ? 1 : 0;
        if (std::ranges::count_if(figures, [](const auto &column) { return column.second > 1; }) * 2
            < std::ssize(figures)) {
            parted.push_back(std::move(tier));
            continue;
        }
        for (const std::size_t first = parted.size(); const Piece &piece : tier.pieces) {
            if (parted.size() == first
                || piece.cell->baseline - parted.back().pieces.front().cell->baseline > 0.8 * piece.size())
                parted.push_back({piece.box()});
            parted.back().box = {std::min(parted.back().box.left, piece.box().left), parted.back().box.top,
                                 std::max(parted.back().box.right, piece.box().right),
                                 parted.back().box.bottom};
            parted.back().pieces.push_back(piece);
        }
    }
    return parted;
}

std::vector<Box> columnsOf(std::span<const Tier> tiers)
{
    std::vector<std::vector<Box>> all;
    std::ranges::transform(tiers, std::back_inserter(all), &Tier::stretches);
    std::vector<std::vector<Box>> fullestFirst = all;
    std::ranges::stable_sort(fullestFirst, std::greater(), &std::vector<Box>::size);
    std::vector<Box> columns;
    for (const std::vector<Box> &stretches : fullestFirst) {
        for (const Box &stretch : stretches)
            addStretch(columns, stretch);
    }
    return withTitlesJoined(columns, all);
}

int columnAt(const Box &box, std::span<const Box> columns)
{
    const auto found = std::ranges::max_element(
        columns, {}, [&box](const Box &column) { return std::min(column.sharedWidth(box), 1.0); });
    return static_cast<int>(found - columns.begin());
}

bool spansColumns(const Box &box, std::span<const Box> columns)
{
    return std::ranges::count_if(columns, [&box](const Box &column) { return column.sharedWidth(box) > 0; })
           > 1;
}

bool isQuantity(QStringView text)
{
    const auto digits = std::ranges::count_if(text, [](QChar character) { return character.isDigit(); });
    const auto letters = std::ranges::count_if(text, [](QChar character) { return character.isLetter(); });
    return digits > 0 && letters <= std::min<std::ptrdiff_t>(digits + 1, 3);
}

int divideIntoRows(std::span<Tier> tiers, int row)
{
    // Where rows stand farther apart than the lines of a cell, that says it all.
    double tightest = 1;
    double widestOfRows = 0;
    for (std::size_t index = 1; index < tiers.size(); ++index) {
        tightest = std::min(tightest, gapAbove(tiers, index));
        widestOfRows = std::max(widestOfRows, looksLikeNewRow(tiers[index]) ? gapAbove(tiers, index) : 0);
    }
    const double tight = std::min(tightest, 0.8) + 0.2;
    for (std::size_t index = 0; index < tiers.size(); ++index) {
        if (index > 0
            && (gapAbove(tiers, index) > tight || stackedQuantities(tiers[index], tiers[index - 1]) > 0
                || (widestOfRows <= tight && looksLikeNewRow(tiers[index]))))
            ++row;
        for (Piece &piece : tiers[index].pieces)
            piece.row = row;
    }
    return row + 1;
}

bool areRowsOfQuantities(std::span<const Tier> tiers)
{
    std::size_t rows = 0;
    for (std::size_t index = 1; index < tiers.size(); ++index)
        rows += tiers[index].stretches().size() > 1 && stackedQuantities(tiers[index], tiers[index - 1]) > 0
                    ? 1
                    : 0;
    return rows > 0 && (rows + 1) * 3 > tiers.size() * 2
           && (rows > 1 || stackedQuantities(tiers.back(), tiers.front()) > 2
               || tiers.front().stretches().size() == tiers.back().stretches().size());
}

} // namespace cw::pdf

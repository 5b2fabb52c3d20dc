#include "core/formats/pdf/tables/pieces.h"
#include "core/formats/pdf/tables/ruling.h"
#include "core/formats/pdf/tables/tables.h"

#include <map>
#include <set>

namespace cw::pdf {
namespace {

/// The rows or the columns of a lattice.
class Axis
{
public:
    /// A table with no frame ends where its crossing rules do.
    Axis(std::span<const Rule> rules, std::span<const Rule> crossing)
        : m_rules(rules)
    {
        std::ranges::transform(rules, std::back_inserter(m_edges), &Rule::position);
        m_edges.erase(std::ranges::unique(m_edges).begin(), m_edges.end());
        if (const double first = std::ranges::min(crossing, {}, &Rule::begin).begin;
            first < m_edges.front() - ruleTolerance)
            m_edges.insert(m_edges.begin(), first);
        if (const double last = std::ranges::max(crossing, {}, &Rule::end).end;
            last > m_edges.back() + ruleTolerance)
            m_edges.push_back(last);
    }

    int count() const { return static_cast<int>(m_edges.size()) - 1; }
    double edge(int index) const { return m_edges[index]; }

    int indexAt(double position) const
    {
        return std::clamp(static_cast<int>(std::ranges::upper_bound(m_edges, position) - m_edges.begin()) - 1,
                          0, count() - 1);
    }

    bool isRuledBefore(int index, double along) const
    {
        return std::ranges::any_of(
            std::ranges::equal_range(m_rules, m_edges[index], {}, &Rule::position),
            [along](const Rule &rule) { return rule.begin < along && along < rule.end; });
    }

    int startOfSpan(int index, double along) const
    {
        while (index > 0 && !isRuledBefore(index, along))
            --index;
        return index;
    }

    /// Those that have room for text.
    int wideCount() const
    {
        constexpr double narrowest = 8;
        int wide = 0;
        for (int index = 0; index < count(); ++index)
            wide += edge(index + 1) - edge(index) > narrowest ? 1 : 0;
        return wide;
    }

private:
    std::span<const Rule> m_rules;
    std::vector<double> m_edges;
};

class GridReader
{
public:
    explicit GridReader(const Ruling &lattice)
        : m_rows(lattice.levels, lattice.uprights)
        , m_columns(lattice.uprights, lattice.levels)
    {}

    Box box() const
    {
        return {m_columns.edge(0), m_rows.edge(0), m_columns.edge(m_columns.count()),
                m_rows.edge(m_rows.count())};
    }

    std::optional<FoundTable> read(const Pieces &all)
    {
        if (m_columns.count() < 2 || m_rows.count() < 1)
            return std::nullopt;
        m_pieces = piecesIn(all, box());
        placeInSpans();
        if (!isTable() || hasRowsThatGoOn())
            return std::nullopt;
        FoundTable table{box()};
        table.columnStarts = renumberColumns();
        table.hasRuleBelowHeaderAlone = divideRows();
        table.pieces = std::move(m_pieces);
        return table;
    }

private:
    /// Where rules are missing, one block of text is a cell that spans, and several are cells of their own.
    void placeInSpans()
    {
        std::map<std::pair<int, int>, std::vector<Piece *>> spans;
        for (Piece &piece : m_pieces) {
            piece.row = m_rows.indexAt(piece.box().centreY());
            piece.column = m_columns.indexAt(piece.box().centreX());
            spans[{m_rows.startOfSpan(piece.row, piece.box().centreX()),
                   m_columns.startOfSpan(piece.column, piece.box().centreY())}]
                .push_back(&piece);
        }
        for (const auto &[start, pieces] : spans) {
            const auto isBeside = [](const Piece *one, const Piece *next) {
                return one->column != next->column && one->box().sharedWidth(next->box()) < 0;
            };
            const auto isApart = [](const Piece *one, const Piece *next) {
                return one->row != next->row
                       && (next->box().top - one->box().bottom > 0.7 * one->size()
                           || isQuantity(next->cell->text));
            };
            const bool isOneColumn = std::ranges::adjacent_find(pieces, isBeside) == pieces.end();
            const bool isOneRow = std::ranges::adjacent_find(pieces, isApart) == pieces.end();
            for (Piece *piece : pieces) {
                piece->column = isOneColumn ? start.second : m_columns.indexAt(piece->box().left + 1);
                piece->row = isOneRow ? start.first : piece->row;
            }
        }
    }

    /// The grid of a chart is mostly empty, and its labels lie across its lines.
    bool isTable() const
    {
        std::map<int, std::set<int>> rows;
        std::set<int> columns;
        std::size_t ruled = 0;
        std::size_t inner = 0;
        std::size_t crossed = 0;
        for (const Piece &piece : m_pieces) {
            rows[piece.row].insert(piece.column);
            columns.insert(piece.column);
            const Box &box = piece.box();
            inner += piece.column > 0 ? 1 : 0;
            ruled += piece.column > 0 && m_columns.isRuledBefore(piece.column, box.centreY()) ? 1 : 0;
            const int last = m_columns.indexAt(box.right - piece.size());
            crossed += last > m_columns.indexAt(box.left + piece.size())
                               && m_columns.isRuledBefore(last, box.centreY())
                           ? 1
                           : 0;
        }
        std::size_t filled = 0;
        std::size_t fullRows = 0;
        for (const auto &[row, cells] : rows) {
            filled += cells.size();
            fullRows += cells.size() > 1 ? 1 : 0;
        }
        const auto wideRows = static_cast<std::size_t>(m_rows.wideCount());
        const auto wideColumns = static_cast<std::size_t>(m_columns.wideCount());
        return fullRows
                   >= std::min<std::size_t>(columns.size() > 2 ? 1 : 2, std::max<std::size_t>(rows.size(), 1))
               && ruled * 3 >= inner * 2 && crossed * 8 <= m_pieces.size()
               && filled * 4 >= rows.size() * columns.size() && rows.size() * 2 > wideRows
               && columns.size() * 2 > wideColumns;
    }

    /// Only some of the columns of a table may be shaded.
    bool hasRowsThatGoOn() const
    {
        const auto goesOn = [this](const Piece &piece) {
            return std::ranges::any_of(piece.line->cells, [this](const Cell &cell) {
                return !box().holdsCentreOf(cell.box) && isQuantity(cell.text);
            });
        };
        return std::ranges::count_if(m_pieces, goesOn) * 2 > std::ssize(m_pieces);
    }

    /// A ruled column can hold several that only their alignment shows.
    static std::vector<Box> innerColumnsOf(const Pieces &pieces)
    {
        const std::vector<Tier> tiers = tiersOf(pieces);
        const auto divided = std::ranges::count_if(tiers, [](const Tier &tier) {
            const std::vector<Box> stretches = tier.stretches();
            return stretches.size() > 1 && stretches.front().width() > 1.6 * tier.pieces.front().size();
        });
        return divided >= 2 && divided * 10 >= std::ssize(tiers) * 6 ? columnsOf(tiers) : std::vector<Box>();
    }

    std::vector<double> renumberColumns()
    {
        constexpr double narrowestEmpty = 20;
        std::vector<Pieces> byColumn(m_columns.count());
        for (const Piece &piece : m_pieces)
            byColumn[piece.column].push_back(piece);
        std::vector<double> starts;
        std::vector<std::pair<int, std::vector<Box>>> parts;
        for (int column = 0; column < m_columns.count(); ++column) {
            const std::vector<Box> &inner =
                parts.emplace_back(static_cast<int>(starts.size()), innerColumnsOf(byColumn[column])).second;
            const bool isOwn = m_columns.edge(column + 1) - m_columns.edge(column) > narrowestEmpty
                               && m_columns.isRuledBefore(column, m_pieces.back().box().centreY());
            if (!byColumn[column].empty() || isOwn)
                starts.push_back(m_columns.edge(column));
            for (std::size_t index = 1; index < inner.size(); ++index)
                starts.push_back(inner[index].left);
        }
        for (Piece &piece : m_pieces) {
            const auto &[first, inner] = parts[piece.column];
            piece.column = first + columnAt(piece.box(), inner);
        }
        return starts;
    }

    /// Says whether only the first row was ruled off.
    bool divideRows()
    {
        std::map<int, Pieces> ruledRows;
        for (const Piece &piece : m_pieces)
            ruledRows[piece.row].push_back(piece);
        m_pieces.clear();
        int row = 0;
        for (const auto &[number, pieces] : ruledRows) {
            std::vector<Tier> tiers = withQuantitiesUnstacked(tiersOf(pieces));
            const bool isDivided = areRowsOfQuantities(tiers);
            const int next = isDivided ? divideIntoRows(tiers, row) : row + 1;
            for (const Tier &tier : tiers) {
                for (const Piece &piece : tier.pieces)
                    m_pieces.emplace_back(piece).row = isDivided ? piece.row : row;
            }
            row = next;
        }
        return ruledRows.size() == 2 && row > 3;
    }

    Axis m_rows;
    Axis m_columns;
    Pieces m_pieces;
};

bool continuesPageBefore(const FoundTable &found, const Page *before)
{
    return before && std::ranges::any_of(before->lines, [&found](const Line &line) {
               return line.table && line.table->columnStarts.size() > 1
                      && haveSameColumns(*line.table, {found.columnStarts});
           });
}

void findLatticeTables(Page &page, const Page *before)
{
    std::vector<Ruling> lattices = latticesOf(rulingOf(page));
    if (lattices.empty())
        return;
    // A table comes before a frame round it.
    std::ranges::stable_sort(lattices, std::greater(), [](const Ruling &lattice) {
        return lattice.levels.size() * lattice.uprights.size();
    });
    const Pieces pieces = piecesOn(page);
    std::vector<FoundTable> tables;
    for (const Ruling &lattice : lattices) {
        GridReader reader(lattice);
        if (std::ranges::any_of(
                tables, [&reader](const FoundTable &table) { return table.box.overlaps(reader.box()); }))
            continue;
        if (std::optional<FoundTable> table = reader.read(pieces);
            table && (table->pieces.back().row > 0 || continuesPageBefore(*table, before)))
            tables.push_back(*std::move(table));
    }
    takeTables(page, tables);
}

/// The tree does not say where a cell stands after one that spans, so it is trusted where the cells line up.
std::optional<FoundTable> taggedTableOf(Pieces pieces)
{
    constexpr std::size_t mostPiecesInCell = 30; // With more, the table only lays out the page.
    std::map<int, Box> columns;
    std::map<std::pair<int, int>, std::size_t> sizes;
    FoundTable table{pieces.front().box()};
    for (const Piece &piece : pieces) {
        const Tag &tag = piece.cell->tag;
        Box &column = columns.try_emplace(tag.cell, piece.box()).first->second;
        column = column.united(piece.box());
        table.box = table.box.united(piece.box());
        if (++sizes[{tag.row, tag.cell}] > mostPiecesInCell)
            return std::nullopt;
    }
    const auto overlap = [](const auto &one, const auto &next) {
        return next.second.left < one.second.right;
    };
    if (columns.size() < 2 || sizes.begin()->first.first == sizes.rbegin()->first.first
        || std::ranges::adjacent_find(columns, overlap) != columns.end())
        return std::nullopt;
    for (Piece &piece : pieces) {
        piece.row = piece.cell->tag.row;
        piece.column = static_cast<int>(std::distance(columns.begin(), columns.find(piece.cell->tag.cell)));
    }
    for (const auto &[number, column] : columns)
        table.columnStarts.push_back(column.left);
    table.pieces = std::move(pieces);
    return table;
}

void findTaggedTables(Page &page)
{
    std::map<int, Pieces> byTable;
    for (const Piece &piece : piecesOn(page)) {
        if (piece.cell->tag.cell > 0)
            byTable[piece.cell->tag.table].push_back(piece);
    }
    std::vector<FoundTable> tables;
    for (auto &[number, pieces] : byTable) {
        if (std::optional<FoundTable> table = taggedTableOf(std::move(pieces)))
            tables.push_back(*std::move(table));
    }
    takeTables(page, tables);
}

} // namespace

void findRuledTables(Page &page, const Page *before)
{
    findLatticeTables(page, before);
    findTaggedTables(page);
}

} // namespace cw::pdf

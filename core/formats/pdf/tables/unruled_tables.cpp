#include "core/base/text.h"
#include "core/formats/pdf/line_roles.h"
#include "core/formats/pdf/tables/pieces.h"
#include "core/formats/pdf/tables/ruling.h"
#include "core/formats/pdf/tables/tables.h"

#include <map>
#include <set>
#include <unordered_set>

namespace cw::pdf {
namespace {

constexpr double proseWidth = 15; ///< In ems.

bool isProse(const Piece &piece)
{
    return piece.box().width() > proseWidth * piece.size();
}

bool isWordy(const Piece &piece)
{
    return piece.cell->words.size() > 3 || isProse(piece);
}

/// A bullet, or the number of an item, a section or an equation.
bool isLabel(const Piece &piece)
{
    const QString opening = piece.cell->text + u" Xx"_s;
    return itemLabelOf(opening).size() == piece.cell->text.size()
           || piece.cell->words.front().style.emphases.testFlag(Emphasis::Raised)
           || (piece.cell->text.size() == 1 && !piece.cell->text.front().isDigit());
}

Pieces piecesOf(std::span<const Tier> tiers)
{
    Pieces pieces;
    for (const Tier &tier : tiers)
        pieces.insert(pieces.end(), tier.pieces.begin(), tier.pieces.end());
    return pieces;
}

double shareOf(const Pieces &pieces, const auto &isCounted)
{
    return static_cast<double>(std::ranges::count_if(pieces, isCounted))
           / static_cast<double>(std::max<std::size_t>(pieces.size(), 1));
}

/// By their left or right edges, or by their centres.
bool areAligned(const Pieces &column)
{
    const auto agree = [&column](auto edgeOf) {
        std::vector<double> edges;
        for (const Piece &piece : column)
            edges.push_back(std::invoke(edgeOf, piece.box()));
        const double usual = medianOf(std::move(edges));
        return shareOf(column,
                       [&](const Piece &piece) {
                           return std::abs(std::invoke(edgeOf, piece.box()) - usual) < 0.6 * piece.size();
                       })
               > 0.6;
    };
    return agree(&Box::left) || agree(&Box::right) || agree(&Box::centreX);
}

/// A table of contents leads from titles to page numbers that never fall.
bool listsContents(const std::vector<Pieces> &columns)
{
    const Pieces &pages = columns.back();
    const auto number = [](const Piece &piece) { return piece.cell->text.toInt(); };
    Pieces numbered;
    std::ranges::copy_if(pages, std::back_inserter(numbered),
                         [](const Piece &piece) { return isPageNumber(piece.cell->text); });
    return shareOf(pages, [](const Piece &piece) { return isContentsEntry(piece.cell->text); }) > 0.5
           || (columns.size() <= 3 && numbered.size() * 10 >= pages.size() * 9 && numbered.size() > 3
               && std::ranges::is_sorted(numbered, {}, number)
               && shareOf(columns.end()[-2], [](const Piece &piece) { return isQuantity(piece.cell->text); })
                      < 0.3);
}

/// Some tiers, and the rules that may lie between them.
class Candidate
{
public:
    Candidate(std::vector<Tier> tiers, std::vector<double> rules)
        : m_tiers(std::move(tiers))
        , m_rules(std::move(rules))
        , m_columns(columnsOf(m_tiers))
        , m_byColumn(m_columns.size())
    {
        for (Tier &tier : m_tiers) {
            for (Piece &piece : tier.pieces) {
                piece.column = columnAt(piece.box(), m_columns);
                m_byColumn[piece.column].push_back(piece);
            }
        }
        m_tiers = withQuantitiesUnstacked(std::move(m_tiers));
    }

    std::optional<FoundTable> table(const Page &page)
    {
        if (m_columns.size() < 2)
            return std::nullopt;
        FoundTable found{m_tiers.front().box};
        for (const Tier &tier : m_tiers)
            found.box = found.box.united(tier.box);
        found.hasRuleBelowHeaderAlone = assignRows();
        found.pieces = piecesOf(m_tiers);
        std::ranges::transform(m_columns, std::back_inserter(found.columnStarts), &Box::left);
        return isSomethingElse(found, page) || !isRegular(found.pieces) ? std::nullopt
                                                                        : std::optional(std::move(found));
    }

private:
    std::vector<std::span<Tier>> strips()
    {
        std::vector<std::span<Tier>> strips;
        const auto isRuled = [this](const Tier &tier, const Tier &next) {
            const auto rule = std::ranges::upper_bound(m_rules, tier.box.centreY());
            return rule != m_rules.end() && *rule < next.box.centreY();
        };
        for (auto begin = m_tiers.begin(); begin != m_tiers.end();) {
            auto end = std::adjacent_find(begin, m_tiers.end(), isRuled);
            end += end == m_tiers.end() ? 0 : 1;
            strips.emplace_back(std::exchange(begin, end), end);
        }
        return strips;
    }

    bool namesGroupsOfColumns(const Tier &tier) const
    {
        return (&tier == m_tiers.data() && tier.pieces.size() * 3 <= m_columns.size() && m_columns.size() > 5)
               || std::ranges::any_of(
                   tier.pieces, [this](const Piece &piece) { return spansColumns(piece.box(), m_columns); });
    }

    /// Says whether the header is ruled off and the other rows are not.
    bool assignRows()
    {
        const std::vector<std::span<Tier>> all = strips();
        const bool rulesEachRow = all.size() > (shareOf(m_byColumn.back(), isProse) > 0.3 ? 2 : 3);
        int row = 0;
        for (const std::span<Tier> strip : all) {
            const bool isHeader = row == 0 && all.size() > 1 && strip.size() <= 4;
            if (areRowsOfQuantities(strip) || (!rulesEachRow && !isHeader)) {
                row = divideIntoRows(strip, row);
                continue;
            }
            for (Tier &tier : strip) {
                std::ranges::for_each(tier.pieces, [row](Piece &piece) { piece.row = row; });
                row += isHeader && namesGroupsOfColumns(tier) ? 1 : 0;
            }
            ++row;
        }
        return all.size() > 1 && !rulesEachRow && all.front().size() <= 4;
    }

    /// Columns of text, a list, contents, a formula, code, or the labels of a figure.
    bool isSomethingElse(const FoundTable &found, const Page &page) const
    {
        const auto isRunningText = [](const Pieces &column) { return shareOf(column, isWordy) > 0.6; };
        const auto isOfLabels = [](const Pieces &column) {
            return column.size() < 2 || shareOf(column, isLabel) > 0.7;
        };
        const auto isFormula = [](const Piece &piece) {
            return std::ranges::any_of(piece.cell->words,
                                       [](const Word &word) { return word.style.isFormula; });
        };
        const auto isInFigure = [&page, &found](const Piece &piece) {
            return std::ranges::any_of(page.figures, [&](const Box &figure) {
                return figure.holdsCentreOf(piece.box()) && !figure.holds(found.box);
            });
        };
        if (listsContents(m_byColumn)
            || std::ssize(m_columns) - std::ranges::count_if(m_byColumn, isOfLabels)
                   < (m_columns.size() > 3 ? 1 : 2))
            return true;
        const auto isNumber = [](const Piece &piece) {
            return isPageNumber(piece.cell->text) || sectionDepthOf(piece.cell->text + u" Xx"_s) > 0;
        };
        if (m_rules.empty() && m_columns.size() == 2 && shareOf(m_byColumn.front(), isNumber) > 0.9
            && shareOf(m_byColumn.back(), isProse) > 0.3)
            return true;
        if (m_rules.size() > 3)
            return shareOf(found.pieces, isInFigure) > 0.5;
        return std::ranges::all_of(m_byColumn, isRunningText) || shareOf(found.pieces, isInFigure) > 0.3
               || (m_rules.empty()
                   && (shareOf(found.pieces, isProse) > 0.5 || shareOf(found.pieces, isFormula) > 0.4
                       || shareOf(found.pieces, [](const Piece &piece) {
                              return piece.cell->type.isFixedPitch;
                          }) > 0.9));
    }

    bool isRegular(const Pieces &pieces) const
    {
        std::map<int, std::set<int>> rows;
        for (const Piece &piece : pieces)
            rows[piece.row].insert(piece.column);
        std::size_t filled = 0;
        std::size_t fullRows = 0;
        for (const auto &[row, cells] : rows) {
            filled += cells.size();
            fullRows += cells.size() > 1 ? 1 : 0;
        }
        const std::size_t fewestRows = m_rules.empty() ? 3 : 2;
        return fullRows >= fewestRows && fullRows * 10 >= rows.size() * 6
               && filled * 10 >= rows.size() * m_columns.size()
                                     * (m_rules.empty() && (fullRows < 5 || m_columns.size() < 3) ? 7 : 5)
               && std::ranges::count_if(m_byColumn, areAligned) * 3 >= std::ssize(m_columns) * 2;
    }

    std::vector<Tier> m_tiers;
    std::vector<double> m_rules;
    std::vector<Box> m_columns;
    std::vector<Pieces> m_byColumn;
};

/// Takes in the tiers above or below some others for as long as they keep to their columns.
class Growth
{
public:
    Growth(const Pieces &pieces, std::vector<Tier> &tiers)
        : m_pieces(pieces)
        , m_tiers(tiers)
        , m_columns(columnsOf(tiers))
    {}

    /// Beyond a rule, only a whole row is taken.
    void grow(bool goesUp, bool isBeyondRule)
    {
        std::vector<Tier> waiting;
        Box last = goesUp ? m_tiers.front().box : m_tiers.back().box;
        while (std::optional<Tier> tier = nextTier(last, goesUp)) {
            const double gap = -last.sharedHeight(tier->box) / tier->pieces.front().size();
            const std::vector<Box> stretches = tier->stretches();
            const auto spanning = std::ranges::count_if(
                stretches, [this](const Box &box) { return spansColumns(box, m_columns); });
            const bool isRow = stretches.size() > 1 && spanning * 2 < std::ssize(stretches);
            if (isCaption(tier->pieces.front().cell->text)
                || (!isRow && (spanning > 0 || gap > 1.5 || isBeyondRule)))
                break;
            const bool runsOn = !goesUp && waiting.empty() && gap < 0.85
                                && (columnAt(stretches.front(), m_columns) > 0
                                    || startsInLowerCase(tier->pieces.front().cell->text));
            last = tier->box;
            waiting.push_back(*std::move(tier));
            if (isRow || runsOn)
                accept(std::exchange(waiting, {}), goesUp);
            else if (waiting.size() > 2)
                break;
        }
    }

private:
    std::optional<Tier> nextTier(const Box &last, bool goesUp) const
    {
        const double em = m_tiers.front().pieces.front().size();
        const Box across{m_columns.front().left - em, 0, m_columns.back().right + em, 0};
        constexpr double endless = 1e5;
        Pieces near = piecesIn(m_pieces, goesUp ? Box{-endless, last.top - 6 * em, endless, last.top}
                                                : Box{-endless, last.bottom, endless, last.bottom + 6 * em});
        std::erase_if(near, [&across](const Piece &piece) {
            return piece.line->isSideways() || piece.line->box.sharedWidth(across) <= 0;
        });
        const std::vector<Tier> tiers = tiersOf(near);
        if (tiers.empty())
            return std::nullopt;
        const Tier &nearest = goesUp ? tiers.back() : tiers.front();
        return -last.sharedHeight(nearest.box) < 2.5 * em ? std::optional(nearest) : std::nullopt;
    }

    void accept(std::vector<Tier> tiers, bool goesUp)
    {
        constexpr std::size_t tiersThatShowColumns = 12;
        for (Tier &tier : tiers)
            m_tiers.insert(goesUp ? m_tiers.begin() : m_tiers.end(), std::move(tier));
        if (m_tiers.size() < tiersThatShowColumns)
            m_columns = columnsOf(m_tiers);
    }

    const Pieces &m_pieces;
    std::vector<Tier> &m_tiers;
    std::vector<Box> m_columns;
};

/// Level rules of one length, from the top down.
std::vector<std::vector<Rule>> bandsOf(const Page &page)
{
    constexpr double shortest = 60;
    std::vector<std::vector<Rule>> bands;
    constexpr double widestBreak = 15;
    std::vector<Rule> rules;
    for (const Rule &rule : rulingOf(page).levels) {
        if (rules.empty() || rules.back().position != rule.position
            || rule.begin - rules.back().end > widestBreak)
            rules.push_back(rule);
        rules.back().end = rule.end;
    }
    for (const Rule &rule : rules) {
        if (rule.end - rule.begin < shortest)
            continue;
        const auto band = std::ranges::find_if(bands, [&rule](const std::vector<Rule> &each) {
            return std::abs(each.front().begin - rule.begin) + std::abs(each.front().end - rule.end)
                   < 3 * ruleTolerance;
        });
        (band == bands.end() ? bands.emplace_back() : *band).push_back(rule);
    }
    return bands;
}

/// Whether what stands between two rules can belong to a table.
bool isTabular(const std::vector<Tier> &tiers, const Box &strip)
{
    constexpr double tallestEmpty = 25;
    if (tiers.empty())
        return strip.height() < tallestEmpty;
    const auto isWide = [&strip](const Piece &piece) { return piece.box().width() > 0.8 * strip.width(); };
    const auto juts = [&strip](const Piece &piece) { return !strip.grown(piece.size()).holds(piece.box()); };
    const Pieces pieces = piecesOf(tiers);
    const auto divided =
        std::ranges::count_if(tiers, [](const Tier &tier) { return tier.stretches().size() > 1; });
    const double room = strip.height() - (tiers.back().box.bottom - tiers.front().box.top);
    return std::ranges::none_of(pieces, [](const Piece &piece) { return isCaption(piece.cell->text); })
           && std::ranges::none_of(pieces, juts) && std::ranges::none_of(pieces, isWide)
           && (tiers.size() < 12 || shareOf(pieces, isWordy) < 0.7) && (divided > 0 || tiers.size() == 1)
           && room < 8 * pieces.front().size();
}

class UnruledTables
{
public:
    explicit UnruledTables(Page &page)
        : m_page(page)
        , m_pieces(piecesOn(page))
    {}

    void findInBand(std::span<const Rule> band)
    {
        std::vector<Tier> tiers;
        std::vector<double> rules{band.front().position};
        for (std::size_t index = 1; index <= band.size(); ++index) {
            const bool isPastEnd = index == band.size();
            const Box strip{band.front().begin, band[index - 1].position, band.front().end,
                            band[isPastEnd ? index - 1 : index].position};
            const std::vector<Tier> within = tiersOf(piecesIn(m_pieces, strip));
            if (!isPastEnd && isTabular(within, strip))
                tiers.insert(tiers.end(), within.begin(), within.end());
            else
                tryTiers(std::exchange(tiers, {}), std::exchange(rules, {}));
            rules.push_back(strip.bottom);
        }
    }

    void findByAlignment()
    {
        std::unordered_set<const Cell *> tried;
        for (const Piece &piece : Pieces(m_pieces)) {
            if (piece.line->cells.size() < 2 || piece.line->isSideways() || tried.contains(piece.cell))
                continue;
            Tier seed{piece.line->box};
            for (const Cell &cell : piece.line->cells)
                seed.pieces.push_back({&cell, piece.line});
            for (const Piece &each : tryTiers({seed}, {}))
                tried.insert(each.cell);
        }
    }

    void take() { takeTables(m_page, m_tables); }

private:
    /// Returns all that was looked at.
    Pieces tryTiers(std::vector<Tier> tiers, std::vector<double> rules)
    {
        if (columnsOf(tiers).size() < 2)
            return piecesOf(tiers);
        Growth growth(m_pieces, tiers);
        // Some tables have rules only round their header.
        growth.grow(false, !rules.empty() && tiers.size() > 2);
        growth.grow(true, !rules.empty());
        Pieces seen = piecesOf(tiers);
        std::optional<FoundTable> table = Candidate(std::move(tiers), std::move(rules)).table(m_page);
        if (table && std::ranges::none_of(m_tables, [&table](const FoundTable &other) {
                return other.box.overlaps(table->box);
            })) {
            std::erase_if(m_pieces,
                          [&table](const Piece &piece) { return table->box.holdsCentreOf(piece.box()); });
            m_tables.push_back(*std::move(table));
        }
        return seen;
    }

    Page &m_page;
    Pieces m_pieces;
    std::vector<FoundTable> m_tables;
};

} // namespace

void findBandedTables(Page &page)
{
    std::vector<std::vector<Rule>> bands = bandsOf(page);
    std::erase_if(bands, [](const std::vector<Rule> &band) { return band.size() < 2; });
    if (bands.empty())
        return;
    std::ranges::stable_sort(
        bands, {}, [](const std::vector<Rule> &band) { return band.front().begin - band.front().end; });
    UnruledTables tables(page);
    for (const std::vector<Rule> &band : bands)
        tables.findInBand(band);
    tables.take();
}

void findAlignedTables(Page &page)
{
    UnruledTables tables(page);
    tables.findByAlignment();
    tables.take();
}

} // namespace cw::pdf

#include "core/formats/writers/print_table.h"

#include "core/formats/writers/print_text.h"

#include <deque>
#include <numeric>

namespace cw {
namespace {

/// Between the words and the middle of the border.
constexpr double cellPadding = 4.5;

/// A column is not kept wide for a longer one, such as an address.
constexpr double widestWholeWord = 100;

/// Both with the padding.
struct ColumnNeeds
{
    double least = 0; ///< For its longest word.
    double most = 0;  ///< For its longest cell on one line.
};

/// Each column gets its least, even if that comes to more than there is, and they share the rest alike.
std::vector<double> columnWidthsFor(const std::vector<ColumnNeeds> &columns, double available)
{
    std::vector<double> widths(columns.size());
    const auto totalWith = [&](double share) {
        std::ranges::transform(columns, widths.begin(), [share](const ColumnNeeds &column) {
            return std::min(column.most, column.least + share);
        });
        return std::reduce(widths.begin(), widths.end());
    };
    double share = 0;
    for (int step = 1024; step > 0; step /= 2) {
        if (totalWith(share + step) <= available)
            share += step;
    }
    totalWith(share);
    return widths;
}

/// Lengths are the table's own, before it is scaled to the page.
class TablePrinter
{
public:
    TablePrinter(const RichNode &table, double indent, PrintPages &pages)
        : m_rows(table.children)
        , m_pages(pages)
        , m_isRightToLeft(table.isRightToLeft())
    {
        const double available = pages.area().width() - indent;
        m_widths = columnWidthsFor(measure(available), available);
        m_width = std::reduce(m_widths.begin(), m_widths.end());
        m_scale = std::min(1.0, available / m_width);
        m_left = m_isRightToLeft ? pages.area().right() - indent - m_width * m_scale
                                 : pages.area().left() + indent;
    }

    void print()
    {
        const Row header = rowAt(0);
        const double firstRow = m_rows.size() > 1 ? leastRoomFor(rowAt(1)) : 0;
        if (leastRoomFor(header) + firstRow > room())
            m_pages.turn();
        printRow(header, true);
        if (staysWhole(header))
            m_repeatedHeader = header;
        for (std::size_t index = 1; index < m_rows.size(); ++index)
            printRow(rowAt(index), false);
    }

private:
    /// The lines that each cell has yet to print.
    using Row = std::vector<std::deque<PrintLine>>;

    double room() const { return m_pages.room() / m_scale; }

    PrintText textAt(std::size_t row, std::size_t column) const
    {
        QTextCharFormat format;
        if (row == 0)
            format.setFontWeight(QFont::Bold);
        return {m_rows[row].children[column], m_pages.font(), format};
    }

    std::vector<ColumnNeeds> measure(double available) const
    {
        const auto padded = [](double words) { return std::floor(words) + 1 + 2 * cellPadding; };
        std::vector<ColumnNeeds> columns(m_rows.front().children.size());
        for (std::size_t row = 0; row < m_rows.size(); ++row) {
            for (std::size_t column = 0; column < std::min(columns.size(), m_rows[row].children.size());
                 ++column) {
                ColumnNeeds &needs = columns[column];
                int lines = 0;
                PrintText text = textAt(row, column);
                text.keepWordsWhole();
                text.forEachLine(available, [&](const PrintLine &line) {
                    needs.least =
                        std::max(needs.least, padded(std::min(line.layout->minimumWidth(), widestWholeWord)));
                    needs.most =
                        std::max(needs.most, ++lines > 1 ? available : padded(line.line.naturalTextWidth()));
                });
            }
        }
        return columns;
    }

    Row rowAt(std::size_t index) const
    {
        Row row(m_widths.size());
        for (std::size_t column = 0; column < std::min(row.size(), m_rows[index].children.size()); ++column) {
            textAt(index, column).forEachLine(m_widths[column] - 2 * cellPadding, [&](PrintLine line) {
                row[column].push_back(std::move(line));
            });
        }
        return row;
    }

    /// Of the lines that fit in that much, which are at least one of each cell.
    static double heightWithin(const Row &row, double most)
    {
        double tallest = 0;
        for (const std::deque<PrintLine> &cell : row) {
            double height = 0;
            for (const PrintLine &line : cell) {
                if (height > 0 && height + line.height() + 2 * cellPadding > most)
                    break;
                height += line.height();
            }
            tallest = std::max(tallest, height);
        }
        return tallest + 2 * cellPadding;
    }

    static double heightOf(const Row &row) { return heightWithin(row, std::numeric_limits<double>::max()); }

    /// A taller row is divided between pages, since it could leave much of one blank.
    bool staysWhole(const Row &row) const { return heightOf(row) * m_scale <= m_pages.area().height() / 4; }

    double leastRoomFor(const Row &row) const
    {
        return staysWhole(row) ? heightOf(row) : heightWithin(row, 0);
    }

    void printRow(Row row, bool isHeader)
    {
        if (leastRoomFor(row) > room())
            turnPage();
        while (!printWhatFits(row, isHeader))
            turnPage();
    }

    void turnPage()
    {
        m_pages.turn();
        if (Row header = m_repeatedHeader; !header.empty())
            printWhatFits(header, true);
    }

    /// Whether that was all of it.
    bool printWhatFits(Row &row, bool isHeader)
    {
        const double height = heightWithin(row, room());
        QPainter &painter = m_pages.painter();
        painter.save();
        painter.translate(m_left, m_pages.top());
        painter.scale(m_scale, m_scale);
        if (isHeader)
            painter.fillRect(QRectF(0, 0, m_width, height), printShade);
        QList<QRectF> borders;
        double before = 0;
        for (std::size_t column = 0; column < row.size(); before += m_widths[column++]) {
            const double left = m_isRightToLeft ? m_width - before - m_widths[column] : before;
            borders.emplace_back(left, 0, m_widths[column], height);
            std::deque<PrintLine> &cell = row[column];
            for (double top = cellPadding;
                 !cell.empty() && top + cell.front().height() + cellPadding <= height; cell.pop_front()) {
                cell.front().draw(painter, {left + cellPadding, top});
                top += cell.front().height();
            }
        }
        painter.setPen(Qt::gray);
        painter.drawRects(borders);
        painter.restore();
        m_pages.advance(height * m_scale);
        return std::ranges::all_of(row, [](const std::deque<PrintLine> &cell) { return cell.empty(); });
    }

    const std::vector<RichNode> &m_rows;
    PrintPages &m_pages;
    bool m_isRightToLeft;
    std::vector<double> m_widths;
    double m_width = 0;
    double m_scale = 1;
    double m_left = 0; ///< On the page.
    Row m_repeatedHeader;
};

} // namespace

void printTable(const RichNode &table, double indent, PrintPages &pages)
{
    pages.leaveGap(printSpacing);
    TablePrinter(table, indent, pages).print();
    pages.leaveGap(printSpacing);
}

} // namespace cw

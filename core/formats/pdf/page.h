#pragma once

// What the steps of reading a PDF hand to each other. Lengths are in points from the top left corner of a
// page that has been turned and mirrored so that its text runs from left to right.

#include <QString>

#include <algorithm>
#include <vector>

namespace cw::pdf {

struct Box
{
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    double width() const { return right - left; }
    double height() const { return bottom - top; }

    // Negative by the distance, if they are apart.
    double sharedWidth(const Box &other) const
    {
        return std::min(right, other.right) - std::max(left, other.left);
    }
    double sharedHeight(const Box &other) const
    {
        return std::min(bottom, other.bottom) - std::max(top, other.top);
    }

    Box united(const Box &other) const
    {
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }
};

/// A part of a line between wide gaps.
struct Cell
{
    QString text;
    Box box;                ///< Round the ink.
    bool isGuessed = false; ///< Its last word may belong to the next cell, or the other way round.
};

struct Line
{
    std::vector<Cell> cells; ///< Never empty.
    QString text;            ///< Of all cells.
    Box box;
    double size = 0; ///< Of the type, as far as the ink tells it.
    double baseline = 0;
    bool isSideways = false;
    bool isFurniture = false; ///< A running header or footer, a page number, or a stamp in the margin.

    bool hasGuessedCells() const { return std::ranges::any_of(cells, &Cell::isGuessed); }
};

struct Page
{
    double width = 0;
    double height = 0;
    std::vector<Line> lines;
};

Line lineOf(std::vector<Cell> cells);

/// About how wide a character or a text is in a usual typeface, in ems.
double emsOf(QChar character);
double emsOf(QStringView text);

/// Whether a gap between cells runs on from one line to the other.
bool shareAGap(const Line &line, const Line &other);

/// The size of most of the text.
double bodySizeOf(const std::vector<Page> &pages);

/// Zero if there are none.
double medianOf(std::vector<double> values);

} // namespace cw::pdf

#pragma once

#include <QPainter>

class QPdfWriter;

namespace cw {

/// Lengths in print are in pixels at this many to the inch, as in CSS.
inline constexpr int printResolution = 96;
inline constexpr double printSpacing = 9;
inline constexpr QColor printShade(242, 242, 242);

/// The pages of a PDF, which are filled from top to bottom and never gone back to.
class PrintPages
{
public:
    PrintPages(QPdfWriter &writer, const QFont &font);

    QPainter &painter() { return m_painter; }

    /// At the resolution of the pages.
    const QFont &font() const { return m_font; }

    /// Within the margins.
    const QRectF &area() const { return m_area; }

    /// Where the next thing goes.
    double top() const { return m_area.top() + (m_used > 0 ? m_used + m_gap : 0); }
    double room() const { return m_area.bottom() - top(); }

    /// Of gaps that meet, the widest counts, and none does at the top of a page.
    void leaveGap(double height) { m_gap = std::max(m_gap, height); }
    void advance(double height);

    /// Starts a new page, unless this one is empty.
    void turn();
    void finish();

private:
    void printNumber();

    QPdfWriter &m_writer;
    QPainter m_painter;
    QFont m_font;
    QRectF m_area;
    double m_used = 0;
    double m_gap = 0;
    int m_number = 1;
};

} // namespace cw

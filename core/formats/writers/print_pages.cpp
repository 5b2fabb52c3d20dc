#include "core/formats/writers/print_pages.h"

#include <QPdfWriter>

namespace cw {
namespace {

constexpr double printMargin = 0.9 * printResolution;

} // namespace

PrintPages::PrintPages(QPdfWriter &writer, const QFont &font)
    : m_writer(writer)
    , m_painter(&writer)
    , m_font(font, &writer)
    , m_area(printMargin, printMargin, writer.width() - 2 * printMargin, writer.height() - 2 * printMargin)
{}

void PrintPages::advance(double height)
{
    m_used = top() - m_area.top() + height;
    m_gap = 0;
}

void PrintPages::turn()
{
    if (m_used <= 0)
        return;
    printNumber();
    m_writer.newPage();
    ++m_number;
    m_used = 0;
}

void PrintPages::finish()
{
    printNumber();
    m_painter.end();
}

void PrintPages::printNumber()
{
    m_painter.setFont(m_font);
    m_painter.drawText(QRectF(m_area.bottomLeft(), QSizeF(m_area.width(), printMargin)), Qt::AlignCenter,
                       QString::number(m_number));
}

} // namespace cw

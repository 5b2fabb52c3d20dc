#include "ui/chunks/minimap.h"

#include "core/base/text.h"
#include "ui/chunks/document_view.h"
#include "ui/kit/painting.h"

#include <QMouseEvent>
#include <QPainter>

namespace cw::ui {

Minimap::Minimap(DocumentView &view, QWidget *parent)
    : QWidget(parent)
    , m_view(view)
{
    setFixedWidth(space::huge);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Map of the chunks"));
    setToolTip(tr("The whole document. A wedge marks a forced cut."));
    view.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&view, &DocumentView::scrolled, this, qOverload<>(&QWidget::update));
}

void Minimap::paintEvent(QPaintEvent * /*event*/)
{
    const CutDocument &cuts = m_view.cuts();
    if (!cuts)
        return;
    QPainter painter(this);
    const double scale = (height() - 2.0 * space::tiny) / static_cast<double>(cuts.document().text.size());
    const auto yOf = [scale](ByteOffset offset) {
        return space::tiny + qRound(static_cast<double>(offset) * scale);
    };
    const auto stripe = [this](int top, int bottom) { return QRect(5, top, width() - 10, bottom - top); };

    // Where chunks are thinner than a stripe, one stripe stands for several.
    int top = yOf(0);
    for (const Chunk &chunk : cuts.chunks()) {
        if (const int bottom = yOf(chunk.range.end);
            bottom - top >= space::tiny || &chunk == &cuts.chunks().back())
            painter.fillRect(stripe(std::exchange(top, bottom), bottom - 1), wash(Ink::Accent, 3));
    }
    const int shownTop = std::min(yOf(m_view.topOffset()), height() - space::small);
    paintBox(painter, stripe(shownTop, std::max(shownTop + space::tiny, yOf(m_view.bottomOffset()))),
             fill(Ink::Accent), {}, 2);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill(Ink::Warning));
    int lastWedge = -space::large;
    for (const Chunk &chunk : cuts.chunks()) {
        if (const int y = yOf(chunk.range.end); isForced(chunk.endsAt) && y - lastWedge >= space::tiny) {
            painter.drawPolygon(QPolygon({QPoint(1, y - 4), QPoint(width() / 2, y), QPoint(1, y + 4)}));
            lastWedge = y;
        }
    }
}

void Minimap::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_view.cuts())
        return;
    const std::string &text = m_view.cuts().document().text;
    const double share =
        std::clamp((event->position().y() - space::tiny) / (height() - 2 * space::tiny), 0.0, 1.0);
    m_view.scrollToOffset(
        codePointStart(text, static_cast<ByteOffset>(share * static_cast<double>(text.size() - 1))));
}

} // namespace cw::ui

#include "ui/chunks/page_view.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "ui/kit/painting.h"

#include <QAction>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <set>

namespace cw::ui {
namespace {

int captionHeight()
{
    return lineHeight(Type::Small) + space::small;
}

/// The paper is white in either theme, so its marks let it show through.
QColor tinted(Ink ink, float opacity)
{
    QColor tint = fill(ink);
    tint.setAlphaF(opacity);
    return tint;
}

void paintTag(QPainter &painter, QPointF corner, const QString &text, const QColor &tint)
{
    const QRectF tag(corner,
                     QSizeF(textWidth(text, Type::Caption) + space::small, lineHeight(Type::Caption)));
    paintBox(painter, tag, tint, {}, 3);
    painter.setFont(typeface(Type::Caption));
    painter.setPen(onFill());
    painter.drawText(tag, Qt::AlignCenter, text);
}

void paintOutline(QPainter &painter, const QRectF &box, const QString &label, const QColor &tint)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(tint, 1.5, Qt::DashLine));
    painter.drawRect(box);
    paintTag(painter,
             box.topRight()
                 - QPointF(textWidth(label, Type::Caption) + space::small, lineHeight(Type::Caption)),
             label, tint);
}

} // namespace

PageView::PageView(QWidget *parent)
    : QAbstractScrollArea(parent)
{
    setObjectName("pages");
    setAccessibleName(tr("The pages and their chunks"));
    setFrameShape(QFrame::NoFrame);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::Window);
    verticalScrollBar()->setSingleStep(space::huge);
    for (const auto &[text, key, steps] : {std::tuple(tr("Zoom in"), QKeySequence::ZoomIn, 1),
                                           std::tuple(tr("Zoom out"), QKeySequence::ZoomOut, -1)})
        addAction(text, key, this, std::bind_front(&PageView::zoom, this, steps));
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &PageView::drawNextPicture);
}

void PageView::setCuts(CutDocument cuts)
{
    const bool isSameDocument = cuts && m_cuts && &cuts.document() == &m_cuts.document();
    if (cuts.preview != m_cuts.preview || !isSameDocument)
        m_areas.clear();
    m_cuts = std::move(cuts);
    viewport()->update();
    if (isSameDocument)
        return;
    m_mapping.cancel();
    m_drawing.cancel();
    m_map.reset();
    m_fault.clear();
    m_pictures.clear();
    m_passage = {};
    layOut();
    if (m_cuts)
        m_mapping.start(
            this,
            [document = m_cuts.chunker().document()](const std::stop_token &) {
                return PageMap::of(document);
            },
            std::bind_front(&PageView::takeMap, this));
}

void PageView::takeMap(Result<PageMap> map)
{
    if (map)
        m_map = std::make_shared<const PageMap>(*std::move(map));
    else
        m_fault = map.error().message;
    layOut();
    revealPassage();
}

void PageView::setCurrentChunk(int chunk)
{
    m_currentChunk = chunk;
    viewport()->update();
}

void PageView::showPassage(ByteRange passage)
{
    m_passage = passage;
    m_isPassageDue = true;
    revealPassage();
}

void PageView::revealPassage()
{
    viewport()->update();
    if (!m_map || !std::exchange(m_isPassageDue, false))
        return;
    if (const std::optional<Placement> line = m_map->lineAt(m_passage.begin)) {
        const QRect box = rectangleOf(line->box, line->page).toRect();
        if (box.top() < 0 || box.bottom() > viewport()->height() * 3 / 4)
            verticalScrollBar()->setValue(verticalScrollBar()->value() + box.top()
                                          - viewport()->height() / 4);
    }
}

std::vector<QRectF> PageView::litLines() const
{
    std::vector<QRectF> lines;
    for (int page = pageAt(0); m_map && page <= pageAt(viewport()->height()); ++page) {
        for (const Placement &line : m_map->linesOf(m_passage, page))
            lines.push_back(rectangleOf(line.box.grown(1), page));
    }
    return lines;
}

void PageView::layOut()
{
    constexpr int widestPage = 1100;
    constexpr double tallestShape = 20;
    QScrollBar &bar = *verticalScrollBar();
    const double place = m_tops.empty() ? 0 : static_cast<double>(bar.value()) / m_tops.back();
    const int width = qRound(m_zoom * std::clamp(viewport()->width() - 2 * space::large, 100, widestPage));
    m_pageWidth = width;
    m_tops = {captionHeight()};
    for (int page = 0; m_map && page < m_map->pageCount(); ++page) {
        const QSizeF size = m_map->sizeOf(page);
        m_tops.push_back(m_tops.back() + qRound(width * std::min(size.height() / size.width(), tallestShape))
                         + captionHeight());
    }
    bar.setPageStep(viewport()->height());
    bar.setRange(0, std::max(m_tops.back() - viewport()->height(), 0));
    bar.setValue(qRound(place * m_tops.back()));
    drawNextPicture();
}

/// One at a time, so that none waits in a queue while the user scrolls past it.
void PageView::drawNextPicture()
{
    if (!m_map || m_drawing.isRunning())
        return;
    const int first = pageAt(0);
    const int last = std::min(pageAt(viewport()->height()) + 1, m_map->pageCount() - 1);
    m_pictures.removeIf(
        [=](QMap<int, QImage>::iterator entry) { return entry.key() < first - 1 || entry.key() > last; });
    m_areas.removeIf([=](decltype(m_areas)::iterator entry) {
        return entry.key().first < first || entry.key().first > last;
    });
    int page = first;
    while (page <= last && m_pictures.contains(page) && m_drawnWidths.value(page) == m_pageWidth)
        ++page;
    if (page > last)
        return;
    m_drawing.start(
        this,
        [map = m_map, page, width = qRound(m_pageWidth * devicePixelRatioF())](const std::stop_token &) {
            return map->pictureOf(page, width);
        },
        [this, page, width = m_pageWidth](const QImage &picture) {
            m_pictures.insert(page, picture);
            m_drawnWidths.insert(page, width);
            viewport()->update();
            drawNextPicture();
        });
}

int PageView::pageAt(int y) const
{
    const auto after =
        std::ranges::upper_bound(m_tops, y + verticalScrollBar()->value() + captionHeight()) - m_tops.begin();
    return std::max(static_cast<int>(std::min(after - 1, std::ssize(m_tops) - 2)), 0);
}

QRect PageView::rectangleOf(int page) const
{
    return {(viewport()->width() - m_pageWidth) / 2, m_tops[page] - verticalScrollBar()->value(), m_pageWidth,
            m_tops[page + 1] - m_tops[page] - captionHeight()};
}

QRectF PageView::rectangleOf(const cw::Box &box, int page) const
{
    const QRectF paper = rectangleOf(page);
    const double across = paper.width() / m_map->sizeOf(page).width();
    const double down = paper.height() / m_map->sizeOf(page).height();
    return {paper.left() + box.left * across, paper.top() + box.top * down, box.width() * across,
            box.height() * down};
}

void PageView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (!m_map) {
        paintText(painter, viewport()->rect(), m_fault, Type::Body, Ink::Danger, Qt::AlignHCenter);
        return;
    }
    for (int page = pageAt(0); page <= pageAt(viewport()->height()); ++page)
        paintPage(painter, page);
    for (const QRectF &line : litLines())
        paintBox(painter, line, highlighter(), {}, 2);
}

void PageView::paintPage(QPainter &painter, int page)
{
    const QRect paper = rectangleOf(page);
    paintText(painter, {paper.left(), paper.top() - captionHeight(), paper.width(), captionHeight()},
              tr("Page %1 of %2").arg(formatNumber(page + 1), formatNumber(m_map->pageCount())), Type::Small,
              Ink::Muted);
    paintBox(painter, paper.adjusted(-1, -1, 1, 1), Qt::white, colour(Surface::Line), 0);
    painter.drawImage(paper, m_pictures.value(page));
    std::set<int> chunks;
    for (const Placement &placement : m_map->placementsOn(page)) {
        for (int chunk = chunkAt(m_cuts.chunks(), placement.range.begin);
             !placement.range.empty() && chunk <= chunkAt(m_cuts.chunks(), placement.range.end); ++chunk)
            chunks.insert(chunk);
    }
    for (const int chunk : chunks)
        paintChunk(painter, page, chunk);
    for (const Placement &placement : m_map->placementsOn(page)) {
        if (placement.kind == Placement::Kind::Table)
            paintOutline(painter, rectangleOf(placement.box.grown(4), page), tr("table"), fill(Ink::Muted));
        else if (placement.kind == Placement::Kind::Removed)
            paintOutline(painter, rectangleOf(placement.box.grown(2), page), tr("removed"),
                         fill(Ink::Danger));
    }
}

void PageView::paintChunk(QPainter &painter, int page, int chunk)
{
    const ByteRange owned = m_cuts.chunks().at(chunk).owned();
    const Ink ink = chunk % 2 == 0 ? Ink::Accent : Ink::Good;
    const std::vector<Placement> lines = m_map->linesOf(owned, page);
    for (const Placement &line : lines)
        painter.fillRect(rectangleOf(line.box, page), tinted(ink, 0.12F));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(fill(ink), chunk == m_currentChunk ? 2 : 1));
    if (!m_areas.contains({page, chunk}))
        m_areas.insert({page, chunk}, m_map->areasOf(owned, page));
    const std::vector<cw::Box> &areas = m_areas[{page, chunk}];
    for (const cw::Box &area : areas)
        painter.drawRoundedRect(rectangleOf(area.grown(2), page), 3, 3);
    if (areas.empty())
        return;
    const QString number = formatNumber(chunk + 1);
    const QPointF corner = rectangleOf(areas.front().grown(2), page).topLeft();
    paintTag(painter, corner - QPointF(textWidth(number, Type::Caption) + space::small + 1, 0), number,
             fill(ink));
}

void PageView::zoom(double steps)
{
    m_zoom = std::clamp(m_zoom + steps / 10, 0.3, 1.0);
    layOut();
    viewport()->update();
}

void PageView::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoom(event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep});
    else
        QAbstractScrollArea::wheelEvent(event);
}

void PageView::resizeEvent(QResizeEvent * /*event*/)
{
    layOut();
}

void PageView::mousePressEvent(QMouseEvent *event)
{
    if (!m_map)
        return;
    const int page = pageAt(event->pos().y());
    const QRectF paper = rectangleOf(page);
    m_passage = {};
    viewport()->update();
    if (const auto offset = m_map->offsetAt(page, (event->position() - paper.topLeft())
                                                      * m_map->sizeOf(page).width() / paper.width()))
        emit placeClicked(*offset);
}

} // namespace cw::ui

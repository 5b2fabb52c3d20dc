#include "ui/chunks/document_view.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "ui/kit/painting.h"

#include <QMouseEvent>
#include <QPainter>

namespace cw::ui {
namespace {

Ink tintOfChunk(int index)
{
    return index % 2 == 0 ? Ink::Accent : Ink::Good;
}

} // namespace

DocumentView::DocumentView(QWidget *parent)
    : TextView(parent)
{
    viewport()->setMouseTracking(true);
}

void DocumentView::setCuts(CutDocument cuts)
{
    const bool isSameDocument = m_cuts && cuts && &m_cuts.document() == &cuts.document();
    const bool hasSameCuts = isSameDocument && m_cuts.chunks() == cuts.chunks();
    const ByteOffset top = isSameDocument && !hasSameCuts ? topOffset() : 0;
    const ByteOffset caretAt = isSameDocument ? caretOffset() : 0;
    m_cuts = std::move(cuts);
    if (hasSameCuts)
        return;
    m_draggedCut.reset();
    m_dropPlace.reset();
    if (!isSameDocument)
        m_matches.clear();
    select(placeOf(caretAt), placeOf(caretAt));
    setSections(m_cuts.chunkCount(), 1, textWidth(tr("%1 tok").arg(u"≈00,000"_s), Type::Small) + space::huge);
    if (top > 0)
        scrollToOffset(top);
}

void DocumentView::setCurrentChunk(int chunk)
{
    m_currentChunk = chunk;
    setAccessibleDescription(
        tr("Chunk %1 of %2").arg(formatNumber(chunk + 1), formatNumber(m_cuts.chunkCount())));
    viewport()->update();
}

void DocumentView::setShowsTokens(bool showsTokens)
{
    m_showsTokens = showsTokens;
    reloadMarks();
}

void DocumentView::setMatches(std::vector<ByteRange> matches)
{
    m_matches = std::move(matches);
    reloadMarks();
}

ByteOffset DocumentView::offsetOf(TextPlace place) const
{
    return place.section < m_cuts.chunkCount() ? m_cuts.chunks().at(place.section).ownedBegin + place.offset
                                               : 0;
}

TextPlace DocumentView::placeOf(ByteOffset offset) const
{
    if (!m_cuts)
        return {};
    const int chunk = chunkAt(m_cuts.chunks(), offset);
    const ByteRange owned = m_cuts.chunks().at(chunk).owned();
    return {chunk, std::clamp(offset, owned.begin, owned.end) - owned.begin};
}

void DocumentView::scrollToOffset(ByteOffset offset)
{
    scrollToTop(placeOf(offset));
}

void DocumentView::showPassage(ByteRange passage)
{
    if (!m_cuts)
        return;
    constexpr std::size_t longestSelected = 2000;
    select(placeOf(passage.size() > longestSelected ? passage.begin : passage.end), placeOf(passage.begin));
    scrollToOffset(passage.begin);
    scrollBy(-height() / 4);
}

void DocumentView::showRange(ByteRange range)
{
    select(placeOf(range.end), placeOf(range.begin));
    reveal(caret());
}

TextSection DocumentView::section(int index) const
{
    return {{m_cuts.chunks().at(index).owned().of(m_cuts.document().text)}, m_cuts.chunker().document()};
}

/// The end of this chunk that the next one repeats.
ByteRange DocumentView::overlapIn(int index) const
{
    if (index + 1 >= m_cuts.chunkCount())
        return {};
    const ByteRange overlap = m_cuts.chunks().at(index + 1).overlap();
    return {std::max(overlap.begin, m_cuts.chunks().at(index).ownedBegin), overlap.end};
}

std::vector<TextMark> DocumentView::marksIn(int index, int /*side*/, ByteRange fragment) const
{
    using Style = TextMark::Style;
    const Document &document = m_cuts.document();
    const ByteOffset base = m_cuts.chunks().at(index).ownedBegin;
    const ByteRange shown{base + fragment.begin, base + fragment.end};
    std::vector<TextMark> marks;
    const auto mark = [&](ByteRange range, Style style, const QColor &shade = {}) {
        if (range.end > shown.begin && range.begin < shown.end)
            marks.push_back({{std::max(range.begin, shown.begin) - base, range.end - base}, style, shade});
    };

    mark(overlapIn(index), Style::Band,
         blend(wash(tintOfChunk(index), 2), wash(tintOfChunk(index + 1), 3), 0.6F));
    const auto endOfTitle = [](const Heading &heading) { return heading.title.end; };
    for (auto heading = std::ranges::upper_bound(document.outline, shown.begin, {}, endOfTitle);
         heading != document.outline.end() && heading->begin < shown.end; ++heading)
        mark({heading->begin, heading->title.end}, Style::Heading);
    if (m_showsTokens) {
        const auto ends = m_cuts.chunker().tokenizer().tokenEnds(shown.of(document.text));
        for (std::size_t token = 1; token < ends.size(); token += 2)
            mark({shown.begin + ends[token - 1], shown.begin + ends[token]}, Style::Shade,
                 wash(tintOfChunk(index), 4));
    }
    for (auto match = std::ranges::upper_bound(m_matches, shown.begin, {}, &ByteRange::end);
         match != m_matches.end() && match->begin < shown.end; ++match)
        mark(*match, Style::Shade, wash(Ink::Warning, 5));
    return marks;
}

void DocumentView::paintBehind(QPainter &painter, int index, const QRect &band)
{
    painter.fillRect(band, wash(tintOfChunk(index)));
    if (index == m_currentChunk)
        painter.fillRect(QRect(band.topLeft(), QSize(3, band.height())), fill(tintOfChunk(index)));
}

void DocumentView::paintInFront(QPainter &painter, int index, const QRect &band)
{
    const Chunk &chunk = m_cuts.chunks().at(index);
    paintText(painter, gutterLine(band, 0), formatNumber(index + 1), Type::Strong, tintOfChunk(index));
    paintText(painter, gutterLine(band, 1),
              tr("%1 tok").arg(markedCount(formatCompact(chunk.tokens), m_cuts.chunker().tokenizer())),
              Type::Small, Ink::Muted);
    if (const ByteRange overlap = overlapIn(index); !overlap.empty()) {
        const auto start = caretRect({index, overlap.begin - chunk.ownedBegin}, 0);
        if (start && start->top() > gutterLine(band, 1).bottom()) {
            paintText(painter,
                      QRect(space::large, start->top(), gutterWidth() - space::large, start->height()),
                      tr("overlap"), Type::Small, Ink::Muted);
        }
    }
    if (index > 0)
        paintCut(painter, index - 1, band.top());
    if (index == visibleSections().second && index + 1 < m_cuts.chunkCount())
        paintCut(painter, index, band.bottom() + 1);
    if (const auto drop = m_dropPlace ? caretRect(*m_dropPlace, 0) : std::nullopt)
        painter.fillRect(drop->adjusted(-1, -2, 0, 2), fill(Ink::Warning));
}

QString DocumentView::cutText(int chunk) const
{
    const std::vector<Chunk> &chunks = m_cuts.chunks();
    if (chunk + 1 < m_cuts.chunkCount() && chunks.at(chunk + 1).ownedBegin > chunks.at(chunk).range.end)
        return tr("text left out here");
    const CutKind kind = chunks.at(chunk).endsAt;
    return (isForced(kind) ? tr("forced cut: %1") : tr("%1 cut")).arg(inSentence(cutLabel(kind)));
}

QRect DocumentView::handleAtEdge(int chunk, int y) const
{
    const QSize size(textWidth(cutText(chunk), Type::Small) + space::huge,
                     lineHeight(Type::Small) + space::tiny);
    return {QPoint(viewport()->width() - size.width() - space::huge, y - size.height() / 2), size};
}

void DocumentView::paintCut(QPainter &painter, int chunk, int y) const
{
    const bool wasForced = isForced(m_cuts.chunks().at(chunk).endsAt);
    painter.setPen(wasForced ? QPen(fill(Ink::Warning), 2) : QPen(fill(Ink::Muted), 1, Qt::DashLine));
    painter.drawLine(0, y, viewport()->width(), y);
    const QRect handle = handleAtEdge(chunk, y);
    paintBox(painter, handle, wasForced ? wash(Ink::Warning) : colour(Surface::Control),
             wasForced ? fill(Ink::Warning) : colour(Surface::Line), handle.height() / 2.0);
    paintText(painter, handle, cutText(chunk), Type::Small, wasForced ? Ink::Warning : Ink::Muted,
              Qt::AlignHCenter);
}

QRect DocumentView::cutHandle(int chunk) const
{
    const std::vector<ShownRow> rows = shownRows();
    const auto after = std::ranges::find(rows, RowId{chunk + 1, 0}, &ShownRow::id);
    return after == rows.end() || chunk < 0 ? QRect() : handleAtEdge(chunk, after->top);
}

std::optional<int> DocumentView::cutAt(QPoint point) const
{
    const int index = placeAt(point, 0).section;
    for (const int chunk : {index - 1, index}) {
        if (m_cutsAreMovable && cutHandle(chunk).contains(point))
            return chunk;
    }
    return std::nullopt;
}

void DocumentView::mousePressEvent(QMouseEvent *event)
{
    m_draggedCut = event->button() == Qt::LeftButton ? cutAt(event->pos()) : std::nullopt;
    if (!m_draggedCut)
        TextView::mousePressEvent(event);
}

void DocumentView::mouseMoveEvent(QMouseEvent *event)
{
    viewport()->setCursor(m_draggedCut || cutAt(event->pos()) ? Qt::SplitVCursor : Qt::IBeamCursor);
    if (!m_draggedCut) {
        TextView::mouseMoveEvent(event);
        return;
    }
    m_dropPlace.reset();
    if (!cutHandle(*m_draggedCut).contains(event->pos())) {
        m_dropPlace = placeAt(event->pos(), 0);
        m_dropPlace->offset = laidFragment(rowOf(*m_dropPlace, 0), 0).wordAt(m_dropPlace->offset).begin;
    }
    viewport()->update();
}

void DocumentView::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    const auto chunk = std::exchange(m_draggedCut, std::nullopt);
    if (const auto drop = std::exchange(m_dropPlace, std::nullopt); chunk && drop) {
        viewport()->update();
        emit cutDragged(*chunk, offsetOf(*drop));
    }
}

} // namespace cw::ui

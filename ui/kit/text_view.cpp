#include "ui/kit/text_view.h"

#include "core/base/text.h"
#include "ui/kit/painting.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace cw::ui {

TextView::TextView(QWidget *parent)
    : TextScroller(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setCursor(Qt::IBeamCursor);
}

void TextView::select(TextPlace anchor, TextPlace caret, int side)
{
    m_anchor = anchor;
    m_caret = caret;
    m_side = side;
    viewport()->update();
}

ByteRange TextView::selectionIn(int index, int side) const
{
    const auto [first, last] = std::minmax(m_anchor, m_caret);
    if (side != m_side || index < first.section || index > last.section)
        return {};
    return {index == first.section ? first.offset : 0,
            index == last.section ? last.offset : std::numeric_limits<ByteOffset>::max()};
}

QString TextView::selectedText() const
{
    std::string text;
    const auto [first, last] = std::minmax(m_anchor, m_caret);
    for (int index = first.section; index <= last.section && index < sectionCount(); ++index) {
        const TextSection whole = section(index);
        const std::string_view part = whole.columns.at(m_side);
        const ByteRange range = selectionIn(index, m_side);
        // Answers, unlike their sources, have no white space at their edges.
        if (m_side > 0 && index > first.section)
            text += "\n\n";
        text += part.substr(std::min(range.begin, part.size()), range.size());
    }
    return toQString(text);
}

void TextView::copy() const
{
    if (m_anchor != m_caret)
        QApplication::clipboard()->setText(selectedText());
}

void TextView::paintBehind(QPainter & /*painter*/, int /*index*/, const QRect & /*band*/) {}

void TextView::paintInFront(QPainter & /*painter*/, int /*index*/, const QRect & /*band*/) {}

QRect TextView::gutterLine(const QRect &band, int line) const
{
    const int pitch = fontMetrics().height();
    const int top =
        std::min(std::max(band.top(), 0) + space::large, band.bottom() - 2 * pitch - space::small);
    return {space::large, top + line * pitch, gutterWidth() - space::large - space::small, pitch};
}

void TextView::paintEvent(QPaintEvent * /*event*/)
{
    trimCaches();
    QPainter painter(viewport());
    const std::vector<ShownRow> rows = shownRows();
    std::map<int, QRect> bands;
    for (const ShownRow &row : rows) {
        const int top = row.id.row > 0 && bands.empty() ? row.top - height() : row.top;
        const bool goesOn = &row == &rows.back() && neighbour(row.id, true).value_or(RowId{}).row > 0;
        bands[row.id.section] |=
            QRect(0, top, viewport()->width(), row.bottom - top + (goesOn ? height() : 0));
    }
    for (const auto &[index, band] : bands)
        paintBehind(painter, index, band);
    for (const ShownRow &row : rows) {
        for (const int side : {0, 1}) {
            if (!fragmentOf(row.id, side).empty()) {
                laidFragment(row.id, side)
                    .paint(painter, {columnRect(side).left(), row.textTop},
                           selectionIn(row.id.section, side));
            }
        }
    }
    for (const auto &[index, band] : bands)
        paintInFront(painter, index, band);
    // It does not blink, so that an idle window uses no CPU.
    if (const auto mark = hasFocus() ? caretRect(m_caret, m_side) : std::nullopt)
        painter.fillRect(mark->adjusted(-1, 2, -1, -2), colour(Ink::Accent));
}

void TextView::moveCaret(TextPlace place, bool extends)
{
    select(extends ? m_anchor : place, place, m_side);
    emit caretMoved(place);
}

void TextView::mousePressEvent(QMouseEvent *event)
{
    if (sectionCount() == 0 || (event->button() != Qt::LeftButton && m_anchor != m_caret))
        return;
    const bool extends = event->modifiers().testFlag(Qt::ShiftModifier);
    if (!extends)
        m_side = sideAt(event->pos().x());
    moveCaret(placeAt(event->pos(), m_side), extends);
}

void TextView::mouseMoveEvent(QMouseEvent *event)
{
    if (sectionCount() == 0 || !event->buttons().testFlag(Qt::LeftButton))
        return;
    const int y = event->pos().y();
    if (const int beyond = y - std::clamp(y, 0, viewport()->height()); beyond != 0)
        scrollBy(beyond);
    select(m_anchor, placeAt(event->pos(), m_side), m_side);
}

void TextView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (sectionCount() == 0)
        return;
    const TextPlace place = placeAt(event->pos(), m_side);
    const ByteRange word = laidFragment(rowOf(place, m_side), m_side).wordAt(place.offset);
    select({place.section, word.begin}, {place.section, word.end}, m_side);
}

TextPlace TextView::endPlace() const
{
    return {sectionCount() - 1, textOf(sectionCount() - 1, m_side).size()};
}

TextPlace TextView::steppedCaret(bool forwards, QTextLayout::CursorMode mode) const
{
    const RowId id = rowOf(m_caret, m_side);
    const ByteOffset offset = laidFragment(id, m_side).stepFrom(m_caret.offset, forwards, mode);
    if (forwards ? offset > m_caret.offset : offset < m_caret.offset)
        return {id.section, offset};
    for (auto next = neighbour(id, forwards); next; next = neighbour(*next, forwards)) {
        const ByteRange fragment = fragmentOf(*next, m_side);
        const TextPlace edge{next->section, forwards ? fragment.begin : fragment.end};
        if (!fragment.empty())
            return edge == m_caret
                       ? TextPlace{edge.section,
                                   laidFragment(*next, m_side).stepFrom(edge.offset, forwards, mode)}
                       : edge;
    }
    return m_caret;
}

TextPlace TextView::caretOnNextLine(bool forwards)
{
    reveal(m_caret, m_side);
    const QRect from = caretRect(m_caret, m_side).value_or(QRect());
    // The gap between two paragraphs or sections may be several lines high.
    for (int distance = from.height(); distance > 0 && distance < height(); distance += from.height() / 2) {
        const TextPlace place =
            placeAt({from.left(), from.center().y() + (forwards ? distance : -distance)}, m_side);
        if (forwards ? place > m_caret : place < m_caret)
            return place;
    }
    return m_caret;
}

std::optional<TextPlace> TextView::placeAfterKey(const QKeyEvent &key)
{
    const bool isControl = key.modifiers().testFlag(Qt::ControlModifier);
    switch (key.key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        return steppedCaret(key.key() == Qt::Key_Right,
                            isControl ? QTextLayout::SkipWords : QTextLayout::SkipCharacters);
    case Qt::Key_Up:
    case Qt::Key_Down:
        return caretOnNextLine(key.key() == Qt::Key_Down);
    case Qt::Key_PageUp:
    case Qt::Key_PageDown: {
        const int page = viewport()->height() - 2 * fontMetrics().height();
        scrollBy(key.key() == Qt::Key_PageDown ? page : -page);
        return placeAt({columnRect(m_side).left(), viewport()->height() / 2}, m_side);
    }
    case Qt::Key_Home:
        return TextPlace{isControl ? 0 : m_caret.section, 0};
    case Qt::Key_End:
        return isControl ? endPlace() : TextPlace{m_caret.section, textOf(m_caret.section, m_side).size()};
    default:
        return std::nullopt;
    }
}

void TextView::keyPressEvent(QKeyEvent *event)
{
    if (m_caret.section >= sectionCount()) {
        event->ignore();
        return;
    }
    if (event->matches(QKeySequence::Copy)) {
        copy();
    } else if (event->matches(QKeySequence::SelectAll)) {
        select({}, endPlace(), m_side);
    } else if (const auto place = placeAfterKey(*event)) {
        moveCaret(*place, event->modifiers().testFlag(Qt::ShiftModifier));
        reveal(m_caret, m_side);
    } else {
        event->ignore();
    }
}

void TextView::contextMenuEvent(QContextMenuEvent *event)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Copy"), QKeySequence::Copy, this, &TextView::copy)->setEnabled(m_anchor != m_caret);
    menu->addSeparator();
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

} // namespace cw::ui

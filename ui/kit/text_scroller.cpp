#include "ui/kit/text_scroller.h"

#include "ui/kit/theme.h"

#include <QScopedValueRollback>
#include <QScrollBar>
#include <QWheelEvent>

namespace cw::ui {
namespace {

constexpr int sectionPadding = space::medium + 2;

} // namespace

TextScroller::TextScroller(QWidget *parent)
    : QAbstractScrollArea(parent)
{
    setFrameShape(QFrame::NoFrame);
    setFont(typeface(Type::Reading));
    setBackgroundRole(QPalette::Base);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, &TextScroller::stepBar);
}

TextScroller::~TextScroller() = default;

void TextScroller::setSections(int count, int columnCount, int gutter)
{
    m_sectionCount = count;
    m_columnCount = columnCount;
    m_gutter = gutter;
    m_fragments.clear();
    m_sections.clear();
    moveTo({});
}

void TextScroller::reloadSection(int index)
{
    if (!m_sections.contains(index))
        return;
    std::erase_if(m_fragments, [index](const auto &entry) { return entry.first.first.section == index; });
    m_sections.erase(index);
    if (m_top.id.section == index)
        m_top.id.row = std::min(m_top.id.row, rowCount(index) - 1);
    moveTo(m_top);
}

void TextScroller::reloadMarks()
{
    m_fragments.clear();
    moveTo(m_top);
}

void TextScroller::trimCaches()
{
    constexpr std::size_t mostKept = 600;
    if (m_fragments.size() + m_sections.size() <= mostKept)
        return;
    m_fragments.clear();
    std::erase_if(m_sections, [this](const auto &entry) { return entry.first != m_top.id.section; });
}

const TextScroller::LoadedSection &TextScroller::loaded(int index) const
{
    const auto [entry, isNew] = m_sections.try_emplace(index);
    if (isNew) {
        entry->second.text = section(index);
        entry->second.rows = rowsOf(entry->second.text.columns, entry->second.text.pairsParagraphs);
    }
    return entry->second;
}

std::string_view TextScroller::textOf(int index, int side) const
{
    return loaded(index).text.columns.at(side);
}

ByteRange TextScroller::fragmentOf(RowId id, int side) const
{
    return loaded(id.section).rows.at(id.row).fragments.at(side);
}

const LaidFragment &TextScroller::laidFragment(RowId id, int side) const
{
    auto &laid = m_fragments[{id, side}];
    if (!laid) {
        const ByteRange fragment = fragmentOf(id, side);
        laid = std::make_unique<LaidFragment>(textOf(id.section, side), fragment,
                                              marksIn(id.section, side, fragment), font(),
                                              columnRect(side).width());
    }
    return *laid;
}

QRect TextScroller::columnRect(int side) const
{
    const int pitch = (viewport()->width() - m_gutter + space::small) / m_columnCount;
    return {m_gutter + side * pitch, 0, std::max(2 * space::huge, pitch - space::huge - space::small),
            viewport()->height()};
}

int TextScroller::sideAt(int x) const
{
    return m_columnCount > 1 && x >= columnRect(1).left() - space::large ? 1 : 0;
}

int TextScroller::rowHeight(RowId id) const
{
    int text = 0;
    for (int side = 0; side < m_columnCount; ++side)
        text = std::max(text, laidFragment(id, side).height());
    const int above = id.row == 0 ? sectionPadding : 0;
    if (id.row + 1 == rowCount(id.section))
        return above + std::max(text, id.row == 0 ? 2 * fontMetrics().height() : 0) + sectionPadding;
    return above + text + (loaded(id.section).rows.at(id.row).endsParagraph ? space::medium : 0);
}

std::optional<TextScroller::RowId> TextScroller::neighbour(RowId id, bool forwards) const
{
    if (forwards && id.row + 1 < rowCount(id.section))
        return RowId{id.section, id.row + 1};
    if (forwards)
        return id.section + 1 < m_sectionCount ? std::optional(RowId{id.section + 1, 0}) : std::nullopt;
    if (id.row > 0)
        return RowId{id.section, id.row - 1};
    return id.section > 0 ? std::optional(RowId{id.section - 1, rowCount(id.section - 1) - 1}) : std::nullopt;
}

TextScroller::RowId TextScroller::rowOf(TextPlace place, int side) const
{
    const std::vector<TextRow> &rows = loaded(place.section).rows;
    auto after = std::ranges::upper_bound(
        rows, place.offset, {}, [side](const TextRow &row) { return row.fragments.at(side).begin; });
    while (after - rows.begin() > 1 && (after - 1)->fragments.at(side).empty())
        --after;
    return {place.section, std::max(0, static_cast<int>(after - rows.begin()) - 1)};
}

std::vector<TextScroller::ShownRow> TextScroller::shownRows() const
{
    std::vector<ShownRow> rows;
    int top = -m_top.pixel;
    for (auto id = m_sectionCount > 0 ? std::optional(m_top.id) : std::nullopt; id;
         id = neighbour(*id, true)) {
        rows.push_back({*id, top, top + rowHeight(*id), top + (id->row == 0 ? sectionPadding : 0)});
        top = rows.back().bottom;
        if (top >= viewport()->height())
            break;
    }
    return rows;
}

std::pair<int, int> TextScroller::visibleSections() const
{
    const std::vector<ShownRow> rows = shownRows();
    return rows.empty() ? std::pair(0, -1) : std::pair(rows.front().id.section, rows.back().id.section);
}

TextPlace TextScroller::placeAt(QPoint point, int side) const
{
    if (m_sectionCount == 0)
        return {};
    const Position at = moved(m_top, point.y());
    const QPoint inFragment(point.x() - columnRect(side).left(),
                            at.pixel - (at.id.row == 0 ? sectionPadding : 0));
    return {at.id.section, laidFragment(at.id, side).offsetAt(inFragment)};
}

std::optional<QRect> TextScroller::caretRect(TextPlace place, int side) const
{
    const std::vector<ShownRow> rows = shownRows();
    if (rows.empty() || place.section < rows.front().id.section || place.section > rows.back().id.section)
        return std::nullopt;
    const auto shown = std::ranges::find(rows, rowOf(place, side), &ShownRow::id);
    if (shown == rows.end())
        return std::nullopt;
    return laidFragment(shown->id, side)
        .caretRect(place.offset)
        .translated(columnRect(side).left(), shown->textTop);
}

TextPlace TextScroller::topPlace() const
{
    // A line starts on the right in some scripts.
    return std::min(placeAt(columnRect(0).topLeft(), 0), placeAt(columnRect(0).topRight(), 0));
}

void TextScroller::scrollToTop(TextPlace place)
{
    if (place.section >= m_sectionCount)
        return;
    const RowId id = rowOf(place, 0);
    const int line = laidFragment(id, 0).caretRect(place.offset).top();
    moveTo({id, line + (id.row == 0 && line > 0 ? sectionPadding : 0)});
}

void TextScroller::reveal(TextPlace place, int side)
{
    if (place.section >= m_sectionCount)
        return;
    const auto caret = caretRect(place, side);
    if (caret && caret->top() < 0) {
        scrollBy(caret->top() - sectionPadding);
    } else if (caret && caret->bottom() >= viewport()->height()) {
        scrollBy(caret->bottom() - viewport()->height() + sectionPadding);
    } else if (!caret) {
        const RowId id = rowOf(place, side);
        moveTo(moved({id, laidFragment(id, side).caretRect(place.offset).top()}, -viewport()->height() / 4));
    }
}

TextScroller::Position TextScroller::moved(Position from, int pixels) const
{
    from.pixel += pixels;
    while (from.pixel < 0) {
        const auto before = neighbour(from.id, false);
        if (!before)
            return {};
        from = {*before, from.pixel + rowHeight(*before)};
    }
    while (from.pixel >= rowHeight(from.id)) {
        const auto after = neighbour(from.id, true);
        if (!after)
            return {from.id, rowHeight(from.id)};
        from = {*after, from.pixel - rowHeight(from.id)};
    }
    return from;
}

TextScroller::Position TextScroller::lastPosition() const
{
    const RowId last{m_sectionCount - 1, rowCount(m_sectionCount - 1) - 1};
    return moved({last, rowHeight(last)}, -viewport()->height());
}

int TextScroller::barUnitsPerSection() const
{
    return std::max(1, (1 << 29) / std::max(1, m_sectionCount));
}

int TextScroller::barValueOf(Position position) const
{
    const double rows = position.id.row + static_cast<double>(position.pixel) / rowHeight(position.id);
    return qRound((position.id.section + rows / rowCount(position.id.section)) * barUnitsPerSection());
}

void TextScroller::moveTo(Position position)
{
    const QScopedValueRollback settingBar(m_isSettingBar, true);
    QScrollBar &bar = *verticalScrollBar();
    m_top = position;
    // A hidden view has no true width yet, and nobody to lay text out for.
    if (m_sectionCount == 0 || !isVisible()) {
        bar.setMaximum(0);
    } else {
        const Position last = lastPosition();
        m_top = std::min(moved(position, 0), last);
        bar.setMaximum(barValueOf(last));
        bar.setPageStep(m_sectionCount * barUnitsPerSection() - bar.maximum());
        bar.setValue(barValueOf(m_top));
    }
    viewport()->update();
    if (isVisible())
        emit scrolled();
}

void TextScroller::scrollBy(int pixels)
{
    if (m_sectionCount > 0)
        moveTo(moved(m_top, pixels));
}

void TextScroller::stepBar(int action)
{
    const int page = viewport()->height() - 2 * fontMetrics().height();
    if (action == QAbstractSlider::SliderPageStepAdd || action == QAbstractSlider::SliderPageStepSub)
        scrollBy(action == QAbstractSlider::SliderPageStepAdd ? page : -page);
}

void TextScroller::scrollContentsBy(int /*dx*/, int /*dy*/)
{
    if (m_isSettingBar || m_sectionCount == 0)
        return;
    const double sections = static_cast<double>(verticalScrollBar()->value()) / barUnitsPerSection();
    const int index = std::min(m_sectionCount - 1, static_cast<int>(sections));
    const double rows = (sections - index) * rowCount(index);
    const RowId id{index, std::min(rowCount(index) - 1, static_cast<int>(rows))};
    m_top = {id, qRound((rows - id.row) * rowHeight(id))};
    viewport()->update();
    emit scrolled();
}

void TextScroller::resizeEvent(QResizeEvent *event)
{
    if (event->size().width() != event->oldSize().width())
        m_fragments.clear();
    moveTo(m_top);
}

void TextScroller::showEvent(QShowEvent * /*event*/)
{
    reloadMarks();
}

void TextScroller::wheelEvent(QWheelEvent *event)
{
    constexpr int anglePerLine = 32;
    const int pixels = event->pixelDelta().y();
    scrollBy(pixels != 0 ? -pixels : -event->angleDelta().y() * fontMetrics().height() / anglePerLine);
}

void TextScroller::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        reloadMarks();
    QAbstractScrollArea::changeEvent(event);
}

} // namespace cw::ui

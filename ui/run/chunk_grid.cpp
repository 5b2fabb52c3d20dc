#include "ui/run/chunk_grid.h"

#include "core/monitoring/session_state.h"
#include "ui/kit/widgets.h"
#include "ui/state/step_ink.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace cw::ui {
namespace {

int urgencyOf(StepState state)
{
    constexpr std::array order{StepState::Skipped, StepState::Done,    StepState::Waiting,
                               StepState::Running, StepState::Flagged, StepState::Failed};
    return static_cast<int>(std::ranges::find(order, state) - order.begin());
}

int dividedUp(int count, int parts)
{
    return (count + parts - 1) / parts;
}

} // namespace

ChunkGrid::ChunkGrid(QWidget *parent)
    : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("The state of each chunk"));
}

void ChunkGrid::display(const SessionState &state, std::optional<StepId> current)
{
    m_job = state.job;
    m_current = current;
    m_entries.clear();
    for (int document = 0; document < state.plan.documentCount(); ++document) {
        for (const Stage stage : resultStages) {
            for (const Step &step : state.plan.steps(document, stage))
                m_entries.push_back({step.id, step.state});
        }
    }
    if (const int position = current ? positionOf(*current) : entryCount(); position < entryCount())
        setAccessibleDescription(describe(m_entries[position]));
    fitCells();
    update();
}

void ChunkGrid::fitCells()
{
    constexpr int largestPitch = 26;
    constexpr int smallestPitch = 14;
    constexpr int mostHeight = 3 * largestPitch;
    const auto capacity = [this](int pitch) { return std::max(1, width() / pitch) * (mostHeight / pitch); };
    m_pitch = largestPitch;
    while (m_pitch > smallestPitch && capacity(m_pitch) < entryCount())
        --m_pitch;
    m_columns = std::max(1, width() / m_pitch);
    m_entriesPerCell = std::max(1, dividedUp(entryCount(), capacity(m_pitch)));
    setFixedHeight(m_pitch * dividedUp(dividedUp(entryCount(), m_entriesPerCell), m_columns));
}

int ChunkGrid::positionOf(StepId step) const
{
    return static_cast<int>(std::ranges::find(m_entries, step, &Entry::id) - m_entries.begin());
}

QRect ChunkGrid::cellRect(int cell) const
{
    return {cell % m_columns * m_pitch, cell / m_columns * m_pitch, m_pitch, m_pitch};
}

QRect ChunkGrid::cellOf(StepId step) const
{
    return positionOf(step) < entryCount() ? cellRect(positionOf(step) / m_entriesPerCell) : QRect();
}

const ChunkGrid::Entry &ChunkGrid::mostPressingIn(int cell) const
{
    const int first = cell * m_entriesPerCell;
    const auto entries =
        std::span(m_entries).subspan(first, std::min(m_entriesPerCell, entryCount() - first));
    return *std::ranges::max_element(entries, {}, [](const Entry &entry) { return urgencyOf(entry.state); });
}

const ChunkGrid::Entry *ChunkGrid::entryAt(QPoint point) const
{
    const int cell = point.y() / m_pitch * m_columns + point.x() / m_pitch;
    const bool isCell =
        rect().contains(point) && point.x() / m_pitch < m_columns && cell * m_entriesPerCell < entryCount();
    return isCell ? &mostPressingIn(cell) : nullptr;
}

QString ChunkGrid::describe(const Entry &entry) const
{
    return tr("%1: %2").arg(stepLabel(*m_job, entry.id), stateLabel(entry.state));
}

bool ChunkGrid::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const Entry *entry = entryAt(help->pos());
    QToolTip::showText(help->globalPos(), entry ? plainToolTip(describe(*entry)) : QString(), this);
    return true;
}

void ChunkGrid::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const int gap = m_pitch > 18 ? 2 : 1;
    const qreal radius = m_pitch / 5.0;
    // There are few kinds of cell and many cells, so each kind is drawn once and then copied.
    std::map<std::pair<Ink, bool>, QPixmap> stamps;
    for (int cell = 0; cell * m_entriesPerCell < entryCount(); ++cell) {
        const Entry &entry = mostPressingIn(cell);
        const Ink ink = inkOf(entry.state);
        const bool isMerge = isLaterStage(entry.id.stage);
        QPixmap &stamp = stamps[{ink, isMerge}];
        if (stamp.isNull()) {
            stamp = QPixmap(QSize(m_pitch, m_pitch) * devicePixelRatio());
            stamp.setDevicePixelRatio(devicePixelRatio());
            stamp.fill(Qt::transparent);
            QPainter stamper(&stamp);
            const QRect box = cellRect(0).marginsRemoved(around(gap));
            if (ink == Ink::Muted)
                paintBox(stamper, box, wash(ink, 3), {}, isMerge ? m_pitch : radius);
            else
                paintBadge(stamper, box, ink, isMerge ? m_pitch : radius);
        }
        painter.drawPixmap(cellRect(cell).topLeft(), stamp);
    }
    if (m_current)
        paintBox(painter, cellOf(*m_current), {}, colour(hasFocus() ? Ink::Accent : Ink::Text), radius + gap);
}

void ChunkGrid::resizeEvent(QResizeEvent * /*event*/)
{
    fitCells();
}

void ChunkGrid::mousePressEvent(QMouseEvent *event)
{
    if (const Entry *entry = entryAt(event->pos()))
        emit stepChosen(entry->id);
}

void ChunkGrid::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (entryAt(event->pos()))
        emit stepActivated();
}

void ChunkGrid::keyPressEvent(QKeyEvent *event)
{
    const int line = m_columns * m_entriesPerCell;
    const QMap<int, int> moves{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -line}, {Qt::Key_Down, line}};
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit stepActivated();
    } else if (moves.contains(event->key()) && !m_entries.empty()) {
        const int target = m_current ? positionOf(*m_current) + moves[event->key()] : 0;
        emit stepChosen(m_entries[std::clamp(target, 0, entryCount() - 1)].id);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace cw::ui

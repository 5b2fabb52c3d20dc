#include "ui/run/run_plots.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/config/queue_settings.h"
#include "core/config/run_settings.h"
#include "ui/kit/painting.h"

#include <QMouseEvent>
#include <QPainter>

namespace cw::ui {
namespace {

double toDouble(Millis time)
{
    return static_cast<double>(time.count());
}

/// The time that a plot spans: all of a finished run, and the likely whole of one that goes on.
double spanOf(const SessionState &state, const Progress &progress)
{
    const Millis left = isActive(state.status) ? progress.remaining.value_or(Millis(0)) : Millis(0);
    return std::max(10.0, toDouble(progress.elapsed + left)) * 1.02;
}

Ink inkOfOutcome(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Running:
        return Ink::Accent;
    case Outcome::Accepted:
        return Ink::Good;
    case Outcome::Abandoned:
        return Ink::Muted;
    default:
        return Ink::Warning;
    }
}

QString bandLabel(const WorkerLanes::Band &band)
{
    return band.worker.isEmpty() ? Tr::tr("here") : band.worker;
}

} // namespace

QString outcomeLabel(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Running:
        return Tr::tr("running");
    case Outcome::Accepted:
        return Tr::tr("accepted");
    case Outcome::Rejected:
        return Tr::tr("failed a check");
    case Outcome::Continued:
        return Tr::tr("cut off and continued");
    case Outcome::Split:
        return Tr::tr("split in two");
    case Outcome::Faulted:
        return Tr::tr("failed");
    case Outcome::Abandoned:
        break;
    }
    return Tr::tr("broken off");
}

void CostPlot::display(const SessionState &state, const Progress &progress)
{
    m_showsMoney = progress.ledger.cost > Money() || state.estimate.cost > Money();
    m_spent = {{0, 0}};
    for (const Attempt &attempt : state.attempts) {
        const double amount = m_showsMoney ? toDollars(attempt.cost.value_or(Money()))
                                           : (attempt.usage.prompt() + attempt.usage.output).toDouble();
        if (attempt.outcome != Outcome::Running)
            m_spent.emplace_back(toDouble(attempt.runTime + attempt.latency), amount);
    }
    std::ranges::sort(m_spent, {}, &QPointF::x);
    for (std::size_t index = 1; index < m_spent.size(); ++index)
        m_spent[index].ry() += m_spent[index - 1].y();
    m_spent.emplace_back(std::max(m_spent.back().x(), toDouble(progress.elapsed)), m_spent.back().y());

    m_projected.reset();
    if (m_showsMoney && isActive(state.status) && progress.projectedCost && progress.remaining)
        m_projected =
            QPointF(toDouble(progress.elapsed + *progress.remaining), toDollars(*progress.projectedCost));
    const double likely = std::max(m_spent.back().y(), m_projected.value_or(QPointF()).y());
    // A budget far above the cost would flatten the line; the figure above still gives it.
    m_budget = state.job->settings.get(keys::maxCost);
    if (!m_showsMoney || m_budget > 5 * likely)
        m_budget.reset();
    const auto tick = [this](double amount) { return amount > 0 ? amountText(amount) : formatNumber(0); };
    setAxes({spanOf(state, progress), timeTick, true, 1},
            {std::max(likely, m_budget.value_or(0)) * 1.05, tick, false, m_showsMoney ? 1e-5 : 1});
    setAccessibleDescription(
        tr("%1 after %2").arg(amountText(m_spent.back().y()), timeTick(m_spent.back().x())));
}

QString CostPlot::amountText(double amount) const
{
    return m_showsMoney ? formatMoney(fromDollars(amount)) : formatCompact(Tokens(std::llround(amount)));
}

QString CostPlot::valueAt(QPointF point) const
{
    const double time = xValueAt(point.x());
    const auto after = std::ranges::upper_bound(m_spent, time, {}, &QPointF::x);
    if (after == m_spent.end() && m_projected)
        return tr("%1 projected after %2").arg(amountText(m_projected->y()), timeTick(m_projected->x()));
    return after == m_spent.begin() ? QString()
                                    : tr("%1 after %2").arg(amountText((after - 1)->y()), timeTick(time));
}

void CostPlot::paintData(QPainter &painter)
{
    if (m_spent.empty())
        return;
    const auto caption = [&](const QString &text, QPointF rightEnd, Ink ink) {
        const QSize size(textWidth(text, Type::Small), lineHeight(Type::Small));
        paintText(painter, QRect(rightEnd.toPoint() - QPoint(size.width(), size.height()), size), text,
                  Type::Small, ink);
    };
    if (m_budget) {
        const qreal y = pointOf(0, *m_budget).y();
        painter.setPen(QPen(fill(Ink::Danger), 1, Qt::DashLine));
        painter.drawLine(QPointF(area().left(), y), QPointF(area().right(), y));
        caption(tr("budget"), {area().left() + textWidth(tr("budget"), Type::Small) + space::tiny, y},
                Ink::Danger);
    }
    QPolygonF line;
    for (const QPointF &spent : m_spent) {
        const QPointF point = pointOf(spent.x(), spent.y());
        if (line.isEmpty() || point.x() - line.last().x() >= 2 || &spent == &m_spent.back())
            line.append(point);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    QColor shade = fill(Ink::Accent);
    shade.setAlphaF(0.1F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(shade);
    painter.drawPolygon(QPolygonF(line) << QPointF(line.last().x(), area().bottom()));
    painter.setPen(QPen(colour(Ink::Accent), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    if (m_projected) {
        const QPointF end = pointOf(m_projected->x(), m_projected->y());
        painter.setPen(QPen(colour(Ink::Accent), 1, Qt::DashLine));
        painter.drawLine(line.last(), end);
        caption(tr("projected"), end, Ink::Muted);
    }
}

void Timeline::display(const SessionState &state, const Progress &progress)
{
    m_job = state.job;
    m_bars.clear();
    m_lanes = 1;
    const WorkerLanes byWorker = lanesByWorker(state.attempts);
    m_bands = byWorker.bands;
    const bool hasQueue = usesQueue(state.job->settings);
    for (std::size_t index = 0; index < state.attempts.size(); ++index) {
        const Attempt &attempt = state.attempts[index];
        const auto lane = m_bands.empty() ? attempt.lane : byWorker.laneOf[index];
        if (!lane || attempt.batch || (hasQueue && attempt.worker.isEmpty() && attempt.latency == Millis(0)))
            continue;
        const Millis length =
            attempt.outcome == Outcome::Running ? progress.elapsed - attempt.runTime : attempt.latency;
        m_bars.push_back({attempt.step, attempt.outcome, *lane, attempt.runTime, std::max(length, Millis(0)),
                          attempt.retryDelay.value_or(Millis(0)), attempt.worker});
        m_lanes = std::max(m_lanes, *lane + 1);
    }
    QStringList description{
        tr("%Ln request(s), up to %1 at once", nullptr, static_cast<int>(m_bars.size())).arg(m_lanes)};
    int labelWidth = 0;
    for (const WorkerLanes::Band &band : m_bands) {
        description.append(tr("%1: %2").arg(bandLabel(band), formatNumber(band.requests)));
        labelWidth = std::max(labelWidth, textWidth(bandLabel(band), Type::Small) + space::tiny);
    }
    QString nothing = hasQueue ? tr("No worker has taken a request") : tr("No request has been sent");
    if (!state.attempts.empty() && state.attempts.back().batch)
        nothing = tr("The requests went as a batch");
    setPlaceholder(m_bars.empty() ? nothing : QString());
    setLabelWidth(std::min(labelWidth, width() / 3));
    setAxes({spanOf(state, progress), timeTick, true, 1}, {});
    setAccessibleDescription(description.join(u"; "));
}

QRectF Timeline::rectOf(const Bar &bar) const
{
    const qreal pitch = std::min<qreal>(area().height() / m_lanes, 2 * space::large);
    const qreal left = pointOf(toDouble(bar.start), 0).x();
    const qreal right = pointOf(toDouble(bar.start + bar.length), 0).x();
    return {left, area().top() + pitch * bar.lane, std::max(1.0, right - left), pitch};
}

const Timeline::Bar *Timeline::barAt(QPointF point) const
{
    const auto found =
        std::ranges::find_if(m_bars, [&](const Bar &bar) { return rectOf(bar).contains(point); });
    return found == m_bars.end() ? nullptr : &*found;
}

QString Timeline::valueAt(QPointF point) const
{
    const Bar *bar = barAt(point);
    if (!bar)
        return {};
    QString label = stepLabel(*m_job, bar->step);
    if (!bar->worker.isEmpty())
        label = tr("%1 on %2").arg(label, bar->worker);
    const QString text = tr("%1: %2, %3").arg(label, outcomeLabel(bar->outcome), formatDuration(bar->length));
    return bar->wait > Millis(0) ? tr("%1, then waited %2").arg(text, formatDuration(bar->wait)) : text;
}

void Timeline::paintBar(QPainter &painter, const Bar &bar) const
{
    QRectF box = rectOf(bar);
    const qreal gap = box.height() > space::tiny ? box.height() / 7 : 0;
    box.adjust(0, gap, box.width() > space::tiny ? -1.5 : 0, -gap);
    const Ink ink = inkOfOutcome(bar.outcome);
    if (box.width() < space::small || box.height() < space::small) {
        painter.fillRect(box, fill(ink));
        return;
    }
    paintBox(painter, box, fill(ink), {}, 3);
    const qreal side = std::min(box.width(), box.height());
    if (ink == Ink::Warning)
        paintBadge(painter, QRectF(box.center() - QPointF(side, side) / 2, QSizeF(side, side)), ink, 3);
}

void Timeline::paintLaneNumbers(QPainter &painter) const
{
    const int line = lineHeight(Type::Small);
    const qreal pitch = rectOf({}).height();
    for (int lane = 0; lane < m_lanes; lane += static_cast<int>(std::ceil((line - space::tiny) / pitch))) {
        const int top = qRound(rectOf({.lane = lane}).center().y()) - line / 2;
        paintText(painter, QRect(0, top, qRound(area().left()) - space::tiny, line), formatNumber(lane + 1),
                  Type::Small, Ink::Muted, Qt::AlignRight);
    }
}

void Timeline::paintWorkers(QPainter &painter) const
{
    const int line = lineHeight(Type::Small);
    int freeFrom = 0;
    for (const WorkerLanes::Band &band : m_bands) {
        const QRectF first = rectOf({.lane = band.firstLane});
        const QRectF whole(0, first.top(), area().right(), first.height() * band.lanes);
        if ((&band - m_bands.data()) % 2 == 0)
            painter.fillRect(whole, wash(Ink::Muted, 1));
        // Where workers are too many to name them all, the pointer still does.
        if (const int top = qRound(whole.center().y()) - line / 2; top >= freeFrom) {
            paintText(painter, QRect(0, top, qRound(area().left()) - space::tiny, line), bandLabel(band),
                      Type::Small, Ink::Muted, Qt::AlignRight);
            freeFrom = top + line - space::tiny;
        }
    }
}

void Timeline::paintData(QPainter &painter)
{
    if (m_bands.empty())
        paintLaneNumbers(painter);
    else
        paintWorkers(painter);
    // Trouble is painted last, so that it shows where bars are thinner than a pixel.
    for (const bool isTrouble : {false, true}) {
        for (const Bar &bar : m_bars) {
            if ((inkOfOutcome(bar.outcome) == Ink::Warning) == isTrouble)
                paintBar(painter, bar);
        }
    }
    painter.setPen(QPen(fill(Ink::Warning), 1, Qt::DotLine));
    for (const Bar &bar : m_bars) {
        if (bar.wait == Millis(0))
            continue;
        const QRectF box = rectOf(bar);
        const qreal end =
            std::min(area().right(), pointOf(toDouble(bar.start + bar.length + bar.wait), 0).x());
        painter.drawLine(QPointF(box.right(), box.bottom() - 1), QPointF(end, box.bottom() - 1));
    }
}

void Timeline::mousePressEvent(QMouseEvent *event)
{
    if (const Bar *bar = barAt(event->position()))
        emit stepChosen(bar->step);
}

} // namespace cw::ui

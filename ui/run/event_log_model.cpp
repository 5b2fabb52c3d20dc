#include "ui/run/event_log_model.h"

#include "core/base/text.h"
#include "ui/kit/widgets.h"
#include "ui/state/runner.h"

namespace cw::ui {
namespace {

constexpr int mostLines = 2000;

QString clockText(Millis time)
{
    const auto seconds = std::chrono::floor<std::chrono::seconds>(time).count();
    return u"%1:%2"_s.arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0'));
}

Ink inkOfTone(Tone tone)
{
    if (tone == Tone::Failure)
        return Ink::Danger;
    return tone == Tone::Warning ? Ink::Warning : Ink::Text;
}

} // namespace

EventLogModel::EventLogModel(Runner &runner, QObject *parent)
    : QAbstractTableModel(parent)
    , m_runner(runner)
{
    connect(&runner, &Runner::sessionChanged, this, &EventLogModel::restart);
    connect(&runner, &Runner::updated, this, &EventLogModel::flush);
    connect(&runner, &Runner::eventOccurred, this,
            [this](const RunEvent &event) { note(event, m_runner.state()->runTimeAt(event.time)); });
}

void EventLogModel::note(const RunEvent &event, Millis time)
{
    if (auto narration = narrate(event, *m_runner.state()))
        m_pending.push_back({time, *std::move(narration)});
}

void EventLogModel::restart()
{
    beginResetModel();
    m_lines.clear();
    m_pending.clear();
    endResetModel();
    if (!m_runner.state())
        return;
    // Of a stored session, the ledger is what is left to tell.
    const std::span attempts(m_runner.state()->attempts);
    for (const Attempt &attempt : attempts.last(std::min<std::size_t>(attempts.size(), mostLines)))
        note({attempt.startedAt, AttemptChanged{attempt}}, attempt.runTime + attempt.latency);
    std::ranges::stable_sort(m_pending, {}, &Line::time);
}

void EventLogModel::flush()
{
    if (m_pending.empty())
        return;
    beginInsertRows({}, 0, static_cast<int>(m_pending.size()) - 1);
    std::ranges::move(std::exchange(m_pending, {}), std::front_inserter(m_lines));
    endInsertRows();
    if (rowCount() > mostLines) {
        beginRemoveRows({}, mostLines, rowCount() - 1);
        m_lines.resize(mostLines);
        endRemoveRows();
    }
}

int EventLogModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
}

int EventLogModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : 2;
}

QVariant EventLogModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Line &line = m_lines.at(index.row());
    const bool isTime = index.column() == 0;
    switch (role) {
    case Qt::DisplayRole:
        return isTime ? clockText(line.time) : line.narration.text;
    case Qt::ToolTipRole:
        return plainToolTip(line.narration.text);
    case Qt::ForegroundRole:
        return colour(isTime ? Ink::Muted : inkOfTone(line.narration.tone));
    default:
        return {};
    }
}

} // namespace cw::ui

#pragma once

#include "core/monitoring/narration.h"

#include <QAbstractTableModel>

#include <deque>

namespace cw::ui {

class Runner;

/// The latest events of a runner's session in plain words, newest first.
class EventLogModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    explicit EventLogModel(Runner &runner, QObject *parent = nullptr);

    std::optional<StepId> stepOfRow(int row) const { return m_lines.at(row).narration.step; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    struct Line
    {
        Millis time{0};
        Narration narration;
    };

    void note(const RunEvent &event, Millis time);
    void restart();
    void flush();

    Runner &m_runner;
    std::deque<Line> m_lines;
    std::vector<Line> m_pending; ///< Oldest first.
};

} // namespace cw::ui

#pragma once

#include "core/plan/step.h"

#include <QWidget>

namespace cw {
struct Job;
struct SessionState;
} // namespace cw

namespace cw::ui {

/// A cell for each chunk and merge. Where they would not fit, a cell stands for several and shows the most
/// pressing of their states.
class ChunkGrid : public QWidget
{
    Q_OBJECT

public:
    explicit ChunkGrid(QWidget *parent = nullptr);

    void display(const SessionState &state, std::optional<StepId> current);
    QRect cellOf(StepId step) const;

signals:
    void stepChosen(cw::StepId step);
    void stepActivated();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Entry
    {
        StepId id;
        StepState state = StepState::Waiting;
    };

    void fitCells();
    int entryCount() const { return static_cast<int>(m_entries.size()); }
    int positionOf(StepId step) const;
    QRect cellRect(int cell) const;
    const Entry &mostPressingIn(int cell) const;
    const Entry *entryAt(QPoint point) const;
    QString describe(const Entry &entry) const;

    std::shared_ptr<const Job> m_job;
    std::vector<Entry> m_entries;
    std::optional<StepId> m_current;
    int m_pitch = 1;
    int m_columns = 1;
    int m_entriesPerCell = 1;
};

} // namespace cw::ui

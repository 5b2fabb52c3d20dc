#pragma once

#include "core/monitoring/progress.h"
#include "ui/kit/plot.h"
#include "ui/run/worker_lanes.h"

namespace cw::ui {

/// What has been spent so far, where that is heading, and the budget. For a model that has no price or is
/// free, it shows tokens instead.
class CostPlot : public Plot
{
    Q_OBJECT

public:
    using Plot::Plot;

    void display(const SessionState &state, const Progress &progress);
    bool showsMoney() const { return m_showsMoney; }
    QString valueAt(QPointF point) const override;

protected:
    void paintData(QPainter &painter) override;

private:
    QString amountText(double amount) const;

    std::vector<QPointF> m_spent; ///< Milliseconds and the sum by then.
    std::optional<QPointF> m_projected;
    std::optional<double> m_budget;
    bool m_showsMoney = true;
};

/// Each request as a bar in its lane, with the wait that followed a failure. Lanes are grouped by worker.
class Timeline : public Plot
{
    Q_OBJECT

public:
    using Plot::Plot;

    void display(const SessionState &state, const Progress &progress);
    QString valueAt(QPointF point) const override;

signals:
    void stepChosen(cw::StepId step);

protected:
    void paintData(QPainter &painter) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    struct Bar
    {
        StepId step;
        Outcome outcome = Outcome::Running;
        int lane = 0;
        Millis start{0};
        Millis length{0};
        Millis wait{0};
        QString worker;
    };

    QRectF rectOf(const Bar &bar) const;
    const Bar *barAt(QPointF point) const;
    void paintBar(QPainter &painter, const Bar &bar) const;
    void paintLaneNumbers(QPainter &painter) const;
    void paintWorkers(QPainter &painter) const;

    std::shared_ptr<const Job> m_job;
    std::vector<Bar> m_bars;
    int m_lanes = 1;
    std::vector<WorkerLanes::Band> m_bands;
};

QString outcomeLabel(Outcome outcome);

} // namespace cw::ui

#pragma once

#include "core/plan/step.h"

#include <QWidget>

class QStackedWidget;

namespace cw::ui {

class ChunkGrid;
class CostPlot;
class Figure;
class Histogram;
class Label;
class LiveText;
class Timeline;
class Commands;
class Runner;
class Selection;

/// The second view: a dashboard of the session.
class RunView : public QWidget
{
    Q_OBJECT

public:
    explicit RunView(Commands &commands, Runner &runner, Selection &selection, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *dashboard();
    QWidget *eventLog();
    void display();
    void showFigures();
    void showPlots();
    void showLiveText();
    void watch(StepId step);

    Runner &m_runner;
    Selection &m_selection;
    QStackedWidget *m_pages;
    Figure *m_progress;
    Figure *m_cost;
    Figure *m_tokens;
    Figure *m_latency;
    Figure *m_attention;
    ChunkGrid *m_grid;
    Label *m_costTitle;
    CostPlot *m_costPlot;
    Timeline *m_timeline;
    Histogram *m_latencies;
    Label *m_liveTitle;
    LiveText *m_liveText;
    std::optional<StepId> m_watched;
    bool m_followsRun = true; ///< Until the user picks a chunk that is not running.
};

} // namespace cw::ui

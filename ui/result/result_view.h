#pragma once

#include "core/plan/task.h"

#include <QWidget>

class QButtonGroup;
class QStackedWidget;

namespace cw::ui {

class Card;
class EmptyState;
class Inspector;
class Label;
class Desk;
class RecordsView;
class SharedState;
class Runner;
class Selection;

/// The third view: the answers beside their sources, as a whole, as changes, or as a report.
class ResultView : public QWidget
{
    Q_OBJECT

public:
    explicit ResultView(SharedState &shared, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    enum Mode : std::uint8_t { SideBySide, Sections, Whole, Changes, Report };

    QLayout *modeButtons();
    void handleCommands();
    void enableCommands();
    void edit();
    ResultForm form() const;
    /// The step whose answer is the whole result, if there is one.
    std::optional<StepId> wholeStep() const;
    void showMode(int mode);
    void suitTask();
    void display();

    SharedState &m_shared;
    Runner &m_runner;
    Selection &m_selection;
    QStackedWidget *m_pages;
    EmptyState *m_empty;
    Card *m_header;
    Label *m_verdict;
    QWidget *m_flagButtons;
    QButtonGroup *m_modeButtons;
    QStackedWidget *m_modes;
    Inspector *m_inspector;
    Desk *m_desk;
    RecordsView *m_records;
    QWidget *m_editLink;
};

} // namespace cw::ui

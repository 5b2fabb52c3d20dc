#pragma once

#include <QWidget>

class QButtonGroup;
class QStackedWidget;

namespace cw::ui {

class Card;
class EmptyState;
class Inspector;
class Label;
class Commands;
class Runner;
class Selection;

/// The third view: the answers beside their sources, as a whole, as changes, or as a report.
class ResultView : public QWidget
{
    Q_OBJECT

public:
    explicit ResultView(Commands &commands, Runner &runner, Selection &selection, QWidget *parent = nullptr);

private:
    enum Mode : std::uint8_t { SideBySide, Sections, Whole, Changes, Report };

    QLayout *modeButtons();
    void showMode(int mode);
    void suitTask();
    void display();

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
};

} // namespace cw::ui

#pragma once

#include <QWidget>

class QButtonGroup;
class QStackedWidget;

namespace cw::ui {

class Card;
class EmptyState;
class Inspector;
class Label;
class Workbench;

/// The third view: the answers beside their sources, as a whole, as changes, or as a report.
class ResultView : public QWidget
{
    Q_OBJECT

public:
    explicit ResultView(Workbench &bench, QWidget *parent = nullptr);

private:
    enum Mode : std::uint8_t { SideBySide, Sections, Whole, Changes, Report };

    QLayout *modeButtons();
    void showMode(int mode);
    void suitTask();
    void display();

    Workbench &m_bench;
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

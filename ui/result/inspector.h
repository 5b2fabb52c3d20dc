#pragma once

#include "ui/kit/widgets.h"

class QPushButton;

namespace cw::ui {

class Commands;
class Runner;
class Selection;

/// The facts of the selected chunk of the session, and what can be done about it.
class Inspector : public Card
{
    Q_OBJECT

public:
    explicit Inspector(Commands &commands, Runner &runner, Selection &selection, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    Label *addFact(const QString &name);
    void display();

    Runner &m_runner;
    Selection &m_selection;
    QVBoxLayout *m_facts;
    Label *m_title;
    Label *m_findings;
    Label *m_state;
    Label *m_section;
    Label *m_tokens;
    Label *m_cost;
    Label *m_latency;
    Label *m_stop;
    Label *m_attempts;
    QPushButton *m_accept;
    QPushButton *m_split;
};

} // namespace cw::ui

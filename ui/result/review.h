#pragma once

#include "core/plan/step.h"

#include <QObject>

namespace cw::ui {

class Commands;
class Library;
class Notices;
class Runner;
class Selection;

/// Carries out the commands that step through the flags and mend the selected chunk.
class Review : public QObject
{
    Q_OBJECT

public:
    /// Its dialogs open over the parent.
    Review(Commands &commands, Library &library, Runner &runner, Selection &selection, Notices &notices,
           QWidget *parent);

private:
    void updateCommands();
    void stepToFlag(bool forwards);
    QString titleFor(StepId step, const QString &subject) const;
    void runWithChanges(StepId step);

    void pickAttempt(StepId step);
    void discardDecisions(StepId step);

    Commands &m_commands;
    Library &m_library;
    Runner &m_runner;
    Selection &m_selection;
    Notices &m_notices;
    QWidget *m_window;
};

} // namespace cw::ui

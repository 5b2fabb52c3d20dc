#pragma once

#include "core/plan/step.h"

#include <QObject>

namespace cw::ui {

class Workbench;

/// Carries out the commands that step through the flags and mend the selected chunk.
class Review : public QObject
{
    Q_OBJECT

public:
    /// Its dialogs open over the parent.
    Review(Workbench &bench, QWidget *parent);

private:
    void updateCommands();
    void stepToFlag(bool forwards);
    QString titleFor(StepId step, const QString &subject) const;
    void runWithChanges(StepId step);
    void edit(StepId step);
    void pickAttempt(StepId step);

    Workbench &m_bench;
    QWidget *m_window;
};

} // namespace cw::ui

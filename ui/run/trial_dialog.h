#pragma once

#include "core/plan/step.h"
#include "ui/kit/dialogs.h"

namespace cw::ui {

class Label;
class LiveText;
class Runner;

/// Runs one chunk of the preview, and shows its answer and cost. Closing it cancels the request.
class TrialDialog : public Sheet
{
    Q_OBJECT

public:
    TrialDialog(Runner &trialRunner, StepId step, QWidget *parent);

private:
    void display();

    Runner &m_runner;
    StepId m_step;
    LiveText *m_answer;
    Label *m_status;
};

} // namespace cw::ui

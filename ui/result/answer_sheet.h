#pragma once

#include "core/plan/step.h"
#include "ui/kit/dialogs.h"

namespace cw::ui {

class Runner;

/// Edits an answer that is one text: a summary, a chunk's notes or a section.
class AnswerSheet : public Sheet
{
    Q_OBJECT

public:
    AnswerSheet(const QString &title, Runner &runner, StepId id, QWidget *parent);
};

} // namespace cw::ui

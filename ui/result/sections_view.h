#pragma once

#include "core/plan/step.h"

#include <QWidget>

class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace cw::ui {

class Label;
class LiveText;
class Runner;
class Selection;

/// A long answer part by part: its outline, which can be changed in place, and each section with its
/// reasoning.
class SectionsView : public QWidget
{
    Q_OBJECT

public:
    explicit SectionsView(Runner &runner, Selection &selection, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void display();
    void showParts(StepId current);
    void showOutline(const Step &outline);

    Runner &m_runner;
    Selection &m_selection;
    QListWidget *m_parts;
    QWidget *m_outlinePage;
    QPlainTextEdit *m_outline;
    Label *m_outlineHint;
    QPushButton *m_saveOutline;
    LiveText *m_text;
    QWidget *m_reasoningPart;
    QPlainTextEdit *m_reasoning;
};

} // namespace cw::ui

#pragma once

#include "core/plan/step.h"

#include <QWidget>

class QPlainTextEdit;

namespace cw {
struct SessionState;
}

namespace cw::ui {

/// A step's answer, as it streams or as it ended. It follows the tail only while the reader is at the bottom.
class LiveText : public QWidget
{
    Q_OBJECT

public:
    explicit LiveText(const char *name = "liveText", QWidget *parent = nullptr);

    void display(const SessionState &state, StepId id);

private:
    QPlainTextEdit *m_pane;
    QByteArray m_shown;
};

} // namespace cw::ui

#pragma once

#include <QStatusBar>
#include <QTimer>

namespace cw::ui {

class Label;
class Workbench;

/// What the window is doing or has last done, with a way to cancel long reading and cutting.
class StatusLine : public QStatusBar
{
    Q_OBJECT

public:
    explicit StatusLine(Workbench &bench, QWidget *parent = nullptr);

    void setShowsPreview(bool showsPreview);

private:
    void display();
    QString sessionText() const;
    QString previewText() const;

    Workbench &m_bench;
    Label *m_text;
    Label *m_notices;
    QWidget *m_busy = nullptr;
    QTimer m_patience;
    bool m_showsPreview = true;
};

} // namespace cw::ui

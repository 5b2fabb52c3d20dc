#pragma once

#include <QWidget>

namespace cw::ui {

class Label;
class Workbench;

/// Says over the selected document how it was read, if that is more than plain text, and leads to the
/// details.
class ReadingLine : public QWidget
{
    Q_OBJECT

public:
    explicit ReadingLine(Workbench &bench, QWidget *parent = nullptr);

private:
    void display();

    Workbench &m_bench;
    Label *m_summary;
    Label *m_warning;
};

} // namespace cw::ui

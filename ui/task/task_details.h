#pragma once

#include <QWidget>

class QComboBox;
class QPushButton;

namespace cw::ui {

class Workbench;

/// The one thing that the chosen task needs besides an instruction: its glossary, its fields or its length.
class TaskDetails : public QWidget
{
    Q_OBJECT

public:
    explicit TaskDetails(Workbench &bench, QWidget *parent = nullptr);

private:
    void showSettings();

    Workbench &m_bench;
    QPushButton *m_glossary;
    QPushButton *m_fields;
    QComboBox *m_length;
};

} // namespace cw::ui

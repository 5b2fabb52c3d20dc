#pragma once

#include <QWidget>

class QComboBox;
class QPushButton;

namespace cw::ui {

class Commands;
class Runner;
class SettingsModel;
class OpenDocuments;

/// The one thing that the chosen task needs besides an instruction: its glossary, its fields or its length.
class TaskDetails : public QWidget
{
    Q_OBJECT

public:
    explicit TaskDetails(Commands &commands, SettingsModel &settings, OpenDocuments &openDocuments,
                         Runner &runner, Runner &trialRunner, QWidget *parent = nullptr);

private:
    void showSettings();

    Commands &m_commands;
    SettingsModel &m_settings;
    OpenDocuments &m_openDocuments;
    Runner &m_runner;
    Runner &m_trialRunner;
    QPushButton *m_glossary;
    QPushButton *m_fields;
    QComboBox *m_length;
};

} // namespace cw::ui

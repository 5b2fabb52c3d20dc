#pragma once

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace cw::ui {

class Label;
class Commands;
class Runner;
class SettingsModel;
class OpenDocuments;

/// The task, the model and the estimate: all that a first run needs.
class TaskBar : public QWidget
{
    Q_OBJECT

public:
    explicit TaskBar(Commands &commands, SettingsModel &settings, OpenDocuments &openDocuments,
                     Runner &runner, Runner &trialRunner, QWidget *parent = nullptr);

private:
    void showSettings();
    void showModels();
    void showEstimate();
    void chooseTask(int index);
    void chooseModel(int index);
    void typeInstruction(const QString &text);
    void commitLanguage();

    Commands &m_commands;
    SettingsModel &m_settings;
    OpenDocuments &m_openDocuments;
    QComboBox *m_task;
    QComboBox *m_language;
    QLineEdit *m_instruction;
    QComboBox *m_model;
    Label *m_size;
    Label *m_estimate;
};

/// The label of a preset, or else of a kind of task.
QString taskLabel(const QString &name);

} // namespace cw::ui

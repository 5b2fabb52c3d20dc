#pragma once

#include <QWidget>

namespace cw::ui {

class Label;
class Commands;
class Selection;
class SettingsModel;
class OpenDocuments;

/// Says over the selected document how it was read, if that is more than plain text, and leads to the
/// details.
class ReadingLine : public QWidget
{
    Q_OBJECT

public:
    explicit ReadingLine(Commands &commands, SettingsModel &settings, OpenDocuments &openDocuments,
                         Selection &selection, QWidget *parent = nullptr);

private:
    void display();

    Commands &m_commands;
    SettingsModel &m_settings;
    OpenDocuments &m_openDocuments;
    Selection &m_selection;
    Label *m_summary;
    Label *m_warning;
};

} // namespace cw::ui

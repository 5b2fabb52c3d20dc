#pragma once

#include "core/plan/glossary.h"
#include "ui/kit/dialogs.h"

class QLineEdit;

namespace cw::ui {

class Label;
class SettingsModel;

/// Adds one term to the glossary. With the note of a term that is there, it gives that its new translation.
class TermSheet : public Sheet
{
    Q_OBJECT

public:
    TermSheet(SettingsModel &settings, QString language, const Term &suggestion, QWidget *parent);

    void accept() override;

private:
    SettingsModel &m_settings;
    QString m_language;
    QLineEdit *m_term;
    QLineEdit *m_translation;
    QLineEdit *m_note;
    Label *m_problem;
};

} // namespace cw::ui

#pragma once

#include "ui/kit/dialogs.h"

class QPlainTextEdit;

namespace cw::ui {

class Label;
class OpenDocuments;
class Runner;
class SettingsModel;

/// What goes with every chunk of a rewrite: typed, or proposed by the model from a sample.
class BriefSheet : public Sheet
{
    Q_OBJECT

public:
    BriefSheet(SettingsModel &settings, OpenDocuments &openDocuments, Runner &trialRunner, QWidget *parent);

private:
    void showProposalButton();
    void takeProposal();

    OpenDocuments &m_openDocuments;
    Runner &m_trialRunner;
    QPlainTextEdit *m_brief;
    QPushButton *m_propose;
    Label *m_status;
};

} // namespace cw::ui

#pragma once

#include "core/config/settings.h"
#include "core/plan/glossary.h"
#include "ui/kit/dialogs.h"

namespace cw::ui {

class Label;
class RowEditor;
class Runner;
class SettingsModel;
class OpenDocuments;

/// The terms of a rewrite: typed, imported, or proposed by the model.
class GlossarySheet : public Sheet
{
    Q_OBJECT

public:
    GlossarySheet(SettingsModel &settings, OpenDocuments &openDocuments, Runner &runner, Runner &trialRunner,
                  QWidget *parent);

    void accept() override;

private:
    std::vector<Term> typedTerms();
    /// Those that are there already stay as they are. Returns how many were new.
    int addTerms(const std::vector<Term> &terms);
    void importTerms();
    void exportTerms();
    Settings proposalSettings() const;
    void showProposalButton();
    void toggleProposal();
    void takeProposal();

    SettingsModel &m_settings;
    OpenDocuments &m_openDocuments;
    Runner &m_runner;
    Runner &m_trialRunner;
    RowEditor *m_terms;
    QPushButton *m_propose;
    Label *m_status;
};

} // namespace cw::ui

#pragma once

#include "core/config/settings.h"
#include "core/plan/glossary.h"
#include "core/plan/term_table.h"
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
    TermTable typedTerms();
    void showTerms(const TermTable &table);
    /// Those that are there already stay as they are. Returns how many were new.
    int addTerms(const TermTable &terms, const QStringList &languages);
    void tellUnusedTerms();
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
    QStringList m_languages; ///< Of the task. One is empty if it has none.
    TermTable m_columns;     ///< Its rows are those that the sheet opened with.
    RowEditor *m_terms;
    QPushButton *m_propose;
    Label *m_status;
};

} // namespace cw::ui

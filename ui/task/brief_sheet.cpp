#include "ui/task/brief_sheet.h"

#include "core/config/task_settings.h"
#include "core/project/brief.h"
#include "ui/kit/widgets.h"
#include "ui/state/open_documents.h"
#include "ui/state/runner.h"
#include "ui/state/settings_model.h"

#include <QPlainTextEdit>
#include <QPushButton>

namespace cw::ui {

BriefSheet::BriefSheet(SettingsModel &settings, OpenDocuments &openDocuments, Runner &trialRunner,
                       QWidget *parent)
    : Sheet(tr("Brief"), parent)
    , m_openDocuments(openDocuments)
    , m_trialRunner(trialRunner)
    , m_brief(textEditor(tr("Brief")))
    , m_propose(sideButton("proposeBrief", {}))
    , m_status((new Label)->wrapped())
{
    m_brief->setObjectName("brief");
    m_brief->setPlainText(settings.values().get(keys::brief));
    m_brief->setPlaceholderText(tr("The subject, the register, the form of address and the names."));
    m_status->hide();
    addText(tr("It goes with every chunk, so that chunks which run at the same time decide alike. After a "
               "change, all of them are asked for again."));
    addWidget(m_brief, 1);
    addLayout(row({m_propose, stretch}));
    addWidget(m_status);
    addAcceptButton(tr("Apply"));

    connect(this, &QDialog::accepted, &settings, [this, &settings] {
        const QString brief = m_brief->toPlainText().trimmed();
        std::ignore = settings.set(keys::brief.name(), brief.isEmpty() ? QVariant() : QVariant(brief));
    });
    connect(m_propose, &QPushButton::clicked, this, [this] {
        m_status->hide();
        if (m_trialRunner.isBusy())
            m_trialRunner.cancel();
        else
            m_trialRunner.startOtherJob(jobForBrief);
    });
    connect(&trialRunner, &Runner::updated, this, &BriefSheet::showProposalButton);
    connect(&openDocuments, &OpenDocuments::changed, this, &BriefSheet::showProposalButton);
    connect(&trialRunner, &Runner::ended, this, &BriefSheet::takeProposal);
    connect(&trialRunner, &Runner::failed, this,
            [this](const Error &error) { m_status->showText(error.message, Ink::Danger); });
    connect(&trialRunner, &Runner::keyMissing, this, [this](const QString &service) {
        m_status->showText(tr("There is no key for %1; connect the model first.").arg(service), Ink::Danger);
    });
    connect(this, &QDialog::finished, &trialRunner, &Runner::close);
    showProposalButton();
    m_brief->setFocus();
}

void BriefSheet::showProposalButton()
{
    const bool isPossible = m_openDocuments.preview() && !m_openDocuments.preview()->needsModel;
    m_propose->setEnabled(isPossible);
    m_propose->setToolTip(isPossible ? QString() : tr("Open a document and connect a model first."));
    m_propose->setText(m_trialRunner.isBusy() ? tr("Stop") : tr("Have the model propose one from a sample"));
}

void BriefSheet::takeProposal()
{
    const SessionState &state = *m_trialRunner.state();
    if (!state.isAnswered()) {
        m_status->showText(state.stopReason, Ink::Danger);
        return;
    }
    // In this way, undoing brings back what was typed.
    m_brief->selectAll();
    m_brief->insertPlainText(proposedBrief(state.plan));
    m_status->showText(tr("Look it over before you apply it."), Ink::Good);
}

} // namespace cw::ui

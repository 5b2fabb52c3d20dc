#include "ui/run/trial_dialog.h"

#include "core/base/format.h"
#include "core/config/run_settings.h"
#include "core/monitoring/narration.h"
#include "ui/kit/widgets.h"
#include "ui/run/live_text.h"
#include "ui/state/runner.h"

namespace cw::ui {

TrialDialog::TrialDialog(Runner &trialRunner, StepId step, QWidget *parent)
    : Sheet(tr("Trying chunk %1").arg(formatNumber(step.index + 1)), parent)
    , m_runner(trialRunner)
    , m_step(step)
    , m_answer(new LiveText)
    , m_status((new Label(tr("Asking the model…"), Type::Body, Ink::Muted))->wrapped())
{
    auto *page = new Card;
    page->setLayout(column({m_answer}, 0, around(space::medium)));
    m_status->setObjectName("trialStatus");
    addWidget(page, 1);
    addWidget(m_status);
    addCloseButton();

    connect(&m_runner, &Runner::updated, this, &TrialDialog::display);
    connect(&m_runner, &Runner::failed, this,
            [this](const Error &error) { m_status->showText(error.message, Ink::Danger); });
    // The window's banner offers the next step for these two.
    connect(&m_runner, &Runner::keyMissing, this, &QDialog::reject, Qt::QueuedConnection);
    connect(&m_runner, &Runner::storeMissing, this, &QDialog::reject, Qt::QueuedConnection);
    connect(this, &QDialog::finished, &m_runner, &Runner::close);
    m_runner.start({.only = {step}});
}

void TrialDialog::display()
{
    const SessionState *state = m_runner.state();
    const Step *step = state ? state->plan.find(m_step) : nullptr;
    if (!step)
        return;
    m_answer->display(*state, m_step);
    if (m_runner.isBusy())
        return;
    if (!step->isAnswered()) {
        m_status->showText(step->reason().isEmpty() ? state->stopReason : step->reason(), Ink::Danger);
        return;
    }
    const LedgerTotal &ledger = m_runner.progress().ledger;
    const QString bill =
        step->origin == AnswerOrigin::Model
            ? tr("%1 tokens in, %2 out · %3 · %4.")
                  .arg(formatCompact(ledger.usage.prompt()), formatCompact(ledger.usage.output),
                       costLabel(ledger.unpriced > 0 ? std::nullopt : std::optional(ledger.cost)),
                       formatDuration(m_runner.progress().elapsed))
            : tr("This answer was stored already, so it cost nothing.");
    const bool isReused = state->job->settings.get(keys::reuseAnswers);
    m_status->showText(
        QStringList{step->reason(), bill, isReused ? tr("The full run will reuse it.") : QString()}
            .join(u' ')
            .trimmed(),
        step->state == StepState::Flagged ? Ink::Warning : Ink::Muted);
}

} // namespace cw::ui

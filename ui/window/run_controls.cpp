#include "ui/window/run_controls.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/config/run_settings.h"
#include "core/config/settings_table.h"
#include "core/monitoring/narration.h"
#include "core/plan/prompt.h"
#include "core/store/store.h"
#include "core/tasks/write/long_answer.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/run/trial_dialog.h"
#include "ui/state/background.h"
#include "ui/state/shared_state.h"

#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QPushButton>

namespace cw::ui {
namespace {

/// A shortcut leaves the focus where it is, and a field reports its value only when it loses that.
void commitTyping()
{
    if (QWidget *field = QApplication::focusWidget()) {
        field->clearFocus();
        field->setFocus();
    }
}

std::vector<StepId> stepsWhere(const Plan &plan, const std::function<bool(const Step &)> &isWanted)
{
    std::vector<StepId> found;
    for (int document = 0; document < plan.documentCount(); ++document) {
        for (const Step &step : plan.parts(document)) {
            if (isWanted(step))
                found.push_back(step.id);
        }
    }
    return found;
}

} // namespace

RunControls::RunControls(SharedState &shared, QWidget *parent)
    : QWidget(parent)
    , m_shared(shared)
    , m_batch(new QCheckBox)
    , m_secondary(new QPushButton)
    , m_primary(new QPushButton)
{
    m_primary->setObjectName("primary");
    m_secondary->setObjectName("secondary");
    m_primary->setDefault(true);
    m_primary->setFont(typeface(Type::Strong));
    m_primary->setMinimumWidth(fontMetrics().horizontalAdvance(u'n') * 12);
    m_secondary->setMinimumWidth(textWidth(buttonText(*shared.commands[Command::TryChunk]), Type::Body)
                                 + 2 * space::large);
    m_batch->setObjectName("batch");
    m_batch->setFont(typeface(Type::Small));
    m_batch->setToolTip(plainToolTip(findSetting(keys::batch.name())->help));
    setLayout(row({m_batch, m_secondary, m_primary}));

    connect(m_batch, &QCheckBox::clicked, this, [this](bool isChecked) {
        std::ignore = m_shared.settings.set(keys::batch.name(), isChecked ? QVariant(true) : QVariant());
    });
    connect(&shared.openDocuments, &OpenDocuments::estimateChanged, this, &RunControls::offerBatch);

    connect(m_primary, &QPushButton::clicked, this,
            [this] { m_shared.commands[m_primaryCommand]->trigger(); });
    connect(m_secondary, &QPushButton::clicked, this,
            [this] { m_shared.commands[m_secondaryCommand]->trigger(); });
    connect(&shared.openDocuments, &OpenDocuments::changed, this, &RunControls::updateCommands);
    connect(&shared.runner, &Runner::updated, this, &RunControls::updateCommands);
    connect(&shared.selection, &Selection::changed, this, &RunControls::updateCommands);
    handleCommands();
    updateCommands();
}

void RunControls::handleCommands()
{
    using enum Command;
    const Commands &commands = m_shared.commands;
    for (const Command command :
         {Run, PlanOutline, Resume, RetryFailed, RunAllAgain, TryChunk, ShowPrompt, CopyCommand, SavePreset})
        commands.handle(command, this, commitTyping);
    commands.handle(Run, this, [this] { run(); });
    commands.handle(Resume, this, [this] {
        if (m_shared.runner.isBusy())
            m_shared.runner.togglePause();
        else
            m_shared.runner.resume();
    });
    commands.handle(PlanOutline, this, [this] { m_shared.runner.start({.only = {StepId()}}); });
    commands.handle(WriteSections, this, [this] { m_shared.runner.resume(); });
    commands.handle(Pause, this, [this] { m_shared.runner.togglePause(); });
    commands.handle(Cancel, this, [this] { m_shared.runner.cancel(); });
    commands.handle(CollectLater, this, [this] { m_shared.runner.leave(); });
    commands.handle(RetryFailed, this, [this] { retryFailed(); });
    commands.handle(RunAllAgain, this, [this] { runAllAgain(); });
    commands.handle(TryChunk, this, [this] { tryChunk(); });
    commands.handle(ShowPrompt, this, [this] { showPrompt(); });
}

void RunControls::setShowsPreview(bool showsPreview)
{
    m_showsPreview = showsPreview;
    updateCommands();
}

bool RunControls::canContinue() const
{
    return m_shared.runner.matchesOpenDocuments() && !m_shared.runner.state()->isAnswered();
}

bool RunControls::canPlanOutline() const
{
    const Preview *preview = m_shared.openDocuments.preview().get();
    return preview && !preview->needsModel && isOutline(*preview->job, {});
}

bool RunControls::hasOutlineToWrite() const
{
    const Runner &runner = m_shared.runner;
    return runner.matchesOpenDocuments() && (runner.outlineDraft() || runner.state()->awaitsReview());
}

void RunControls::updateCommands()
{
    using enum Command;
    const Runner &runner = m_shared.runner;
    const OpenDocuments &openDocuments = m_shared.openDocuments;
    const Commands &commands = m_shared.commands;
    const SessionState *state = runner.state();
    const SessionStatus status = state ? state->status : SessionStatus::New;
    const bool isIdle = !runner.isBusy();
    const bool isAnswered = isIdle && state && state->isAnswered();
    const bool hasJob = openDocuments.preview() && openDocuments.problem().isEmpty();
    const bool needsModel = hasJob && openDocuments.preview()->needsModel;
    const bool hasChunk = hasJob && m_shared.selection.cuts();

    commands.enable({Run}, isIdle && (hasJob || openDocuments.isBusy()));
    commands.enable({Resume}, status == SessionStatus::Paused
                                  || (isIdle && state && (!isAnswered || runner.progress().batched > 0)));
    commands.enable({PlanOutline}, isIdle && hasJob && canPlanOutline());
    commands.enable({WriteSections}, isIdle && hasOutlineToWrite());
    commands.enable({Pause}, status == SessionStatus::Running);
    commands.enable({Cancel}, !isIdle && status != SessionStatus::Stopping);
    commands.enable({CollectLater}, !isIdle && runner.progress().batched > 0);
    commands.enable({RetryFailed}, isIdle && runner.progress().failed > 0);
    commands.enable({RunAllAgain}, isAnswered);
    commands.enable({TryChunk}, isIdle && hasChunk && !needsModel && !openDocuments.holdsRequest());
    commands.enable({ShowPrompt}, m_showsPreview ? hasChunk : m_shared.selection.step().has_value());
    commands.enable({ExportResult, ExportReport}, runner.progress().answered > 0);
    chooseButtons();
    offerBatch();
}

void RunControls::offerBatch()
{
    const Estimate estimate =
        m_shared.openDocuments.preview() ? m_shared.openDocuments.estimate() : Estimate();
    const bool isOn = m_shared.settings.values().get(keys::batch);
    const bool saves = estimate.costInBatches && estimate.costInBatches < estimate.costAtOnce;
    m_batch->setChecked(isOn);
    m_batch->setVisible((saves || isOn) && !m_shared.runner.isBusy()
                        && m_primaryCommand != Command::ExportResult);
    const QString label = findSetting(keys::batch.name())->label;
    m_batch->setText(
        saves ? label + u'\n'
                    + tr("%1, not %2").arg(costLabel(estimate.costInBatches), costLabel(estimate.costAtOnce))
              : label);
}

void RunControls::chooseButtons()
{
    using enum Command;
    const Runner &runner = m_shared.runner;
    const OpenDocuments &openDocuments = m_shared.openDocuments;
    const SessionStatus status = runner.state() ? runner.state()->status : SessionStatus::New;
    if (runner.isBusy() && runner.progress().batched > 0 && status != SessionStatus::Paused) {
        offer(CollectLater, Cancel);
    } else if (runner.isBusy()) {
        offer(status == SessionStatus::Paused ? Resume : Pause, Cancel);
    } else if (openDocuments.preview() && openDocuments.problem().isEmpty()
               && openDocuments.preview()->needsModel) {
        offer(Connect, TryChunk);
    } else if (hasOutlineToWrite()) {
        offer(WriteSections, TryChunk);
    } else if (canContinue()) {
        offer(status == SessionStatus::Incomplete && runner.progress().failed > 0 ? RetryFailed : Resume,
              m_showsPreview ? TryChunk : ExportResult);
    } else if (runner.matchesOpenDocuments()
               && haveSameModel(runner.state()->job->settings, m_shared.settings.values())) {
        offer(ExportResult, m_showsPreview ? TryChunk : RunAllAgain);
    } else if (canPlanOutline()) {
        offer(PlanOutline, Run);
    } else {
        offer(Run, TryChunk);
    }
}

void RunControls::offer(Command primary, Command secondary)
{
    m_primaryCommand = primary;
    m_secondaryCommand = secondary;
    for (const auto &[button, command] : {std::pair(m_primary, primary), std::pair(m_secondary, secondary)}) {
        const QAction *action = m_shared.commands[command];
        button->setText(buttonText(*action));
        button->setEnabled(action->isEnabled());
        button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    }
    // The long label needs the room, and there is nothing to try a chunk with.
    m_secondary->setVisible(primary != Command::Connect
                            && (secondary != Command::TryChunk || !m_shared.openDocuments.holdsRequest()));
}

void RunControls::run()
{
    if (m_primaryCommand == Command::Connect)
        m_shared.commands[Command::Connect]->trigger();
    else if (canContinue() || hasOutlineToWrite())
        m_shared.runner.resume();
    else
        m_shared.runner.start();
}

void RunControls::retryFailed()
{
    // Once nothing else is left to do, going on is the same, and also takes up the merges.
    const Plan &plan = m_shared.runner.state()->plan;
    const bool isAllThatIsLeft = stepsWhere(plan, [](const Step &step) { return !step.isSettled(); }).empty();
    const auto hasFailed = [](const Step &step) { return step.state == StepState::Failed; };
    m_shared.runner.run({isAllThatIsLeft ? std::vector<StepId>() : stepsWhere(plan, hasFailed)},
                        m_shared.runner.settingsForRun());
}

void RunControls::runAllAgain()
{
    confirm(this, tr("Ask for every answer anew?"),
            tr("Each chunk is sent and paid for again. Your edits and choices stay, and so does an old "
               "answer until a whole new one has arrived."),
            tr("Run again"), [this] {
                const auto chunks = stepsWhere(m_shared.runner.state()->plan, [](const Step &step) {
                    return !step.isDecided() && step.state != StepState::Skipped;
                });
                if (!chunks.empty())
                    m_shared.runner.run({chunks, RunScope::Mode::Again}, m_shared.runner.settingsForRun());
            });
}

void RunControls::tryChunk()
{
    if (const CutDocument cuts = m_shared.selection.cuts()) {
        const StepId step{cuts.index, Stage::Chunk, chunkAt(cuts.chunks(), m_shared.selection.offset())};
        (new TrialDialog(m_shared.trialRunner, step, this))->openWithSize(84, 26);
    }
}

void RunControls::showPrompt()
{
    const auto present = [this](StepId step, const QString &note, const std::string &prompt) {
        showLongText(this,
                     m_shared.openDocuments.holdsRequest()
                         ? tr("The prompt")
                         : tr("The prompt for chunk %1").arg(formatNumber(step.index + 1)),
                     note, toQString(prompt));
    };
    const auto build = [this, present](std::shared_ptr<const Job> job, std::optional<Plan> plan,
                                       StepId step) {
        const bool awaitsAnswers = job->prompting.needsEarlierAnswers() || job->prompting.writesSummaries();
        inBackground(
            this,
            [job = std::move(job), plan = std::move(plan), step] {
                const Plan steps = plan ? *plan : Plan(*job);
                return promptText(buildPrompt(*job, steps, steps.at(step)).request);
            },
            [present, step, awaitsAnswers](const std::string &prompt) {
                present(step,
                        awaitsAnswers
                            ? tr("As it would be sent, but for context from answers that have not arrived.")
                            : tr("Exactly as it would be sent."),
                        prompt);
            });
    };
    if (m_showsPreview) {
        const CutDocument cuts = m_shared.selection.cuts();
        build(cuts.preview->job, {},
              {cuts.index, Stage::Chunk, chunkAt(cuts.chunks(), m_shared.selection.offset())});
        return;
    }
    const SessionState &state = *m_shared.runner.state();
    const StepId step = *m_shared.selection.reviewedStep();
    const auto rebuild = [build, job = state.job, plan = state.plan, step] { build(job, plan, step); };
    const auto attempts = state.attemptsOf(step);
    if (attempts.empty()) {
        rebuild();
        return;
    }
    whenReady(m_shared.library.store()->transcript(state.id, attempts.back()->id), this,
              [present, rebuild, step](const Result<Transcript> &said) {
                  if (said && !said->prompt.empty())
                      present(step, tr("Exactly as it was sent in the last attempt."), said->prompt);
                  else
                      rebuild();
              });
}

} // namespace cw::ui

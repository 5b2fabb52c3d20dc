#include "ui/result/review.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/chunking/leaving_out.h"
#include "core/config/model_settings.h"
#include "core/config/task_settings.h"
#include "core/monitoring/narration.h"
#include "core/project/review.h"
#include "core/provider/discovery.h"
#include "core/results/review_units.h"
#include "core/store/store.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/run/run_plots.h"
#include "ui/settings/connection_dialog.h"
#include "ui/state/background.h"
#include "ui/state/commands.h"
#include "ui/state/library.h"
#include "ui/state/notices.h"
#include "ui/state/runner.h"
#include "ui/state/selection.h"

#include <QAction>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace cw::ui {
namespace {

/// Where the flagged units of a chunk start, or else the chunk itself.
std::vector<ByteOffset> flagsIn(const Job &job, const Step &step)
{
    std::vector<ByteOffset> starts;
    for (const ReviewUnit &unit : job.task->traits().result == ResultForm::Rewrite
                                      ? reviewUnitsOf(job, step)
                                      : std::vector<ReviewUnit>()) {
        if (unit.isFlagged())
            starts.push_back(unit.source.begin);
    }
    if (!starts.empty())
        return starts;
    const ByteRange owned = job.documents.at(step.id.document).chunks.at(step.id.index).owned();
    const std::vector<Finding> findings = step.findings();
    const auto placed = std::ranges::find_if(findings, [owned](const Finding &finding) {
        return finding.source && owned.contains(finding.source->begin);
    });
    return {placed == findings.end() ? owned.begin : placed->source->begin};
}

} // namespace

Review::Review(Commands &commands, Library &library, Runner &runner, Selection &selection, Notices &notices,
               QWidget *parent)
    : QObject(parent)
    , m_commands(commands)
    , m_library(library)
    , m_runner(runner)
    , m_selection(selection)
    , m_notices(notices)
    , m_window(parent)
{
    using enum Command;
    const auto onStep = [this](Command command, const std::function<void(StepId)> &act) {
        m_commands.handle(command, this, [this, act] {
            if (const auto step = m_selection.reviewedStep()) {
                m_commands[ShowResult]->trigger();
                act(*step);
            }
        });
    };
    const auto runAgain = [this](RunScope::Mode mode) {
        return [this, mode](StepId step) { m_runner.run({{step}, mode}, m_runner.settingsForRun()); };
    };
    onStep(RunChunkAgain, runAgain(RunScope::Mode::Again));
    onStep(SplitChunk, runAgain(RunScope::Mode::AgainInHalves));
    onStep(RunChunkWith, [this](StepId step) { runWithChanges(step); });

    onStep(PickAttempt, [this](StepId step) { pickAttempt(step); });

    onStep(DiscardDecisions, [this](StepId step) { discardDecisions(step); });
    onStep(AcceptResult, [this](StepId step) { m_runner.acceptAnswer(step); });
    commands.handle(NextFlag, this, [this] { stepToFlag(true); });
    commands.handle(PreviousFlag, this, [this] { stepToFlag(false); });
    connect(&selection, &Selection::changed, this, &Review::updateCommands);
    connect(&runner, &Runner::updated, this, &Review::updateCommands);
    updateCommands();
}

void Review::updateCommands()
{
    using enum Command;
    const Runner &runner = m_runner;
    const auto id = runner.isBusy() ? std::nullopt : m_selection.reviewedStep();
    const bool isLongAnswer = runner.state() && runner.state()->job->task->traits().takesRequest;
    m_commands[RunChunkAgain]->setText(isLongAnswer ? tr("&Write this part again")
                                                    : Commands::tr("&Run this chunk again"));
    m_commands.enable({RunChunkAgain, RunChunkWith}, id.has_value());
    m_commands.enable({SplitChunk}, id && !isLongAnswer);
    m_commands.enable({AcceptResult}, id && runner.state()->plan.at(*id).state == StepState::Flagged);
    m_commands.enable({PickAttempt}, id && !runner.state()->attemptsOf(*id).empty());
    m_commands.enable({DiscardDecisions}, id && runner.state()->plan.at(*id).hasDecisions());
    m_commands.enable({NextFlag, PreviousFlag}, runner.progress().flagged + runner.progress().failed > 0);
}

void Review::stepToFlag(bool forwards)
{
    const Plan &plan = m_runner.state()->plan;
    std::vector<StepId> flags;
    for (int document = 0; document < plan.documentCount(); ++document) {
        for (const Step &step : plan.parts(document)) {
            if (step.state == StepState::Flagged || step.state == StepState::Failed)
                flags.push_back(step.id);
        }
    }
    if (flags.empty())
        return;
    const StepId current = m_selection.reviewedStep().value_or(StepId());
    const Job &job = *m_runner.state()->job;
    const auto selectAt = [&](StepId id, ByteOffset offset) {
        m_selection.select(job.documents.at(id.document).document, offset);
    };
    m_commands[Command::ShowResult]->trigger();
    if (current.stage == Stage::Chunk && std::ranges::binary_search(flags, current)) {
        std::vector<ByteOffset> ahead = flagsIn(job, plan.at(current));
        std::erase_if(ahead, [&](ByteOffset start) {
            return forwards ? start <= m_selection.offset() : start >= m_selection.offset();
        });
        if (!ahead.empty()) {
            selectAt(current, forwards ? ahead.front() : ahead.back());
            return;
        }
    }
    const auto next = forwards
                          ? std::ranges::upper_bound(flags, current) - flags.begin()
                          : std::ranges::lower_bound(flags, current) - flags.begin() + std::ssize(flags) - 1;
    const Step &flagged = plan.at(flags.at(next % std::ssize(flags)));
    if (flagged.id.stage == Stage::Section) {
        m_selection.selectStep(flagged.id);
        return;
    }
    const std::vector<ByteOffset> starts = flagsIn(job, flagged);
    selectAt(flagged.id, forwards ? starts.front() : starts.back());
}

QString Review::titleFor(StepId step, const QString &subject) const
{
    return tr("%1: %2").arg(stepLabel(*m_runner.state()->job, step), subject);
}

void Review::runWithChanges(StepId step)
{
    const Settings settings = m_runner.settingsForRun();
    auto *sheet = new Sheet(titleFor(step, tr("run with changes")), m_window);
    QPlainTextEdit *instruction = textEditor(tr("Instruction"));
    instruction->setObjectName("editor");
    instruction->setPlainText(settings.get(keys::instruction));
    auto *model = new QComboBox;
    model->setObjectName("model");
    model->setAccessibleName(tr("Model"));
    model->setEditable(true);
    const auto endpoint = resolveEndpoint(settings);
    for (const ListedModel &listed : catalogueModels(endpoint ? endpoint->connection : QString()))
        model->addItem(listed.name);
    model->setCurrentText(modelLabel(settings));
    model->setEnabled(endpoint && !endpoint->isBuiltIn());
    sheet->addText(tr(
        "The changes hold for this chunk only. To use another provider, choose it in the bar above first."));
    sheet->addLayout(column({new Label(tr("Instruction"), Type::Body, Ink::Muted),
                             {instruction, 1},
                             new Label(tr("Model"), Type::Body, Ink::Muted),
                             model},
                            space::tiny),
                     1);
    sheet->addAcceptButton(tr("Run this chunk"));
    connect(sheet, &QDialog::accepted, this, [this, step, settings, instruction, model] {
        Settings changed = settings;
        // The kind would otherwise follow the new instruction, and so would the size.
        Result<> done = changed.set(keys::taskKind.name(), settings.get(keys::taskKind)).and_then([&] {
            return changed.set(keys::instruction.name(), instruction->toPlainText());
        });
        if (done && model->currentText() != modelLabel(settings)) {
            for (const QString &key : {keys::inputPrice.name(), keys::outputPrice.name(),
                                       keys::contextWindow.name(), keys::maxOutputTokens.name()})
                changed.reset(key);
            done = changed.set(keys::modelName.name(), model->currentText().trimmed());
        }
        if (done)
            m_runner.run({{step}, RunScope::Mode::AgainByChoice}, changed);
        else
            m_notices.report(done.error());
    });
    instruction->setFocus();
    sheet->openWithSize(64);
}

void Review::discardDecisions(StepId step)
{
    confirm(m_window, tr("Discard your changes to this chunk?"),
            tr("The model’s answers come back. Where there is none, resuming asks for one."), tr("Discard"),
            [this, step] { m_runner.discardDecisions(step); });
}

void Review::pickAttempt(StepId step)
{
    const SessionState &state = *m_runner.state();
    auto *sheet = new Sheet(titleFor(step, tr("the attempts")), m_window);
    auto *attempts = new QComboBox;
    attempts->setObjectName("attempts");
    attempts->setAccessibleName(tr("Attempt"));
    for (const Attempt *attempt : state.attemptsOf(step)) {
        attempts->addItem(tr("Attempt %1 · %2 · %3 · %4")
                              .arg(formatNumber(attempts->count() + 1), attempt->model,
                                   outcomeLabel(attempt->outcome), costLabel(attempt->cost)),
                          attempt->id);
    }
    Label *message = (new Label)->wrapped();
    QPlainTextEdit *reply = textPane(tr("Reply"));
    sheet->addWidget(attempts);
    sheet->addWidget(message);
    sheet->addWidget(reply, 1);
    QPushButton *use = sheet->addAcceptButton(tr("Use this attempt"));
    const auto showAttempt = [this, attempts, message, reply, use] {
        const SessionState &now = *m_runner.state();
        const int id = attempts->currentData().toInt();
        message->showText(std::ranges::find(now.attempts, id, &Attempt::id)->message, Ink::Warning);
        use->setEnabled(false);
        whenReady(m_library.store()->transcript(now.id, id), reply, [=](const Result<Transcript> &said) {
            if (attempts->currentData().toInt() != id)
                return;
            reply->setPlainText(said ? toQString(said->reply) : QString());
            reply->setPlaceholderText(said ? tr("It gave no text, or its text is no longer kept.")
                                           : said.error().message);
            use->setEnabled(said && !said->reply.empty());
        });
    };
    showAttempt();
    connect(attempts, &QComboBox::currentIndexChanged, sheet, showAttempt);
    connect(sheet, &QDialog::accepted, this,
            [this, attempts] { m_runner.pickAttempt(attempts->currentData().toInt()); });
    attempts->setFocus();
    sheet->openWithSize(84, 26);
}

} // namespace cw::ui

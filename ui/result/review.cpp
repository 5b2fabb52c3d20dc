#include "ui/result/review.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/chunking/leaving_out.h"
#include "core/config/model_settings.h"
#include "core/config/task_settings.h"
#include "core/monitoring/narration.h"
#include "core/project/editing.h"
#include "core/project/review.h"
#include "core/provider/discovery.h"
#include "core/store/store.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/result/versions_sheet.h"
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
#include <QScrollBar>

namespace cw::ui {
namespace {

QPlainTextEdit *editorFor(const QString &name, const QString &text)
{
    QPlainTextEdit *editor = textEditor(name);
    editor->setObjectName("editor");
    editor->setPlainText(text);
    return editor;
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
    onStep(EditResult, [this](StepId step) { edit(step); });
    onStep(PickAttempt, [this](StepId step) { pickAttempt(step); });
    onStep(ShowVersions, [this](StepId step) {
        (new VersionsSheet(titleFor(step, tr("the versions")), m_runner, step, m_window))
            ->openWithSize(96, 26);
    });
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
    m_commands.enable({RunChunkAgain, RunChunkWith, EditResult}, id.has_value());
    m_commands.enable({SplitChunk}, id && !isLongAnswer);
    m_commands.enable({AcceptResult}, id && runner.state()->plan.at(*id).state == StepState::Flagged);
    m_commands.enable({PickAttempt}, id && !runner.state()->attemptsOf(*id).empty());
    m_commands.enable({ShowVersions}, id && hasOtherVersions(runner.state()->plan.at(*id)));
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
    const auto next = forwards
                          ? std::ranges::upper_bound(flags, current) - flags.begin()
                          : std::ranges::lower_bound(flags, current) - flags.begin() + std::ssize(flags) - 1;
    m_commands[Command::ShowResult]->trigger();
    const Step &flagged = plan.at(flags.at(next % std::ssize(flags)));
    if (flagged.id.stage == Stage::Section) {
        m_selection.selectStep(flagged.id);
        return;
    }
    const JobDocument &document = m_runner.state()->job->documents.at(flagged.id.document);
    const ByteRange owned = document.chunks.at(flagged.id.index).owned();
    const std::vector<Finding> findings = flagged.findings();
    const auto placed = std::ranges::find_if(findings, [owned](const Finding &finding) {
        return finding.source && owned.contains(finding.source->begin);
    });
    m_selection.select(document.document, placed == findings.end() ? owned.begin : placed->source->begin);
}

QString Review::titleFor(StepId step, const QString &subject) const
{
    return tr("%1: %2").arg(stepLabel(*m_runner.state()->job, step), subject);
}

void Review::runWithChanges(StepId step)
{
    const Settings settings = m_runner.settingsForRun();
    auto *sheet = new Sheet(titleFor(step, tr("run with changes")), m_window);
    QPlainTextEdit *instruction = editorFor(tr("Instruction"), settings.get(keys::instruction));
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

void Review::edit(StepId step)
{
    const SessionState &state = *m_runner.state();
    auto *sheet = new Sheet(titleFor(step, tr("edit the result")), m_window);
    const Step &shown = state.plan.at(step);
    QPlainTextEdit *source = textPane(tr("Source"));
    const Job &job = *state.job;
    const bool isMarked = isEditedWithMarkers(job, step);
    const EditableText text = editableText(job, shown);
    source->setPlainText(toQString(
        text.source.empty() ? editableText(job, state.plan.at(*m_selection.step())).source : text.source));
    QPlainTextEdit *editor = editorFor(tr("Result"), toQString(text.answer));
    sheet->addLayout(row({column({new Label(tr("Source"), Type::Caption, Ink::Muted), source}, space::tiny),
                          column({new Label(tr("Result"), Type::Caption, Ink::Muted), editor}, space::tiny)},
                         space::medium),
                     1);
    sheet->addText(tr("Your text is stored, and stays when the document is run again."));
    if (isMarked)
        sheet->addText(tr("Keep the markers, such as [1], and the tags, such as <1>: they put the words back "
                          "in their place."));
    connect(editor->verticalScrollBar(), &QScrollBar::valueChanged, source, [editor, source](int line) {
        QScrollBar &follower = *source->verticalScrollBar();
        follower.setValue(static_cast<int>(qint64{line} * follower.maximum()
                                           / std::max(1, editor->verticalScrollBar()->maximum())));
    });
    Label *problem = (new Label)->wrapped();
    sheet->addWidget(problem);
    QPushButton *save = sheet->addAcceptButton(tr("Save"));
    save->setEnabled(false);
    // toPlainText() would turn no-break spaces into plain ones.
    const auto typed = [editor] {
        return editor->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
    };
    connect(editor, &QPlainTextEdit::textChanged, save, [=, whole = state.job] {
        const auto fits = edited(*whole, shown, typed().toStdString());
        if (!fits)
            problem->showText(fits.error().message, Ink::Danger);
        else
            problem->showText(
                fits->blocksLackingTags.empty()
                    ? QString()
                    : tr("Tags are missing under %1; those words will be saved without that formatting.")
                          .arg(pageList(fits->blocksLackingTags)),
                Ink::Warning);
        save->setEnabled(fits && !typed().trimmed().isEmpty());
    });
    connect(sheet, &QDialog::accepted, this, [this, step, typed] { m_runner.editAnswer(step, typed()); });
    editor->setFocus();
    sheet->openWithSize(110, 30);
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

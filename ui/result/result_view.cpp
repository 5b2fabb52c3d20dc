#include "ui/result/result_view.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/monitoring/narration.h"
#include "core/plan/unread.h"
#include "ui/desk/desk.h"
#include "ui/result/answer_sheet.h"
#include "ui/result/follow_up_bar.h"
#include "ui/result/inspector.h"
#include "ui/result/records_view.h"
#include "ui/result/rendered_views.h"
#include "ui/result/sections_view.h"
#include "ui/result/side_by_side_view.h"
#include "ui/state/commands.h"
#include "ui/state/runner.h"
#include "ui/state/selection.h"
#include "ui/state/shared_state.h"

#include <QAction>
#include <QButtonGroup>
#include <QPushButton>
#include <QToolButton>
#include <QUndoStack>

namespace cw::ui {
namespace {

QToolButton *glyphButtonFor(Glyph glyph, QAction *action)
{
    QToolButton *button = glyphButton(glyph, buttonText(*action));
    QObject::connect(button, &QToolButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

QString answeringSentence(const Progress &progress, bool isWhole)
{
    if (progress.answered < progress.chunks)
        return ResultView::tr("%1 of %Ln chunk(s) answered.", nullptr, progress.chunks)
            .arg(formatNumber(progress.answered));
    const QString answered = ResultView::tr("%Ln chunk(s), all answered.", nullptr, progress.chunks);
    return isWhole ? answered : answered + u' ' + ResultView::tr("The notes are not merged yet.");
}

QString writingSentence(const SessionState &state, const Progress &progress)
{
    if (state.plan.hasLaterSteps(0))
        return ResultView::tr("%1 of %Ln section(s) written.", nullptr, progress.chunks)
            .arg(formatNumber(progress.answered));
    if (state.awaitsReview())
        return ResultView::tr("The outline is ready. Change it if you like, and then write the sections.");
    return ResultView::tr("%1: %2.").arg(stepLabel(*state.job, {}),
                                         inSentence(stateLabel(state.plan.at({}).state)));
}

} // namespace

ResultView::ResultView(SharedState &shared, QWidget *parent)
    : QWidget(parent)
    , m_shared(shared)
    , m_runner(shared.runner)
    , m_selection(shared.selection)
    , m_pages(new QStackedWidget)
    , m_empty(new EmptyState)
    , m_header(new Card)
    , m_verdict((new Label({}, Type::Strong))->elided())
    , m_flagButtons(holding(row({glyphButtonFor(Glyph::Left, shared.commands[Command::PreviousFlag]),
                                 linkFor(shared.commands[Command::NextFlag]), rule(Qt::Vertical)},
                                space::tiny)))
    , m_modeButtons(new QButtonGroup(this))
    , m_modes(new QStackedWidget)
    , m_inspector(new Inspector(shared.commands, m_runner, m_selection))
    , m_desk(new Desk(shared))
    , m_records(new RecordsView(shared))
    , m_editLink(linkFor(shared.commands[Command::EditResult]))
{
    Runner &runner = shared.runner;
    Selection &selection = shared.selection;
    m_editLink->setObjectName("editWholeResult");
    m_verdict->setObjectName("verdict");
    m_modes->addWidget(new SideBySideView(shared.commands, runner, selection));
    m_modes->addWidget(new SectionsView(runner, selection));
    m_modes->addWidget(new RenderedView(runner, selection, renderResult, tr("The whole result"), m_records));
    m_modes->addWidget(m_desk);
    m_modes->addWidget(new RenderedView(runner, selection, renderReport, tr("Report")));
    m_modes->widget(Whole)->setObjectName("wholeResult");
    m_modes->widget(Report)->setObjectName("report");
    m_header->setLayout(row({{m_verdict, 1}, m_editLink, m_flagButtons, modeButtons()}, space::tiny,
                            {space::large, space::small, space::small, space::small}));
    m_pages->addWidget(m_empty);
    m_pages->addWidget(
        holding(column({m_header, {row({{m_modes, 1}, m_inspector}), 1}, new FollowUpBar(runner)},
                       space::medium, {space::large, space::medium, space::large, space::medium})));
    setLayout(column({m_pages}));

    connect(m_modeButtons, &QButtonGroup::idClicked, this, &ResultView::showMode);
    connect(&selection, &Selection::changed, this, &ResultView::display);
    connect(&runner, &Runner::updated, this, &ResultView::display);
    connect(&runner, &Runner::sessionChanged, this, &ResultView::suitTask);
    handleCommands();
    connect(&runner, &Runner::ended, this, [this](const RunScope &scope) {
        if (scope.only.empty() && m_modes->currentIndex() == Sections && m_runner.state()->isAnswered())
            showMode(Whole);
    });
    showMode(SideBySide);
    display();
}

void ResultView::handleCommands()
{
    using enum Command;
    const Commands &commands = m_shared.commands;
    const auto comeForward = [this](Mode mode) {
        m_shared.commands[ShowResult]->trigger();
        showMode(mode);
    };
    for (const Command command : {NextFlag, PreviousFlag})
        commands.handle(command, this, [this] {
            if (m_inspector->isHidden())
                showMode(m_modeButtons->button(Sections)->isHidden() ? SideBySide : Sections);
            if (m_desk->isVisible())
                m_desk->focusEditor();
        });
    // The first press brings up the changes, with the nearest one marked.
    for (const Command command : {NextChange, PreviousChange})
        commands.handle(command, this, [this, comeForward] {
            comeForward(Changes);
            m_desk->focusEditor();
        });
    commands.handle(Replace, this, [this, comeForward] {
        comeForward(SideBySide);
        m_desk->openSearch();
    });
    commands.handle(EditResult, this, [this] { edit(); });
    commands.handle(Confirm, this,
                    [this] { m_desk->isVisible() ? m_desk->confirm() : m_records->confirm(); });
    commands.handle(AskAgain, this,
                    [this] { m_desk->isVisible() ? m_desk->askAgain() : m_records->askAgain(false); });
    commands.handle(AskColumnAgain, this, [this] { m_records->askAgain(true); });
}

ResultForm ResultView::form() const
{
    return m_selection.step() ? m_runner.state()->job->task->traits().result : ResultForm::Answers;
}

void ResultView::enableCommands()
{
    using enum Command;
    const int mode = m_modeButtons->checkedId();
    const bool showsTable = isVisible() && form() == ResultForm::Table && mode == Whole;
    const bool showsUnits =
        isVisible() && form() == ResultForm::Rewrite && m_modes->currentWidget() == m_desk;
    const Commands &commands = m_shared.commands;
    commands.enable({Confirm}, showsTable || showsUnits);
    commands.enable({AskAgain}, (showsTable || showsUnits) && !m_runner.isBusy());
    commands.enable({AskColumnAgain}, showsTable && !m_runner.isBusy());
    commands.enable({Replace}, form() == ResultForm::Rewrite);
    commands.enable({NextChange, PreviousChange},
                    form() == ResultForm::Rewrite && !m_modeButtons->button(Changes)->isHidden());
    commands.enable({EditResult}, m_selection.step()
                                      && (!m_runner.isBusy() || showsTable || form() == ResultForm::Rewrite));
    m_editLink->setVisible(mode == Whole && wholeStep());
}

std::optional<StepId> ResultView::wholeStep() const
{
    const SessionState *state = m_runner.state();
    const auto step = m_selection.step();
    return step ? state->job->task->finalStep(state->plan,
                                              state->job->isJoint() ? allDocuments : step->document)
                : std::nullopt;
}

void ResultView::edit()
{
    m_shared.commands[Command::ShowResult]->trigger();
    const SessionState &state = *m_runner.state();
    const StepId step = *m_selection.reviewedStep();
    const bool showsWhole = m_modeButtons->checkedId() == Whole;
    if (form() == ResultForm::Rewrite) {
        showMode(SideBySide);
        m_desk->focusEditor();
    } else if (form() == ResultForm::Table && showsWhole) {
        m_records->editCell();
    } else if (const auto whole = showsWhole ? wholeStep() : std::nullopt) {
        (new AnswerSheet(tr("Edit the result"), m_runner, *whole, this))->openWithSize(110, 30);
    } else {
        (new AnswerSheet(tr("%1: edit the result").arg(stepLabel(*state.job, step)), m_runner, step, this))
            ->openWithSize(110, 30);
    }
}

void ResultView::showEvent(QShowEvent * /*event*/)
{
    m_shared.undoGroup.setActiveStack(m_shared.reviser.undoStack());
    enableCommands();
}

void ResultView::hideEvent(QHideEvent * /*event*/)
{
    m_shared.undoGroup.setActiveStack(m_shared.settings.undoStack());
    enableCommands();
}

QLayout *ResultView::modeButtons()
{
    QHBoxLayout *buttons = row({}, 0);
    for (const auto &[name, text] :
         {std::pair("showSideBySide", tr("Side by side")), std::pair("showSections", tr("Sections")),
          std::pair("showWhole", tr("Whole result")), std::pair("showChanges", tr("Changes")),
          std::pair("showReport", tr("Report"))}) {
        auto *button = new QPushButton(text);
        button->setObjectName(name);
        button->setFlat(true);
        button->setCheckable(true);
        m_modeButtons->addButton(button, buttons->count());
        buttons->addWidget(button);
    }
    return buttons;
}

void ResultView::showMode(int mode)
{
    m_modeButtons->button(mode)->setChecked(true);
    m_inspector->setVisible(mode != Whole && mode != Report && mode != Changes);
    const SessionState *state = m_runner.state();
    const bool isByUnit =
        mode == SideBySide && state && state->job->task->traits().result == ResultForm::Rewrite;
    m_desk->setShowsChanges(mode == Changes);
    m_modes->setCurrentWidget(isByUnit ? m_desk : m_modes->widget(mode));
    enableCommands();
}

void ResultView::suitTask()
{
    if (const SessionState *state = m_runner.state()) {
        const TaskTraits &task = state->job->task->traits();
        const Mode byParts = task.takesRequest ? Sections : SideBySide;
        for (const Mode mode : {SideBySide, Sections})
            m_modeButtons->button(mode)->setVisible(mode == byParts);
        m_modeButtons->button(Changes)->setVisible(task.result == ResultForm::Rewrite
                                                   && !state->job->prompting.changesLanguage);
        m_modeButtons->button(Whole)->setText(task.result == ResultForm::Table ? tr("Table")
                                                                               : tr("Whole result"));
        const bool isReadAsWhole = task.result == ResultForm::MergedText || task.result == ResultForm::Table
                                   || (task.takesRequest && state->isAnswered());
        showMode(isReadAsWhole ? Whole : byParts);
    }
}

void ResultView::display()
{
    const SessionState *state = m_runner.state();
    m_pages->setCurrentIndex(m_selection.step() ? 1 : 0);
    m_empty->say(state ? tr("This document has not been run") : tr("No result yet"),
                 tr("Press Run. You can read the answers here as they arrive."));
    enableCommands();
    if (!state)
        return;
    const Progress &progress = m_runner.progress();
    const bool isWhole = progress.answered == progress.chunks && state->isAnswered();
    QStringList sentences{state->job->task->traits().takesRequest ? writingSentence(*state, progress)
                                                                  : answeringSentence(progress, isWhole)};
    const int unread = unreadFileCount(*state->job);
    const auto &quality = m_runner.quality();
    const QString checks =
        quality ? checkSummary(state->job->task->traits().result, *quality, progress.unitsAskedAgain)
                : QString();
    const int flagged = std::max(progress.flagged + progress.flaggedMerges, quality ? quality->doubted : 0);
    if (unread > 0)
        sentences.prepend(tr("%Ln file(s) not read in full.", nullptr, unread));
    if (progress.failed > 0)
        sentences.append(tr("%1 failed.").arg(formatNumber(progress.failed)));
    if (!checks.isEmpty() && quality->doubted == flagged)
        sentences.append(tr("%1.").arg(checks));
    else if (flagged > 0)
        sentences.append(tr("%1 to look at.").arg(formatNumber(flagged)));
    m_verdict->setText(sentences.join(u' '));
    Ink ink = isWhole ? Ink::Good : Ink::Muted;
    if (flagged + progress.failed + unread > 0)
        ink = progress.failed + unread > 0 ? Ink::Danger : Ink::Warning;
    m_header->setInk(ink);
    m_flagButtons->setVisible(progress.flagged + progress.failed > 0);
}

} // namespace cw::ui

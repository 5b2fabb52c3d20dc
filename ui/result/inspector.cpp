#include "ui/result/inspector.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/monitoring/narration.h"
#include "core/tasks/write/long_answer.h"
#include "ui/state/commands.h"
#include "ui/state/runner.h"
#include "ui/state/selection.h"
#include "ui/state/step_ink.h"

#include <QPushButton>
#include <QScrollArea>

namespace cw::ui {
namespace {

QString stopLabel(StopReason stop)
{
    switch (stop) {
    case StopReason::Finished:
        return Inspector::tr("finished");
    case StopReason::OutputLimit:
        return Inspector::tr("output limit");
    case StopReason::Refused:
        return Inspector::tr("refused");
    case StopReason::StoppedByReader:
        return Inspector::tr("stopped early");
    case StopReason::None:
        break;
    }
    return u"–"_s;
}

QString stateWithOrigin(const Step &step)
{
    if (!step.isAnswered() || step.origin == AnswerOrigin::Model)
        return stateLabel(step.state);
    if (step.origin == AnswerOrigin::Memory)
        return Inspector::tr("%1, from the memory").arg(stateLabel(step.state));
    if (step.origin == AnswerOrigin::Picked)
        return Inspector::tr("%1, picked").arg(stateLabel(step.state));
    return (step.origin == AnswerOrigin::Reused ? Inspector::tr("%1, reused") : Inspector::tr("%1, edited"))
        .arg(stateLabel(step.state));
}

} // namespace

Inspector::Inspector(Commands &commands, Runner &runner, Selection &selection, QWidget *parent)
    : Card(parent)
    , m_runner(runner)
    , m_selection(selection)
    , m_facts(column({}, space::tiny + 2))
    , m_title((new Label({}, Type::Title))->elided())
    , m_findings((new Label({}, Type::Small))->wrapped())
    , m_state(addFact(tr("State")))
    , m_section(addFact(tr("Section")))
    , m_tokens(addFact(tr("Tokens")))
    , m_cost(addFact(tr("Cost")))
    , m_latency(addFact(tr("Latency")))
    , m_stop(addFact(tr("Stop reason")))
    , m_attempts(addFact(tr("Attempts")))
    , m_accept(buttonFor(commands[Command::AcceptResult]))
    , m_split(buttonFor(commands[Command::SplitChunk]))
{
    m_title->setObjectName("inspectorTitle");
    m_state->setObjectName("inspectorState");
    QVBoxLayout *buttons = column({m_accept}, space::tiny + 2);
    using enum Command;
    for (const Command command :
         {RunChunkAgain, RunChunkWith, SplitChunk, EditResult, PickAttempt, ShowPrompt})
        buttons->addWidget(command == SplitChunk ? m_split : buttonFor(commands[command]));

    auto *scroller = new QScrollArea;
    scroller->setWidget(holding(
        column({m_title, m_findings, m_facts, buttons, stretch}, space::medium, around(space::small))));
    scroller->setWidgetResizable(true);
    scroller->setBackgroundRole(QPalette::Base);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->widget()->setAutoFillBackground(false);
    scroller->viewport()->setAutoFillBackground(false);
    setLayout(column({scroller}, 0, around(space::tiny)));
    setFixedWidth(buttons->sizeHint().width() + 2 * space::medium + space::huge);

    connect(&selection, &Selection::changed, this, &Inspector::display);
    connect(&runner, &Runner::updated, this, &Inspector::display);
}

Label *Inspector::addFact(const QString &name)
{
    Label *value = (new Label({}, Type::Small))->elided();
    value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto *label = new Label(name, Type::Small, Ink::Muted);
    label->setBuddy(value);
    m_facts->addLayout(row({label, {value, 1}}));
    return value;
}

void Inspector::showEvent(QShowEvent * /*event*/)
{
    display();
}

void Inspector::display()
{
    const auto id = m_selection.reviewedStep();
    if (!id || !isVisible())
        return;
    const SessionState &state = *m_runner.state();
    const Step &step = state.plan.at(*id);
    const JobDocument &document = state.job->documents.at(id->document);
    const std::vector<const Attempt *> attempts = state.attemptsOf(*id);
    LedgerTotal ledger;
    for (const Attempt *attempt : attempts) {
        if (attempt->outcome != Outcome::Running)
            ledger.add(*attempt);
    }
    const auto orDash = [&ledger](const QString &text) { return ledger.attempts > 0 ? text : u"–"_s; };

    QStringList findings;
    for (const Finding &finding : step.findings())
        findings.append(finding.message);
    findings.removeDuplicates();
    const Ink ink = inkOf(step.state);
    const bool isLongAnswer = state.job->task->traits().takesRequest;
    m_split->setVisible(!isLongAnswer);
    m_title->setText(isLongAnswer ? stepLabel(*state.job, *id)
                                  : tr("Chunk %1").arg(formatNumber(id->index + 1)));
    // The desk shows those of a rewrite with their units.
    m_findings->showText(state.job->task->traits().result == ResultForm::Rewrite && step.isAnswered()
                             ? QString()
                             : findings.join(u'\n'),
                         ink == Ink::Good ? Ink::Muted : ink);
    m_state->showText(stateWithOrigin(step), ink);
    const QString section = id->stage == Stage::Section
                                ? toQString(outlineOf(state.plan, 0).at(id->index).title)
                                : sectionOf(*document.document, document.chunks.at(id->index));
    m_section->setText(section.isEmpty() ? u"–"_s : section);
    m_tokens->setText(
        orDash((ledger.estimated > 0 ? tr("≈%1 in · ≈%2 out") : tr("%1 in · %2 out"))
                   .arg(formatCompact(ledger.usage.prompt()), formatCompact(ledger.usage.output))));
    m_cost->setText(orDash(ledger.unpriced > 0 ? costLabel({}) : formatMoney(ledger.cost)));
    m_latency->setText(orDash(attempts.empty() ? QString() : formatDuration(attempts.back()->latency)));
    m_stop->setText(stopLabel(attempts.empty() ? StopReason::None : attempts.back()->stop));
    m_attempts->setText(formatNumber(std::ssize(attempts)));
    m_accept->setVisible(step.state == StepState::Flagged);
}

} // namespace cw::ui

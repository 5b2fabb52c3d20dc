#include "ui/run/run_view.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/config/run_settings.h"
#include "core/monitoring/narration.h"
#include "ui/kit/widgets.h"
#include "ui/run/chunk_grid.h"
#include "ui/run/event_log_model.h"
#include "ui/run/live_text.h"
#include "ui/run/run_plots.h"
#include "ui/state/commands.h"
#include "ui/state/runner.h"
#include "ui/state/selection.h"

#include <QAction>
#include <QHeaderView>
#include <QStackedWidget>
#include <QTreeView>

namespace cw::ui {
namespace {

Card *cardOf(QWidget *content, Label *title = nullptr)
{
    auto *card = new Card;
    QVBoxLayout *inside = column({{content, 1}}, space::tiny,
                                 {space::medium, space::small + 2, space::medium, space::small + 2});
    if (title) {
        inside->insertWidget(0, title->elided());
        content->setAccessibleName(title->text());
    }
    card->setLayout(inside);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return card;
}

Label *cardTitle(const QString &text)
{
    return new Label(text, Type::Strong);
}

} // namespace

RunView::RunView(Commands &commands, Runner &runner, Selection &selection, QWidget *parent)
    : QWidget(parent)
    , m_runner(runner)
    , m_selection(selection)
    , m_pages(new QStackedWidget)
    , m_progress(new Figure(tr("Progress"), Type::Figure))
    , m_cost(new Figure(tr("Cost"), Type::Figure))
    , m_tokens(new Figure(tr("Tokens"), Type::Figure))
    , m_latency(new Figure(tr("Median latency"), Type::Figure))
    , m_attention(new Figure(tr("Needs a look"), Type::Figure))
    , m_grid(new ChunkGrid)
    , m_costTitle(cardTitle(tr("Cost over time")))
    , m_costPlot(new CostPlot)
    , m_timeline(new Timeline)
    , m_latencies(
          new Histogram({.value = timeTick,
                         .count = [](int requests) { return tr("%Ln request(s)", nullptr, requests); },
                         .nothing = tr("No answer has come yet"),
                         .isTime = true}))
    , m_liveTitle(cardTitle({}))
    , m_liveText(new LiveText)
{
    auto *empty = new EmptyState;
    empty->say(tr("Nothing has run yet"),
               tr("Press Run, and watch the answers, their cost and any trouble here."));
    m_pages->addWidget(empty);
    m_pages->addWidget(dashboard());
    setLayout(column({m_pages}));

    connect(&runner, &Runner::updated, this, &RunView::display);
    connect(&runner, &Runner::sessionChanged, this, [this] { m_watched.reset(); });
    connect(&runner, &Runner::started, this, [this] { m_followsRun = true; });
    connect(&selection, &Selection::changed, this, [this] {
        if (const auto step = m_selection.reviewedStep())
            watch(*step);
    });
    connect(m_grid, &ChunkGrid::stepChosen, this, &RunView::watch);
    connect(m_grid, &ChunkGrid::stepActivated, commands[Command::ShowResult], &QAction::trigger);
    connect(m_timeline, &Timeline::stepChosen, this, &RunView::watch);
}

QWidget *RunView::dashboard()
{
    m_progress->setObjectName("progress");
    m_cost->setObjectName("cost");
    QHBoxLayout *figures = row({}, space::medium);
    for (Figure *figure : {m_progress, m_cost, m_tokens, m_latency, m_attention})
        figures->addWidget(cardOf(figure), 1);
    return holding(
        column({figures,
                m_grid,
                {row({{cardOf(m_costPlot, m_costTitle), 3},
                      {cardOf(m_timeline, cardTitle(tr("Requests over time"))), 4},
                      {cardOf(m_latencies, cardTitle(tr("Latency"))), 3}},
                     space::medium),
                 1},
                {row({{cardOf(m_liveText, m_liveTitle), 1}, {cardOf(eventLog(), cardTitle(tr("Events"))), 1}},
                     space::medium),
                 1}},
               space::medium, around(space::large)));
}

QWidget *RunView::eventLog()
{
    auto *model = new EventLogModel(m_runner, this);
    QTreeView *log = tableView(tr("Events"));
    log->setObjectName("eventLog");
    log->setModel(model);
    log->setHeaderHidden(true);
    log->setSelectionMode(QAbstractItemView::ContiguousSelection);
    log->header()->resizeSection(0, textWidth(u"888:88"_s, Type::Body) + space::small);
    connect(log, &QTreeView::clicked, this, [this, model](const QModelIndex &line) {
        if (const auto step = model->stepOfRow(line.row()))
            watch(*step);
    });
    return log;
}

void RunView::showEvent(QShowEvent * /*event*/)
{
    display();
}

void RunView::watch(StepId step)
{
    m_selection.selectStep(step);
    m_watched = step;
    m_followsRun = m_runner.state()->liveText.contains(step);
    display();
}

void RunView::display()
{
    const SessionState *state = m_runner.state();
    m_pages->setCurrentIndex(state ? 1 : 0);
    if (!state || !isVisible())
        return;
    showFigures();
    showPlots();
    showLiveText();
    m_grid->display(*state, m_watched);
}

void RunView::showFigures()
{
    const SessionState &state = *m_runner.state();
    const Progress &progress = m_runner.progress();
    const LedgerTotal &ledger = progress.ledger;
    const auto lines = [](const QString &first, const QString &second) { return first + u'\n' + second; };

    QString time = tr("%1 in all").arg(formatDuration(progress.elapsed));
    if (progress.batched > 0 || (state.status == SessionStatus::Running && state.job->runsInBatches()))
        time = tr("within a day");
    else if (state.status == SessionStatus::Running)
        time =
            progress.remaining ? tr("about %1 left").arg(roughDuration(*progress.remaining)) : tr("starting");
    QString standing = progress.reused > 0 ? tr("%1 reused").arg(formatNumber(progress.reused))
                                           : inSentence(statusLabel(state.status));
    if (progress.batched > 0)
        standing = tr("%1 in a batch").arg(formatNumber(progress.batched));
    m_progress->setValue(tr("%1 of %2").arg(formatNumber(progress.answered), formatNumber(progress.chunks)),
                         lines(time, standing));

    const auto budget = state.job->settings.get(keys::maxCost);
    const bool isUnpriced = ledger.cost == Money() && (ledger.unpriced > 0 || !state.estimate.cost);
    m_cost->setValue(
        isUnpriced ? costLabel({}) : formatMoney(ledger.cost),
        lines(progress.estimatedCost ? tr("estimate %1").arg(formatMoney(*progress.estimatedCost))
                                     : tr("no estimate"),
              budget ? tr("budget %1").arg(formatMoney(fromDollars(*budget))) : tr("no budget")));

    const QString tokens = formatCompact(ledger.usage.prompt() + ledger.usage.output);
    m_tokens->setValue(ledger.estimated > 0 ? tr("≈%1").arg(tokens) : tokens,
                       lines(tr("%1 in").arg(formatCompact(ledger.usage.prompt())),
                             tr("%1 out").arg(formatCompact(ledger.usage.output))));

    const auto timeOf = [](const std::optional<TimeStatistics> &times, Millis TimeStatistics::*which) {
        return times ? formatDuration((*times).*which) : u"–"_s;
    };
    m_latency->setValue(
        timeOf(progress.latency, &TimeStatistics::median),
        lines(tr("p95 %1 · p99 %2")
                  .arg(timeOf(progress.latency, &TimeStatistics::p95),
                       timeOf(progress.latency, &TimeStatistics::p99)),
              tr("first token %1").arg(timeOf(progress.firstToken, &TimeStatistics::median))));

    const Ink flagInk = progress.flagged > 0 ? Ink::Warning : Ink::Text;
    m_attention->setValue(
        formatNumber(progress.flagged + progress.failed),
        lines(tr("%1 flagged · %2 failed").arg(formatNumber(progress.flagged), formatNumber(progress.failed)),
              tr("%1 retried · %2 split").arg(formatNumber(progress.retries), formatNumber(progress.splits))),
        progress.failed > 0 ? Ink::Danger : flagInk);
}

void RunView::showPlots()
{
    const SessionState &state = *m_runner.state();
    const Progress &progress = m_runner.progress();
    m_costPlot->display(state, progress);
    m_costTitle->setText(m_costPlot->showsMoney() ? tr("Cost over time") : tr("Tokens over time"));
    m_timeline->display(state, progress);

    std::vector<double> latencies;
    for (const Attempt &attempt : state.attempts) {
        if (attempt.stop != StopReason::None && !attempt.batch)
            latencies.push_back(static_cast<double>(attempt.latency.count()));
    }
    m_latencies->setValues(latencies,
                           progress.latency ? static_cast<double>(progress.latency->median.count()) : 0,
                           tr("median"));
    if (latencies.empty() && !state.attempts.empty() && state.attempts.back().batch)
        m_latencies->setPlaceholder(tr("A batch has no latency"));
}

void RunView::showLiveText()
{
    const SessionState &state = *m_runner.state();
    const bool isStreaming = m_watched && state.liveText.contains(*m_watched);
    if (m_followsRun && !isStreaming && !state.liveText.empty())
        m_watched = state.liveText.rbegin()->first;
    if (!m_watched || !state.plan.find(*m_watched))
        m_watched = m_selection.step().value_or(StepId());
    const bool streamsNow = state.liveText.contains(*m_watched);
    QString label = stepLabel(*state.job, *m_watched);
    const auto attempts = state.attemptsOf(*m_watched);
    if (!attempts.empty() && !attempts.back()->worker.isEmpty())
        label = tr("%1 on %2").arg(label, attempts.back()->worker);
    QString activity = streamsNow ? tr("streaming") : inSentence(stateLabel(state.plan.at(*m_watched).state));
    if (!attempts.empty() && attempts.back()->awaitsBatch())
        activity = tr("in a batch");
    m_liveTitle->setText(tr("%1, %2").arg(label, activity));
    m_liveText->display(state, *m_watched);
}

} // namespace cw::ui

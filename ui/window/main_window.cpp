#include "ui/window/main_window.h"

#include "core/base/files.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/config/settings_sources.h"
#include "core/monitoring/narration.h"
#include "core/plan/project.h"
#include "ui/chunks/chunks_view.h"
#include "ui/kit/dialogs.h"
#include "ui/lab/lab_view.h"
#include "ui/result/result_view.h"
#include "ui/result/review.h"
#include "ui/run/run_view.h"
#include "ui/settings/settings_panel.h"
#include "ui/state/shared_state.h"
#include "ui/task/question_options.h"
#include "ui/task/request_view.h"
#include "ui/window/exports.h"
#include "ui/window/intake.h"
#include "ui/window/menus.h"
#include "ui/window/notification.h"
#include "ui/window/run_controls.h"
#include "ui/window/sidebar.h"
#include "ui/window/status_line.h"
#include "ui/window/store_keeper.h"
#include "ui/window/task_bar.h"
#include "ui/window/vector_prompts.h"
#include "ui/window/welcome.h"

#include <QCloseEvent>
#include <QDir>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace cw::ui {
namespace {

QString rememberedSettingsPath()
{
    return userConfigFolder() + "/window-settings.json"_L1;
}

} // namespace

MainWindow::MainWindow(Keychain &keychain, const Settings &overrides, QWidget *parent)
    : QMainWindow(parent)
{
    QStringList problems;
    m_shared = std::make_unique<SharedState>(startingSettings(overrides, problems), keychain);
    setWindowIcon(applicationIcon());
    arrange();
    m_intake = new Intake(*m_shared, this);
    new Menus(*m_shared, this);
    new Exports(*m_shared, this);
    new StoreKeeper(*m_shared, this);
    askForEmbeddingKeys(*m_shared, this);
    handleCommands();
    followRuns();
    connect(&m_shared->notices, &Notices::posted, this, [this](const Notice &notice) {
        m_notice->say(notice.ink, notice.text, notice.offer, notice.accept);
    });
    connect(m_shared->commands[Command::CloseAll], &QAction::triggered, m_notice, &QWidget::hide);
    connect(&m_shared->openDocuments, &OpenDocuments::changed, this, &MainWindow::showOpenDocuments);
    connect(&m_shared->selection, &Selection::changed, this, &MainWindow::showOpenDocuments);
    connect(&m_shared->openDocuments, &OpenDocuments::documentRead, this,
            [this] { m_tabs->setCurrentIndex(ChunksTab); });
    restoreLayout();
    showOpenDocuments();
    focusInto(*m_pages);
    if (!problems.isEmpty())
        m_notice->say(Ink::Warning, problems.join(u' '));
}

MainWindow::~MainWindow()
{
    // A field reports its value when it loses the focus, which must not be to half a window.
    if (QWidget *focused = focusWidget())
        focused->clearFocus();
    // Children are deleted in order, and all the others refer to the shared state.
    m_shared.release()->setParent(this);
}

Settings MainWindow::startingSettings(const Settings &overrides, QStringList &problems)
{
    const auto orNothing = [&problems](const Result<Settings> &loaded) {
        if (!loaded)
            problems.append(loaded.error().message);
        return loaded.value_or(Settings());
    };
    if (QFile::exists(rememberedSettingsPath()))
        m_remembered = orNothing(loadSettingsFile(rememberedSettingsPath()));
    m_overrides = orNothing(settingsFromEnvironment(QProcessEnvironment::systemEnvironment()));
    m_overrides.overlay(overrides);
    Settings settings = m_remembered;
    settings.overlay(m_overrides);
    return withWindowDefaults(settings);
}

void MainWindow::arrange()
{
    SharedState &shared = *m_shared;
    auto *taskBar = new TaskBar(shared.commands, shared.settings, shared.openDocuments, shared.runner,
                                shared.trialRunner);
    m_controls = new RunControls(shared);
    m_sidebar = new Sidebar(shared);
    m_notice = new Banner;
    m_problem = new Banner;
    m_notice->setObjectName("notice");
    m_problem->setObjectName("problem");

    m_tabs = new QTabBar;
    m_tabs->setObjectName("views");
    m_tabs->setAccessibleName(tr("Views"));
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    for (const QString &title : {tr("Chunks"), tr("Retrieval"), tr("Run"), tr("Result")})
        m_tabs->addTab(title);
    m_views = new QStackedWidget;
    m_sourceViews = new QStackedWidget;
    auto *chunks = new ChunksView(shared.commands, shared.settings, shared.openDocuments, shared.selection,
                                  shared.notices);
    auto *lab = new LabView(shared);
    connect(chunks, &ChunksView::answerSelected, lab, &LabView::askAbout);
    m_sourceViews->addWidget(chunks);
    m_sourceViews->addWidget(new RequestView(shared.openDocuments));
    m_views->addWidget(m_sourceViews);
    m_views->addWidget(lab);
    m_views->addWidget(new RunView(shared.commands, shared.runner, shared.selection));
    auto *result = new ResultView(shared);
    m_views->addWidget(result);
    new Review(shared.commands, shared.library, shared.runner, shared.selection, shared.notices, result);
    m_views->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_pages = new QStackedWidget;
    m_pages->addWidget(new Welcome(shared.commands));
    m_pages->addWidget(holding(
        column({row({m_tabs, stretch}, 0, {space::small, 0, 0, 0}), rule(Qt::Horizontal), m_views}, 0)));

    QVBoxLayout *middle = column({{m_pages, 1}}, 0);
    for (Banner *banner : {m_notice, m_problem}) {
        banner->setContentsMargins(space::medium, space::small, space::medium, 0);
        middle->insertWidget(0, banner);
    }
    QWidget *page = holding(middle);
    putOnPage(*page);
    page->setMinimumWidth(fontMetrics().horizontalAdvance(u'n') * 60);
    m_settingsPanel = new SettingsPanel(shared.settings, shared.openDocuments);

    m_splitter = new QSplitter;
    m_splitter->setObjectName("mainSplitter");
    m_splitter->setChildrenCollapsible(false);
    for (QWidget *part : {m_sidebar, page, m_settingsPanel})
        m_splitter->addWidget(part);
    m_splitter->setStretchFactor(1, 1);
    m_splitter->setSizes({m_sidebar->minimumWidth() * 5 / 4, 1, m_settingsPanel->minimumWidth()});
    setCentralWidget(holding(column(
        {row({{taskBar, 1}, m_controls}, space::small, {space::medium, 2, space::medium, space::small}),
         new QuestionOptions(shared.settings, shared.openDocuments),
         rule(Qt::Horizontal),
         {m_splitter, 1}},
        0)));
    m_status = new StatusLine(shared.openDocuments, shared.runner, shared.selection, shared.localModels);
    setStatusBar(m_status);
}

void MainWindow::handleCommands()
{
    using enum Command;
    const Commands &commands = m_shared->commands;
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int view) {
        // The panel goes first, so that the view is laid out once, at its final width.
        showOpenDocuments();
        m_views->setCurrentIndex(view);
        m_controls->setShowsPreview(showsPreview());
        m_status->setShowsPreview(showsPreview());
    });
    for (const auto &[command, view] :
         {std::pair(ShowChunks, ChunksTab), std::pair(ShowRetrieval, RetrievalTab),
          std::pair(ShowRun, RunTab), std::pair(ShowResult, ResultTab)}) {
        commands.handle(command, this, [this, wanted = view] {
            if (m_tabs->currentIndex() != wanted) {
                m_tabs->setCurrentIndex(wanted);
                focusInto(*m_views);
            }
        });
    }
    connect(commands[ShowSidebar], &QAction::toggled, m_sidebar, &QWidget::setVisible);
    commands.handle(ShowSettings, this, [this] {
        if (!showsPreview()) {
            m_shared->commands[ShowSettings]->setChecked(true);
            m_tabs->setCurrentIndex(ChunksTab);
        }
        showOpenDocuments();
    });
    commands.handle(NextChunk, this, [this] { stepChunk(1); });
    commands.handle(PreviousChunk, this, [this] { stepChunk(-1); });
    commands.handle(Quit, this, [this] { close(); });
}

void MainWindow::followRuns()
{
    const Runner *runner = &m_shared->runner;
    connect(runner, &Runner::started, this, [this](const RunScope &scope) {
        m_notice->hide();
        remember();
        if (scope.only.size() != 1 && !scope.isNarrowed())
            m_tabs->setCurrentIndex(RunTab);
        else if (m_shared->openDocuments.holdsRequest())
            m_tabs->setCurrentIndex(ResultTab);
    });
    connect(runner, &Runner::ended, this, &MainWindow::announceEnd);
    connect(&m_shared->project, &CurrentProject::changed, this, &MainWindow::remember);
    connect(runner, &Runner::noticed, this,
            [this](const QString &notice) { m_notice->say(Ink::Warning, notice); });
    connect(runner, &Runner::sessionChanged, this, [this, runner] {
        if (runner->state() && !runner->isBusy())
            m_tabs->setCurrentIndex(
                runner->state()->isAnswered() || runner->state()->awaitsReview() ? ResultTab : RunTab);
        showOpenDocuments();
    });
}

void MainWindow::openPaths(const QStringList &paths)
{
    m_intake->addPaths(paths);
}

void MainWindow::showOpenDocuments()
{
    const OpenDocuments &openDocuments = m_shared->openDocuments;
    const bool isEmpty =
        openDocuments.sources().empty() && !m_shared->runner.isBusy() && !openDocuments.holdsRequest();
    m_pages->setCurrentIndex(isEmpty ? 0 : 1);
    if (const int view = openDocuments.holdsRequest() ? 1 : 0; view != m_sourceViews->currentIndex()) {
        m_sourceViews->setCurrentIndex(view);
        m_notice->hide();
        m_tabs->setTabText(ChunksTab, openDocuments.holdsRequest() ? tr("Request") : tr("Chunks"));
        m_tabs->setCurrentIndex(ChunksTab);
        m_sourceViews->currentWidget()->setFocus();
    }
    m_settingsPanel->setVisible(m_shared->commands[Command::ShowSettings]->isChecked()
                                && (isEmpty || showsPreview()));
    m_tabs->setTabVisible(RetrievalTab, !openDocuments.holdsRequest());
    m_shared->commands.enable({Command::ShowRetrieval}, !isEmpty && !openDocuments.holdsRequest());
    m_shared->commands.enable({Command::ShowChunks, Command::ShowRun, Command::ShowResult, Command::NextChunk,
                               Command::PreviousChunk},
                              !isEmpty);
    showProblem();
    const Document *document = m_shared->selection.document().get();
    // Qt takes "[*]" in a title for its own mark.
    setWindowTitle(document ? QString(document->name).replace("[*]"_L1, "[*][*]"_L1) : QString());
}

bool MainWindow::showsPreview() const
{
    return m_tabs->currentIndex() == ChunksTab || m_tabs->currentIndex() == RetrievalTab;
}

void MainWindow::showProblem()
{
    const QString &problem = m_shared->openDocuments.problem();
    const CutDocument cuts = m_shared->selection.cuts();
    if (problem.isEmpty() || !cuts)
        m_problem->hide();
    else if (problem == cuts.preview->lackingVectors)
        m_problem->say(Ink::Warning, problem, tr("Get the vectors"),
                       [this] { buySubjectVectors(*m_shared); });
    else
        m_problem->say(Ink::Warning, problem);
}

void MainWindow::stepChunk(int distance)
{
    const CutDocument cuts = m_shared->selection.cuts();
    const auto step = showsPreview() ? std::nullopt : m_shared->selection.step();
    if (!step && !cuts)
        return;
    const std::vector<Chunk> &chunks =
        step ? m_shared->runner.state()->job->documents.at(step->document).chunks : cuts.chunks();
    const int target = std::clamp(chunkAt(chunks, m_shared->selection.offset()) + distance, 0,
                                  static_cast<int>(chunks.size()) - 1);
    m_shared->selection.select(m_shared->selection.document(), chunks.at(target).ownedBegin);
}

void MainWindow::announceEnd(const RunScope &scope)
{
    const SessionState &state = *m_shared->runner.state();
    const Progress &progress = m_shared->runner.progress();
    const bool wasWhole = scope.only.empty();
    if (state.isAnswered() && wasWhole && m_tabs->currentIndex() == RunTab)
        m_tabs->setCurrentIndex(ResultTab);
    // The Result view says that an outline is ready.
    if (state.batched() > 0 && state.stopReason == state.batchStatus().reason)
        m_notice->say(Ink::Accent, state.stopReason);
    else if (state.status != SessionStatus::Cancelled && !state.stopReason.isEmpty() && !state.awaitsReview())
        m_notice->say(wasWhole ? Ink::Danger : Ink::Warning, state.stopReason);
    if (scope.only.size() != 1 && state.status != SessionStatus::Cancelled && !isActiveWindow()) {
        notifyDesktop(*this, statusLabel(state.status),
                      tr("%1: %2 of %Ln chunk(s) answered.", nullptr, progress.chunks)
                          .arg(state.title, formatNumber(progress.answered)));
    }
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Cancel))
        m_notice->hide();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    // Quitting does a batch no harm.
    if (m_shared->runner.isBusy() && !m_mayStopRun && !m_shared->runner.onlyAwaitsBatch()) {
        event->ignore();
        confirm(this, tr("Stop the run and quit?"),
                tr("The answers so far are kept, and you can resume the run next time."), tr("Stop and quit"),
                [this] {
                    m_mayStopRun = true;
                    QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
                });
        return;
    }
    m_shared->runner.leave();
    remember();
}

void MainWindow::restoreLayout()
{
    constexpr QMargins roomForFrame(8, 40, 8, 8); // Its real size is known only once the window shows.
    const QSettings memory;
    if (!restoreGeometry(memory.value("window/geometry").toByteArray()))
        resize(QSize(1360, 840).boundedTo(screen()->availableSize().shrunkBy(roomForFrame)));
    for (QSplitter *splitter : findChildren<QSplitter *>())
        splitter->restoreState(memory.value("window/"_L1 + splitter->objectName()).toByteArray());
    for (const Command command :
         {Command::ShowSidebar, Command::ShowSettings, Command::ShowTokens, Command::ShowPages}) {
        QAction *action = m_shared->commands[command];
        action->setChecked(memory
                               .value("window/"_L1 + action->objectName(),
                                      command == Command::ShowSidebar || command == Command::ShowSettings)
                               .toBool());
    }
    m_sidebar->setVisible(m_shared->commands[Command::ShowSidebar]->isChecked());
}

void MainWindow::remember() const
{
    QSettings memory;
    memory.setValue("window/geometry", saveGeometry());
    for (const QSplitter *splitter : centralWidget()->findChildren<QSplitter *>())
        memory.setValue("window/"_L1 + splitter->objectName(), splitter->saveState());
    for (const Command command :
         {Command::ShowSidebar, Command::ShowSettings, Command::ShowTokens, Command::ShowPages})
        memory.setValue("window/"_L1 + m_shared->commands[command]->objectName(),
                        m_shared->commands[command]->isChecked());

    Settings settings = m_intake->lastingSettings();
    // The project has them, and the next start has another client's documents.
    for (const QString &key : m_shared->project.id() == noProject ? QStringList() : projectResourceKeys())
        settings.reset(key);
    for (const QString &key : m_overrides.keysThatAreSet()) {
        if (settings.value(key) == m_overrides.value(key))
            std::ignore = settings.set(key, m_remembered.isSet(key) ? m_remembered.value(key) : QVariant());
    }
    QDir().mkpath(userConfigFolder());
    makePrivate(userConfigFolder());
    if (const auto saved = saveSettingsFile(rememberedSettingsPath(), settings); !saved)
        m_shared->notices.report(saved.error());
}

} // namespace cw::ui

#include "ui/window/project_list.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/config/task_settings.h"
#include "core/monitoring/narration.h"
#include "core/plan/target_languages.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/state/shared_state.h"
#include "ui/window/entry_list.h"
#include "ui/window/task_bar.h"

#include <QAction>
#include <QDateTime>
#include <QFileInfo>

namespace cw::ui {

namespace {

QString dayOf(TimePoint time)
{
    const QDateTime then = QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count());
    const qint64 days = then.date().daysTo(QDate::currentDate());
    if (days > 1)
        return QLocale().toString(then.date(), QLocale::ShortFormat);
    return days == 1 ? ProjectList::tr("yesterday") : ProjectList::tr("today");
}

bool holdsVectors(const SessionSummary &session)
{
    return session.task == "embed"_L1;
}

Entry entryOf(const SessionSummary &session)
{
    const QString counts =
        ProjectList::tr("%1 of %2").arg(formatNumber(session.answered), formatNumber(session.chunks));
    const auto finished = [&session](const QString &what) {
        return QStringList{what, costLabel(session.cost), dayOf(session.updatedAt)}.join(u" · "_s);
    };
    if (session.isTrial)
        return {session.id, session.title,
                finished(holdsVectors(session) ? session.model : ProjectList::tr("Trial")), Ink::Muted};
    if (session.status == SessionStatus::Completed)
        return {session.id, session.title,
                finished(session.model.endsWith(".gguf"_L1) ? QFileInfo(session.model).fileName()
                                                            : session.model),
                Ink::Good};
    if (session.lacksOnlySources)
        return {session.id, session.title, finished(ProjectList::tr("Not all was read")), Ink::Warning};
    if (isActive(session.status))
        return {session.id, session.title,
                ProjectList::tr("%1 · %2").arg(statusLabel(session.status), counts), Ink::Accent};
    if (session.awaitsBatch)
        return {session.id, session.title, ProjectList::tr("A batch to collect"), Ink::Accent};
    if (session.task == "write"_L1 && session.chunks == 1 && session.answered == 1)
        return {session.id, session.title, ProjectList::tr("The outline is ready"), Ink::Accent};
    return {session.id, session.title, ProjectList::tr("%1 at %2").arg(statusLabel(session.status), counts),
            Ink::Warning};
}

Entry entryOf(const Project &project)
{
    QStringList details{taskLabel(project.task), targetLanguages(project.settings).join(listSeparator())};
    if (project.settings.isSet(keys::glossary.name()))
        details.append(ProjectList::tr("Glossary"));
    if (project.settings.isSet(keys::memory.name()))
        details.append(ProjectList::tr("Memory"));
    details.removeAll(QString());
    return {project.id, project.name, details.join(u" · "_s)};
}

QAction *addListAction(EntryList &list, const char *name, const QString &text, const QKeySequence &key,
                       const std::function<void()> &act)
{
    QAction *action = list.addAction(text, key, &list, act);
    action->setObjectName(name);
    action->setShortcutContext(Qt::WidgetShortcut);
    return action;
}

} // namespace

ProjectList::ProjectList(SharedState &shared, QWidget *parent)
    : QWidget(parent)
    , m_shared(shared)
    , m_projects(new EntryList(tr("Projects")))
    , m_history(new EntryList(tr("Runs")))
    , m_runsCaption(sideLabel(tr("Runs"), Type::Caption))
    , m_noProjects(sideLabel(tr("What you run is kept here."), Type::Small))
{
    m_projects->setObjectName("projects");
    m_history->setObjectName("history");
    QVBoxLayout *content = column({sideLabel(tr("Projects"), Type::Caption), m_projects, m_noProjects,
                                   m_runsCaption, m_history, stretch},
                                  2);
    content->insertSpacing(3, space::medium);
    setLayout(content);
    addProjectActions();
    addHistoryActions();

    connect(m_projects, &EntryList::currentIdChanged, this, [this](const QVariant &id) {
        m_highlighted = id.toLongLong();
        showHistory();
    });
    connect(&shared.project, &CurrentProject::changed, this, [this] {
        m_highlighted.reset();
        showProjects();
    });
    connect(&shared.library, &Library::sessionsChanged, this, &ProjectList::showProjects);
    connect(&shared.openDocuments, &OpenDocuments::sourcesChanged, this, &ProjectList::showProjects);
    connect(&shared.library, &Library::projectSaved, this, &ProjectList::showProjects);
    connect(&shared.runner, &Runner::updated, this, &ProjectList::showHistory);
    showProjects();
}

void ProjectList::addProjectActions()
{
    const auto runs = [this] { return m_shared.library.runsOf(m_projects->currentId().toLongLong()); };
    QAction *open = addListAction(*m_projects, "openProject", tr("&Open"), Qt::Key_Return, [this, runs] {
        std::vector<SessionSummary> all = runs();
        std::ranges::stable_partition(all, std::logical_not(), &SessionSummary::isTrial);
        if (!all.empty())
            openSession(all.front(), false);
    });
    addListAction(*m_projects, "renameProject", tr("Re&name…"), Qt::Key_F2, [this] {
        if (const Project *project = m_shared.library.project(m_projects->currentId().toLongLong())) {
            askForText(this, tr("Rename the project"), project->name, tr("Rename"),
                       [this, renamed = *project](const QString &name) mutable {
                           renamed.name = name;
                           m_shared.library.saveProject(renamed);
                       });
        }
    });
    addListAction(*m_projects, "deleteProject", tr("&Delete…"), QKeySequence::Delete, [this, runs] {
        confirm(this, tr("Delete “%1”?").arg(m_projects->currentIndex().data().toString()),
                tr("Its runs, your edits, its glossary and its brief go for good. Your own files are not "
                   "touched."),
                tr("Delete"), [this, all = runs()] {
                    std::ranges::for_each(all, std::bind_front(&ProjectList::remove, this));
                });
    });
    connect(m_projects, &QListView::doubleClicked, open, &QAction::trigger);
}

void ProjectList::remove(const SessionSummary &session)
{
    if (isOpen(session) && !m_shared.runner.isBusy())
        m_shared.runner.close();
    m_shared.library.remove(session.id);
}

void ProjectList::showProjects()
{
    const Library &library = m_shared.library;
    std::vector<Entry> entries;
    for (const Project &project : library.projects())
        entries.push_back(entryOf(project));
    if (!library.runsOf(noProject).empty())
        entries.push_back({noProject, tr("Other runs"), {}});
    const QVariant wanted = m_highlighted.value_or(m_shared.project.id());
    const bool isListed = std::ranges::count(entries, wanted, &Entry::id) > 0;
    // Beside open documents, a highlight would seem to say that they belong to it.
    const bool showsLatest = !isListed && !entries.empty() && m_shared.openDocuments.sources().empty();
    m_projects->setEntries(entries, showsLatest ? entries.front().id : wanted);
    m_noProjects->setVisible(entries.empty());
    showHistory();
}

void ProjectList::addHistoryActions()
{
    const auto add = [this](const char *name, const QString &text, const QKeySequence &key,
                            const std::function<void(const SessionSummary &)> &act) {
        return addListAction(*m_history, name, text, key, [this, act] {
            if (const SessionSummary *session = currentSession())
                act(SessionSummary(*session));
        });
    };
    QAction *open = add("openSession", tr("&Open"), Qt::Key_Return,
                        [this](const SessionSummary &session) { openSession(session, false); });
    QAction *resume = add("resumeSession", tr("&Resume"), {},
                          [this](const SessionSummary &session) { openSession(session, true); });
    add("renameSession", tr("Re&name…"), Qt::Key_F2, [this](const SessionSummary &session) {
        askForText(this, tr("Rename the run"), session.title, tr("Rename"),
                   [this, id = session.id](const QString &title) { m_shared.library.rename(id, title); });
    });
    add("deleteSession", tr("&Delete…"), QKeySequence::Delete, [this](const SessionSummary &session) {
        QString warning = m_shared.library.runsOf(session.project).size() > 1
                              ? tr("Its answers and its ledger go for good. Your own files are not touched.")
                              : tr("It is the project’s only run, so the project goes with it, for good. "
                                   "Your own files are not touched.");
        if (session.awaitsBatch)
            warning += u' ' + tr("Its batch goes on at the provider, and is billed.");
        confirm(this, tr("Delete “%1”?").arg(session.title), warning, tr("Delete"),
                [this, session] { remove(session); });
    });
    connect(m_history, &QListView::doubleClicked, open, &QAction::trigger);
    const auto offerResume = [this, resume] {
        resume->setEnabled(currentSession() && isResumable(*currentSession()));
    };
    connect(m_history->selectionModel(), &QItemSelectionModel::currentChanged, this, offerResume);
    connect(m_history->model(), &QAbstractItemModel::dataChanged, this, offerResume);
}

const SessionSummary *ProjectList::currentSession() const
{
    const auto &sessions = m_shared.library.sessions();
    const auto found = std::ranges::find(sessions, m_history->currentId().toString(), &SessionSummary::id);
    return found == sessions.end() ? nullptr : &*found;
}

bool ProjectList::isOpen(const SessionSummary &session) const
{
    return m_shared.runner.state() && m_shared.runner.state()->id == session.id;
}

void ProjectList::openSession(const SessionSummary &session, bool resumes)
{
    const auto isLater = [&session](const SessionSummary &other) {
        return !other.isTrial && other.language == session.language && other.createdAt > session.createdAt;
    };
    if (holdsVectors(session)) {
        m_shared.notices.post(
            {Ink::Accent, tr("This run holds vectors, so that they are not bought again.")});
    } else if (!m_shared.runner.isBusy()) {
        const bool isSuperseded = session.project != noProject && session.question.isEmpty()
                                  && std::ranges::any_of(m_shared.library.runsOf(session.project), isLater);
        m_shared.runner.open(session, resumes);
        if (isSuperseded)
            m_shared.notices.post(
                {Ink::Warning,
                 tr("The project has a later run. What you change in this one does not reach that.")});
    } else if (isOpen(session)) {
        m_shared.commands[Command::ShowRun]->trigger();
    } else {
        m_shared.notices.post(
            {Ink::Warning, tr("A run is under way; let it finish, or cancel it, before you open another.")});
    }
}

void ProjectList::showHistory()
{
    std::vector<Entry> entries;
    const SessionState *open = m_shared.runner.state();
    for (const SessionSummary &session : m_shared.library.runsOf(m_projects->currentId().toLongLong())) {
        SessionSummary shown = session;
        if (!session.question.isEmpty())
            shown.title = tr("%1 · %2").arg(session.question.simplified(), session.title);
        if (!session.language.isEmpty())
            shown.title = tr("%1 · %2").arg(session.language, shown.title);
        if (isOpen(session)) {
            shown.status = open->status;
            shown.answered = m_shared.runner.progress().answered;
        }
        entries.push_back(entryOf(shown));
    }
    m_history->setEntries(entries,
                          open && !m_history->hasFocus() ? QVariant(open->id) : m_history->currentId());
    m_runsCaption->setHidden(entries.empty());
}

} // namespace cw::ui

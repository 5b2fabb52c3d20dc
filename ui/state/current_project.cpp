#include "ui/state/current_project.h"

#include "core/config/task_settings.h"
#include "core/monitoring/session_state.h"
#include "core/plan/decision.h"
#include "core/plan/target_languages.h"
#include "ui/state/library.h"
#include "ui/state/open_documents.h"
#include "ui/state/settings_model.h"

#include <QUndoStack>

namespace cw::ui {

CurrentProject::CurrentProject(SettingsModel &settings, OpenDocuments &openDocuments, Library &library,
                               QObject *parent)
    : QObject(parent)
    , m_settings(settings)
    , m_openDocuments(openDocuments)
    , m_library(library)
{
    connect(&openDocuments, &OpenDocuments::sourcesChanged, this,
            [this] { m_wasEmptied = m_wasEmptied || m_openDocuments.sources().empty(); });
    connect(&library, &Library::aboutToClose, this, [this] { enter(noProject); });
    // It may change the settings, which must not happen in the middle of another change.
    connect(&settings, &SettingsModel::changed, this, &CurrentProject::follow, Qt::QueuedConnection);
    connect(&openDocuments, &OpenDocuments::sourcesChanged, this, &CurrentProject::follow,
            Qt::QueuedConnection);
    connect(&library, &Library::sessionsChanged, this, &CurrentProject::follow, Qt::QueuedConnection);
}

Settings CurrentProject::settingsForRunOf(ProjectId id, Settings run) const
{
    const Project *project = m_library.project(id);
    if (!project)
        return run;
    QStringList languages = targetLanguages(project->settings);
    if (const qsizetype own = languages.indexOf(run.get(keys::targetLanguage));
        own >= 0 && languages.size() > 1) {
        languages.move(own, 0);
        run.overlay(withTargetLanguages({}, languages));
    }
    return withResourcesOf(project->settings, std::move(run));
}

void CurrentProject::enter(ProjectId id)
{
    // Undoing would bring the terms of the one project into the other.
    if (std::exchange(m_id, id) != id && id != noProject)
        m_settings.undoStack()->clear();
    m_firstRun.clear();
    m_wasEmptied = false;
    emit changed();
}

void CurrentProject::noteNewRun(const SessionState &run)
{
    const Project *stored = m_library.project(m_id);
    if (!stored) {
        m_firstRun = run.id;
        return;
    }
    Project project = *stored;
    for (const JobDocument &entry : run.job->documents) {
        if (!entry.document->path.isEmpty())
            project.documents.insert(documentName(entry.document->path));
    }
    if (project.documents != stored->documents)
        m_library.saveProject(project);
}

void CurrentProject::follow()
{
    const bool wasEmptied = std::exchange(m_wasEmptied, false);
    if (wasEmptied)
        m_firstRun.clear();
    if (const Project *project = m_library.project(m_id); !project) {
        if (std::exchange(m_id, noProject) != noProject)
            emit changed();
    } else if (wasEmptied || project->task != taskNameIn(m_settings.values())) {
        leave(*project);
    }

    if (const Project *project = m_id == noProject ? projectToJoin() : nullptr) {
        const Settings completed = completedFrom(project->settings, m_settings.values());
        const bool gains = completed != m_settings.values();
        m_settings.replace(completed, {});
        if (gains)
            emit resourcesTaken(project->name);
        // The first run of a new project brings in nothing, and so leaves the way back open.
        m_id = gains || m_firstRun.isEmpty() ? noProject : project->id;
        enter(project->id);
    }

    if (const Project *stored = m_library.project(m_id);
        stored && stored->settings != projectSettingsIn(m_settings.values())) {
        Project project = *stored;
        project.settings = projectSettingsIn(m_settings.values());
        m_library.saveProject(project);
    }
}

void CurrentProject::leave(const Project &project)
{
    Settings settings = m_settings.values();
    for (const QString &key : projectResourceKeys()) {
        if (settings.value(key) == project.settings.value(key))
            settings.reset(key);
    }
    m_settings.replace(settings, tr("leaving of the project"));
    enter(noProject);
}

const Project *CurrentProject::projectToJoin() const
{
    QSet<QString> documents;
    for (const Source &source : m_openDocuments.sources())
        documents.insert(documentName(source.path));
    const QString task = taskNameIn(m_settings.values());
    const auto &sessions = m_library.sessions();
    const auto firstRun = std::ranges::find(sessions, m_firstRun, &SessionSummary::id);
    const auto found = std::ranges::find_if(m_library.projects(), [&](const Project &project) {
        return firstRun == sessions.end() ? project.takes(task, documents)
                                          : project.id == firstRun->project && project.task == task;
    });
    return found == m_library.projects().end() ? nullptr : &*found;
}

} // namespace cw::ui

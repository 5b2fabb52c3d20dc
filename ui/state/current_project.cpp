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
    connect(&openDocuments, &OpenDocuments::sourcesChanged, this, [this] {
        const bool hasDocuments = !m_openDocuments.sources().empty();
        if (std::exchange(m_hadDocuments, hasDocuments) && !hasDocuments)
            m_wasEmptied = true;
    });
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
    const Project *own = m_library.project(m_id);
    if (wasEmptied || (m_id != noProject && (!own || own->task != taskNameIn(m_settings.values()))))
        leave();
    if (const Project *project = m_id == noProject ? projectToJoin() : nullptr)
        join(*project);

    if (const Project *stored = m_library.project(m_id);
        stored && stored->settings != projectSettingsIn(m_settings.values())) {
        Project project = *stored;
        project.settings = projectSettingsIn(m_settings.values());
        m_library.saveProject(project);
    }
}

void CurrentProject::leave()
{
    // After a change of task, what the new one has brought stays.
    const Project *project = m_hadDocuments ? m_library.project(m_id) : nullptr;
    Settings settings = m_settings.values();
    for (const QString &key : projectResourceKeys()) {
        if (!project || settings.value(key) == project->settings.value(key))
            settings.reset(key);
    }
    m_settings.replace(settings, tr("leaving of the project"));
    enter(noProject);
}

void CurrentProject::join(const Project &project)
{
    const ProjectId id = project.id;
    Settings completed = completedFrom(project.settings, m_settings.values());
    if (const QString brief = project.settings.get(keys::brief);
        m_firstRun.isEmpty() && !completed.get(keys::brief).contains(brief))
        std::ignore = completed.set(keys::brief.name(), brief + u'\n' + completed.get(keys::brief));
    const bool gains = completed != m_settings.values();
    m_settings.replace(completed, {});
    if (gains)
        emit resourcesTaken(project.name);
    // The first run of a new project brings in nothing, and so leaves the way back open.
    if (!gains && !m_firstRun.isEmpty())
        m_id = id;
    enter(id);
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

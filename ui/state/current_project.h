#pragma once

#include "core/plan/project.h"

#include <QObject>

namespace cw {
struct SessionState;
}

namespace cw::ui {

class Library;
class OpenDocuments;
class SettingsModel;

/// The project that the open documents and the task belong to. Its glossary, memory and brief come into the
/// settings with it, are saved as they change, and leave with it.
class CurrentProject : public QObject
{
    Q_OBJECT

public:
    CurrentProject(SettingsModel &settings, OpenDocuments &openDocuments, Library &library,
                   QObject *parent = nullptr);

    /// There is none until its documents have been run.
    ProjectId id() const { return m_id; }

    /// The settings of one of a project's runs, with what the project has now.
    Settings settingsForRunOf(ProjectId id, Settings run) const;

    /// For when those settings and the run's documents are in place.
    void enter(ProjectId id);
    void noteNewRun(const SessionState &run);

signals:
    void changed();
    void resourcesTaken(const QString &projectName);

private:
    void follow();
    void leave();
    void join(const Project &project);
    const Project *projectToJoin() const;

    SettingsModel &m_settings;
    OpenDocuments &m_openDocuments;
    Library &m_library;
    ProjectId m_id = noProject;
    QString m_firstRun; ///< Until the store has given it a project.
    bool m_hadDocuments = false;
    bool m_wasEmptied = false;
};

} // namespace cw::ui

#pragma once

#include "core/config/settings.h"
#include "core/store/records.h"

#include <QObject>

namespace cw {
class Keychain;
class Store;
} // namespace cw

namespace cw::ui {

/// The store of sessions, and the projects and runs that are in it.
class Library : public QObject
{
    Q_OBJECT

public:
    explicit Library(Keychain &keychain, QObject *parent = nullptr);

    /// Null while it opens, and after it has failed to.
    const std::shared_ptr<Store> &store() const { return m_store; }
    bool isOpening() const { return m_isOpening; }
    const Error &problem() const { return m_problem; }
    const std::vector<SessionSummary> &sessions() const { return m_shelf.sessions; }
    const std::vector<Project> &projects() const { return m_shelf.projects; }
    const Project *project(ProjectId id) const;

    /// Those of a project, the latest first.
    std::vector<SessionSummary> runsOf(ProjectId id) const;

    /// Whether the settings name another store than the last ones did, or ask anew to encrypt it.
    bool differsFrom(const Settings &settings) const;
    bool wouldEncrypt(const Settings &settings) const;

    void open(const Settings &settings, const QString &passphrase = {});
    void refresh();
    void rename(const QString &id, const QString &title);
    void remove(const QString &id);
    void saveProject(const Project &project);

signals:
    void aboutToClose();

    /// Opening is over, for better or worse.
    void settled();
    void sessionsChanged();
    void projectSaved();
    void failed(const cw::Error &error);

private:
    void refreshAfter(const Result<> &change);

    Keychain &m_keychain;
    Settings m_settings;
    std::shared_ptr<Store> m_store;
    Shelf m_shelf;
    Error m_problem;
    bool m_isOpening = false;
    int m_openings = 0;
    int m_projectSaves = 0;
};

/// Whether a session has work left that a run would take up.
bool isResumable(const SessionSummary &session);

} // namespace cw::ui

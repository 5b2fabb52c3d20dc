#include "ui/state/library.h"

#include "core/base/async.h"
#include "core/config/run_settings.h"
#include "core/project/store_opening.h"

namespace cw::ui {

Library::Library(Keychain &keychain, QObject *parent)
    : QObject(parent)
    , m_keychain(keychain)
{}

bool Library::differsFrom(const Settings &settings) const
{
    // Withdrawing the wish to encrypt is the way out when there is no key to do it with.
    const bool mayOpenNow =
        !m_store && m_settings.get(keys::encryptionEnabled) && !settings.get(keys::encryptionEnabled);
    return settings.get(keys::storagePath) != m_settings.get(keys::storagePath) || wouldEncrypt(settings)
           || mayOpenNow;
}

bool Library::wouldEncrypt(const Settings &settings) const
{
    return settings.get(keys::encryptionEnabled) && !m_settings.get(keys::encryptionEnabled);
}

void Library::open(const Settings &settings, const QString &passphrase)
{
    emit aboutToClose();
    m_settings = settings;
    m_store.reset();
    m_shelf = {};
    m_isOpening = true;
    emit sessionsChanged();
    whenReady(openStore(settings, m_keychain, passphrase, this), this,
              [this, opening = ++m_openings](Result<std::shared_ptr<Store>> opened) {
                  if (opening != m_openings)
                      return;
                  m_isOpening = false;
                  if (opened)
                      m_store = *std::move(opened);
                  else
                      m_problem = opened.error();
                  refresh();
                  emit settled();
              });
}

void Library::refresh()
{
    if (!m_store)
        return;
    whenReady(m_store->shelf(), this,
              [this, opening = m_openings, saves = m_projectSaves](Result<Shelf> listed) {
                  if (opening != m_openings)
                      return;
                  // The list would take back what has been saved meanwhile.
                  if (saves != m_projectSaves) {
                      refresh();
                      return;
                  }
                  if (!listed) {
                      emit failed(listed.error());
                      return;
                  }
                  m_shelf = *std::move(listed);
                  emit sessionsChanged();
              });
}

void Library::rename(const QString &id, const QString &title)
{
    if (m_store)
        whenReady(m_store->rename(id, title), this, [this](const Result<> &done) { refreshAfter(done); });
}

void Library::remove(const QString &id)
{
    if (m_store)
        whenReady(m_store->remove(id), this, [this](const Result<> &done) { refreshAfter(done); });
}

const Project *Library::project(ProjectId id) const
{
    const auto found = std::ranges::find(projects(), id, &Project::id);
    return found == projects().end() ? nullptr : &*found;
}

std::vector<SessionSummary> Library::runsOf(ProjectId id) const
{
    std::vector<SessionSummary> runs = sessions();
    std::erase_if(runs, [id](const SessionSummary &run) { return run.project != id; });
    return runs;
}

void Library::saveProject(const Project &project)
{
    const auto known = std::ranges::find(m_shelf.projects, project.id, &Project::id);
    if (known == m_shelf.projects.end())
        return;
    *known = project;
    ++m_projectSaves;
    whenReady(m_store->saveProject(project), this, [this](const Result<> &saved) {
        if (!saved)
            emit failed(saved.error());
    });
    emit projectSaved();
}

void Library::refreshAfter(const Result<> &change)
{
    if (!change)
        emit failed(change.error());
    refresh();
}

bool isResumable(const SessionSummary &session)
{
    return !session.isTrial && !isActive(session.status) && session.status != SessionStatus::Completed
           && !session.lacksOnlySources;
}

} // namespace cw::ui

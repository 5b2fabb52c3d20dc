#include "core/store/session_lock.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QDir>

namespace cw {

SessionLock::SessionLock(const QString &storeFolder, const QString &sessionId)
    : m_file(QDir(storeFolder).filePath(sessionId + ".lock"_L1))
{
    // Qt removes a stale file only if it can take the system's lock on it. With every file counting as stale,
    // that lock alone decides, and a process id that was used again or a changed host name cannot mislead it.
    m_file.setStaleLockTime(1);
}

Result<std::shared_ptr<SessionLock>> SessionLock::take(const QString &storeFolder, const QString &sessionId)
{
    // Long enough to outlast another process's isHeld().
    constexpr int patienceMs = 150;
    std::shared_ptr<SessionLock> lock(new SessionLock(storeFolder, sessionId));
    if (lock->m_file.tryLock(patienceMs))
        return lock;
    if (lock->m_file.error() == QLockFile::LockFailedError) {
        return failure(ErrorKind::Input,
                       Tr::tr("Session %1 is in use by another window or command; close it there first.")
                           .arg(sessionId));
    }
    return failure(ErrorKind::Storage,
                   Tr::tr("The store “%1” cannot be written; check its permissions and free some space.")
                       .arg(QDir::toNativeSeparators(storeFolder)));
}

bool SessionLock::isHeld(const QString &storeFolder, const QString &sessionId)
{
    SessionLock probe(storeFolder, sessionId);
    return !probe.m_file.tryLock(0) && probe.m_file.error() == QLockFile::LockFailedError;
}

} // namespace cw

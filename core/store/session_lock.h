#pragma once

#include "core/base/result.h"

#include <QLockFile>

#include <memory>

namespace cw {

/// The right to change one session. The system takes it back when its process dies, however that happens.
class SessionLock
{
public:
    static Result<std::shared_ptr<SessionLock>> take(const QString &storeFolder, const QString &sessionId);
    static bool isHeld(const QString &storeFolder, const QString &sessionId);

private:
    SessionLock(const QString &storeFolder, const QString &sessionId);

    QLockFile m_file;
};

} // namespace cw

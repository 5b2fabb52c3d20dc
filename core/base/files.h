#pragma once

#include "core/base/result.h"

#include <QFile>

#include <string>
#include <string_view>

namespace cw {

/// What the user is told to do about a file that is larger than the limit.
enum class IfTooLarge : std::uint8_t {
    CheckChoice, ///< No file of the wanted kind comes near the limit.
    Split,
};

/// Reads a file, a pipe or a Qt resource. One that is larger than the limit is refused without being read
/// whole.
Result<std::string> readFile(const QString &path, qint64 maxBytes,
                             IfTooLarge advice = IfTooLarge::CheckChoice);

Result<std::string> readStandardInput(qint64 maxBytes, IfTooLarge advice = IfTooLarge::CheckChoice);

/// Replaces the file in one step, or leaves it as it was.
Result<> writeFile(const QString &path, std::string_view bytes);

/// The error of a write to that path.
tl::unexpected<Error> notWritten(const QString &path, const QString &cause);

/// Absolute, with its links followed, whether or not the file is there.
QString resolvedPath(const QString &path);

/// Takes from all but its owner what they may do with a file or a folder.
void makePrivate(const QString &path);

/// Where the user's own presets and model catalogue are kept.
QString userConfigFolder();

/// Where sessions are kept unless the user says otherwise.
QString userDataFolder();

} // namespace cw

#pragma once

#include "core/base/result.h"

#include <string>
#include <string_view>

namespace cw {

/// Reads a file, a pipe or a Qt resource. One that is larger than the limit is refused without being read
/// whole.
Result<std::string> readFile(const QString &path, qint64 maxBytes);

Result<std::string> readStandardInput(qint64 maxBytes);

/// Replaces the file in one step, or leaves it as it was.
Result<> writeFile(const QString &path, std::string_view bytes);

/// Where the user's own presets and model catalogue are kept.
QString userConfigFolder();

/// Where sessions are kept unless the user says otherwise.
QString userDataFolder();

} // namespace cw

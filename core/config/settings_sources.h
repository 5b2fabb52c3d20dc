#pragma once

// The places that settings come from. Lowest first: defaults, preset, file, environment, flags.

#include "core/config/settings.h"

#include <QProcessEnvironment>

namespace cw {

/// In UTF-8 or UTF-16.
Result<Json> loadJsonFile(const QString &path);
Result<Settings> loadSettingsFile(const QString &path);
Result<> saveSettingsFile(const QString &path, const Settings &settings);

Result<Settings> settingsFromEnvironment(const QProcessEnvironment &environment);

/// Each is "dotted.key=value", with the value as JSON or else as a plain string.
Result<Settings> settingsFromAssignments(const QStringList &assignments);

/// The assignments that give these settings.
QStringList toAssignments(const Settings &settings);

} // namespace cw

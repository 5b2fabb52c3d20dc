#pragma once

#include "core/config/settings.h"

namespace cw {

/// A ready-made job, chosen with task.preset. Its data is in resources/presets.
struct BuiltInPreset
{
    QString name;
    QString kind;
    QString prompt; ///< It may have a place for the {{language}}.
    QString schema; ///< Of a preset that extracts fields of its own, one row for each record.
};

const BuiltInPreset *findBuiltInPreset(const QString &name);

/// The settings of a built-in preset or of one that the user saved.
Result<Settings> loadPreset(const QString &name);

QStringList savedPresetNames();
Result<> savePreset(const QString &name, const Settings &settings);
Result<> removePreset(const QString &name);

} // namespace cw

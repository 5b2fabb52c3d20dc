#pragma once

#include "core/base/result.h"
#include "core/config/setting_spec.h"

namespace cw {

/// The value in the setting's own type, or an error that says what the setting takes.
Result<QVariant> checkedValue(const SettingSpec &spec, const QVariant &value);

/// Names the nearest setting that does exist.
QString describeUnknownKey(const QString &key);

/// The candidate that takes the fewest edits to reach.
QString nearestOf(const QStringList &candidates, const QString &text);

} // namespace cw

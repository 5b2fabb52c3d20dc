#pragma once

#include "core/config/setting_spec.h"

namespace cw {

/// Every setting, in the order of the forms and of the manual.
const std::vector<SettingGroup> &settingGroups();

const SettingSpec *findSetting(const QString &key);

/// The manual's page on settings, as Markdown.
QString settingsReference();

} // namespace cw

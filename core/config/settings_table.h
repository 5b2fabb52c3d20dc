#pragma once

#include "core/config/setting_spec.h"

namespace cw {

/// Every setting, in the order of the forms and of the manual.
const std::vector<SettingGroup> &settingGroups();

const SettingSpec *findSetting(const QString &key);

/// For the values that other parts of the program bring, while it starts.
void addChoice(const QString &key, Choice choice);

/// The manual's page on settings, as Markdown.
QString settingsReference();

} // namespace cw

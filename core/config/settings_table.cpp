#include "core/config/settings_table.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/chunking_settings.h"
#include "core/config/document_settings.h"
#include "core/config/long_answer_settings.h"
#include "core/config/model_settings.h"
#include "core/config/queue_settings.h"
#include "core/config/retrieval_settings.h"
#include "core/config/run_settings.h"
#include "core/config/settings.h"
#include "core/config/task_settings.h"

#include <QHash>

#include <nlohmann/json.hpp>

#include <ranges>

namespace cw {
namespace {

QString asCode(const QString &text)
{
    return u'`' + text + u'`';
}

QString referenceRow(const SettingSpec &spec)
{
    QString standard = spec.defaultNote;
    if (standard.isEmpty())
        standard = asCode(toQString(toJsonText(variantToJson(spec.fixedDefault))));
    QString meaning = spec.help;
    if (!spec.unit.isEmpty())
        meaning += u' ' + Tr::tr("In %1.", "a unit, such as tokens").arg(spec.unit);
    if (spec.type == SettingType::Choice || spec.type == SettingType::ChoiceList) {
        QStringList names;
        for (const Choice &choice : spec.choices) {
            if (choice.isOffered())
                names.append(asCode(choice.name));
        }
        meaning += u' ' + Tr::tr("Values: %1.").arg(names.join(listSeparator()));
    }
    if (!spec.variable.isEmpty())
        meaning += u' ' + Tr::tr("Variable: %1.").arg(asCode(spec.variable));
    return "| %1 | %2 | %3 |\n"_L1.arg(asCode(spec.key), standard, meaning);
}

std::vector<SettingGroup> &allGroups()
{
    static std::vector groups{
        taskSettings(),       modelSettings(),      chunkingSettings(),  contextSettings(),
        executionSettings(),  qualitySettings(),    budgetSettings(),    storageSettings(),
        monitoringSettings(), documentSettings(),   retrievalSettings(), embeddingSettings(),
        outputSettings(),     longAnswerSettings(), serverSettings(),    queueSettings()};
    return groups;
}

} // namespace

const std::vector<SettingGroup> &settingGroups()
{
    return allGroups();
}

void addChoice(const QString &key, Choice choice)
{
    auto specs = allGroups() | std::views::transform(&SettingGroup::settings) | std::views::join;
    std::ranges::find(specs, key, &SettingSpec::key)->choices.push_back(std::move(choice));
}

const SettingSpec *findSetting(const QString &key)
{
    static const auto byKey = [] {
        QHash<QString, const SettingSpec *> index;
        for (const SettingGroup &group : settingGroups()) {
            for (const SettingSpec &spec : group.settings)
                index.insert(spec.key, &spec);
        }
        return index;
    }();
    return byKey.value(key);
}

QString settingsReference()
{
    QString page = "# %1\n\n%2\n"_L1.arg(
        Tr::tr("Settings"),
        Tr::tr("`chunkwright-cli settings` prints this page from the program's own table. How settings are "
               "given,\nand which source wins, is in [the command line](command-line.md#settings)."));
    for (const SettingGroup &group : settingGroups()) {
        page += "\n## %1\n\n| %2 | %3 | %4 |\n|---|---|---|\n"_L1.arg(
            group.title, Tr::tr("Key", "of a setting"), Tr::tr("Default"), Tr::tr("Meaning"));
        for (const SettingSpec &spec : group.settings)
            page += referenceRow(spec);
    }
    return page;
}

} // namespace cw

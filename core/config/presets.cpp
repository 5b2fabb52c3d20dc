#include "core/config/presets.h"

#include "core/base/files.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/settings_sources.h"
#include "core/config/task_settings.h"
#include "core/config/value_check.h"

#include <QDir>

#include <nlohmann/json.hpp>

namespace cw {
namespace {

const std::vector<BuiltInPreset> &builtInPresets()
{
    static const auto presets = [] {
        constexpr qint64 largestFile = 1 << 16;
        std::vector<BuiltInPreset> all;
        for (const QFileInfo &file : QDir(u":/presets"_s).entryInfoList(QDir::Files, QDir::Name)) {
            const Json json = readFile(file.filePath(), largestFile).and_then(parseJson).value();
            const Json &schema = valueAt(json, "schema");
            all.push_back({file.baseName(), toQString(stringAt(json, "kind")),
                           toQString(stringAt(json, "prompt")),
                           schema.is_null() ? QString() : toQString(toJsonText(schema))});
        }
        return all;
    }();
    return presets;
}

QDir presetFolder()
{
    return {userConfigFolder() + "/presets"_L1};
}

/// Any name can be a file's name once it is percent-encoded.
QString presetPath(const QString &name)
{
    return presetFolder().filePath(QString::fromLatin1(name.toUtf8().toPercentEncoding(" ", "."))
                                   + ".json"_L1);
}

} // namespace

const BuiltInPreset *findBuiltInPreset(const QString &name)
{
    const auto found = std::ranges::find(builtInPresets(), name, &BuiltInPreset::name);
    return found == builtInPresets().end() ? nullptr : &*found;
}

Result<Settings> loadPreset(const QString &name)
{
    if (findBuiltInPreset(name)) {
        Settings settings;
        return settings.set(keys::preset.name(), name).map([&settings] { return settings; });
    }
    if (QFile::exists(presetPath(name)))
        return loadSettingsFile(presetPath(name));

    QStringList names = savedPresetNames();
    for (const BuiltInPreset &preset : builtInPresets())
        names.append(preset.name);
    const QString nearest = nearestOf(names, name);
    names.removeOne(nearest);
    return failure(ErrorKind::Input, Tr::tr("There is no preset “%1”; use “%2” or one of: %3.")
                                         .arg(name, nearest, names.join(listSeparator())));
}

QStringList savedPresetNames()
{
    QStringList names;
    for (const QFileInfo &file : presetFolder().entryInfoList({u"*.json"_s}, QDir::Files, QDir::Name))
        names.append(QString::fromUtf8(QByteArray::fromPercentEncoding(file.completeBaseName().toUtf8())));
    return names;
}

Result<> savePreset(const QString &name, const Settings &settings)
{
    if (name.trimmed().isEmpty())
        return failure(ErrorKind::Input, Tr::tr("A preset needs a name; type one."));
    if (findBuiltInPreset(name))
        return failure(ErrorKind::Input, Tr::tr("“%1” is a built-in preset; choose another name.").arg(name));
    presetFolder().mkpath(u"."_s);
    makePrivate(userConfigFolder());
    return saveSettingsFile(presetPath(name), settings);
}

Result<> removePreset(const QString &name)
{
    QFile file(presetPath(name));
    if (file.remove())
        return {};
    return failure(ErrorKind::Storage,
                   Tr::tr("The preset “%1” could not be deleted (%2); check the folder “%3”.")
                       .arg(name, file.errorString(), presetFolder().path()));
}

} // namespace cw

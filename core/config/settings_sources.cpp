#include "core/config/settings_sources.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/settings_table.h"

#include <QDir>
#include <QStringDecoder>

#include <nlohmann/json.hpp>

namespace cw {
namespace {

bool takesText(const SettingSpec *spec)
{
    return spec
           && (spec->type == SettingType::Text || spec->type == SettingType::LongText
               || spec->type == SettingType::Folder);
}

Json valueFromText(const SettingSpec *spec, const QString &text)
{
    const auto json = parseJson(text.toStdString());
    // A model may well be called "4", and an instruction may be "[1]".
    if (!json || (takesText(spec) && !json->is_string() && !json->is_null()))
        return text.toStdString();
    return *json;
}

QVariant valueFromVariable(const SettingSpec &spec, const QString &text)
{
    const QString word = text.toLower();
    if (spec.type == SettingType::Flag && QStringList{u"1"_s, u"true"_s, u"yes"_s, u"on"_s}.contains(word))
        return true;
    if (spec.type == SettingType::Flag && QStringList{u"0"_s, u"false"_s, u"no"_s, u"off"_s}.contains(word))
        return false;
    if (spec.type == SettingType::Choice)
        return word == "warn"_L1 ? u"warning"_s : word;
    return jsonToVariant(valueFromText(&spec, text));
}

tl::unexpected<Error> failureIn(const QString &place, const Error &error)
{
    return failure(error.kind, Tr::tr("In %1: %2").arg(place, error.message));
}

} // namespace

Result<Json> loadJsonFile(const QString &path)
{
    constexpr qint64 largestFile = 16 << 20;
    auto bytes = readFile(path, largestFile);
    if (!bytes)
        return failure(bytes);
    // Notepad and PowerShell save UTF-16 with a byte order mark.
    if (const auto encoding = QStringConverter::encodingForData(QByteArrayView(*bytes), u'{'))
        *bytes = QString(QStringDecoder(*encoding).decode(QByteArrayView(*bytes))).toStdString();

    const QString name = QDir::toNativeSeparators(path);
    auto json = parseJson(*bytes);
    if (!json) {
        return failure(ErrorKind::Input,
                       Tr::tr("“%1” is not valid JSON: %2; correct the file and save it as UTF-8.")
                           .arg(name, json.error().message));
    }
    return json;
}

Result<Settings> loadSettingsFile(const QString &path)
{
    return loadJsonFile(path).and_then([&path](const Json &json) {
        auto settings = Settings::fromJson(json);
        return settings ? settings : failureIn(QDir::toNativeSeparators(path), settings.error());
    });
}

Result<> saveSettingsFile(const QString &path, const Settings &settings)
{
    return writeFile(path, toPrettyJsonText(settings.toJson()));
}

Result<Settings> settingsFromEnvironment(const QProcessEnvironment &environment)
{
    Settings settings;
    for (const SettingGroup &group : settingGroups()) {
        for (const SettingSpec &spec : group.settings) {
            const QString text = environment.value(spec.variable).trimmed();
            if (text.isEmpty())
                continue;
            if (const auto set = settings.set(spec.key, valueFromVariable(spec, text)); !set)
                return failureIn(spec.variable, set.error());
        }
    }
    return settings;
}

Result<Settings> settingsFromAssignments(const QStringList &assignments)
{
    Settings settings;
    for (const QString &assignment : assignments) {
        const qsizetype equals = assignment.indexOf(u'=');
        if (equals <= 0) {
            return failure(ErrorKind::Input,
                           Tr::tr("“%1” sets nothing; write it as key=value, such as chunking.size=2000.")
                               .arg(assignment));
        }
        const QString key = assignment.left(equals).trimmed();
        const Json value = valueFromText(findSetting(key), assignment.mid(equals + 1));
        auto assigned = Settings::fromJson(Json::object({{key.toStdString(), value}}));
        if (!assigned)
            return assigned;
        if (value.is_null())
            settings.reset(key);
        settings.overlay(*assigned);
    }
    return settings;
}

QStringList toAssignments(const Settings &settings)
{
    QStringList assignments;
    for (const QString &key : settings.keysThatAreSet()) {
        const Json value = variantToJson(settings.value(key));
        const QString plain = settings.value(key).toString();
        const SettingSpec *spec = findSetting(key);
        const bool readsBack = spec->type == SettingType::JsonObject
                               || (value.is_string() && valueFromText(spec, plain) == value);
        assignments.append(key + u'=' + (readsBack ? plain : toQString(toJsonText(value))));
    }
    return assignments;
}

} // namespace cw

#include "core/config/settings.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/settings_table.h"
#include "core/config/value_check.h"

#include <nlohmann/json.hpp>

namespace cw {

QVariant Settings::value(const QString &key) const
{
    const auto found = m_values.constFind(key);
    return found == m_values.constEnd() ? defaultValue(key) : *found;
}

QVariant Settings::defaultValue(const QString &key) const
{
    const SettingSpec *spec = findSetting(key);
    Q_ASSERT_X(spec, "Settings", qPrintable(key));
    if (!spec)
        return {};
    return spec->derivedDefault ? spec->derivedDefault(*this) : spec->fixedDefault;
}

Result<> Settings::set(const QString &key, const QVariant &value)
{
    const SettingSpec *spec = findSetting(key);
    if (!spec)
        return failure(ErrorKind::Input, describeUnknownKey(key));
    if (!value.isValid()) {
        reset(key);
        return {};
    }
    const auto checked = checkedValue(*spec, value);
    if (!checked)
        return failure(checked);
    m_values.insert(key, *checked);
    return {};
}

Json Settings::toJson() const
{
    Json root = Json::object();
    for (const auto &[key, value] : m_values.asKeyValueRange()) {
        Json *node = &root;
        for (const QString &name : key.split(u'.'))
            node = &(*node)[name.toStdString()];
        const bool isObject = findSetting(key)->type == SettingType::JsonObject;
        *node = isObject ? parseJson(value.toString().toStdString()).value() : variantToJson(value);
    }
    return root;
}

Result<Settings> Settings::fromJson(const Json &json)
{
    if (!json.is_object())
        return failure(ErrorKind::Input, Tr::tr("Settings must be a JSON object; put them between { and }."));
    Settings settings;
    return settings.takeMembers(json, {}).map([&settings] { return settings; });
}

Result<> Settings::takeMembers(const Json &object, const QString &prefix)
{
    for (const auto &[name, member] : object.items()) {
        const QString key = prefix + toQString(name);
        const SettingSpec *spec = findSetting(key);
        const bool keepsText = member.is_object() && spec && spec->type == SettingType::JsonObject;
        if (auto taken =
                member.is_object() && !spec
                    ? takeMembers(member, key + u'.')
                    : set(key, keepsText ? QVariant(toQString(toJsonText(member))) : jsonToVariant(member));
            !taken)
            return taken;
    }
    return {};
}

QVariant jsonToVariant(const Json &json)
{
    if (json.is_boolean())
        return json.get<bool>();
    if (json.is_number())
        return json.get<double>();
    if (json.is_string())
        return toQString(json.get_ref<const std::string &>());
    if (json.is_array()) {
        QVariantList list;
        for (const Json &item : json)
            list.append(jsonToVariant(item));
        return list;
    }
    // A setting that takes an object keeps it as text, so the members do not matter here.
    return json.is_object() ? QVariant(QVariantMap()) : QVariant();
}

Json variantToJson(const QVariant &value)
{
    switch (value.typeId()) {
    case QMetaType::Bool:
        return value.toBool();
    case QMetaType::Int:
    case QMetaType::LongLong:
        return value.toLongLong();
    case QMetaType::Double:
        return value.toDouble();
    case QMetaType::QString:
        return value.toString().toStdString();
    case QMetaType::QStringList:
    case QMetaType::QVariantList: {
        Json list = Json::array();
        for (const QVariant &item : value.toList())
            list.push_back(variantToJson(item));
        return list;
    }
    case QMetaType::QVariantMap:
        return Json::object();
    default:
        return nullptr;
    }
}

} // namespace cw

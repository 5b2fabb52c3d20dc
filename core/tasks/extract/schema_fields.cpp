#include "core/tasks/extract/schema_fields.h"

#include "core/base/format.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <nlohmann/json.hpp>

namespace cw {
namespace {

Json rulesFor(const ListedField &field)
{
    Json rules{{"type", field.type == "text"_L1 ? "string" : field.type.toStdString()}};
    if (field.type == "date"_L1)
        rules = {{"type", "string"}, {"format", "date"}};
    else if (field.type == "list"_L1)
        rules = {{"type", "array"}, {"items", {{"type", "string"}}}};
    if (!field.description.isEmpty())
        rules["description"] = field.description.toStdString();
    return rules;
}

} // namespace

std::vector<Choice> fieldTypes()
{
    return {{u"text"_s, Tr::tr("Text")},
            {u"number"_s, Tr::tr("Number")},
            {u"integer"_s, Tr::tr("Whole number")},
            {u"boolean"_s, Tr::tr("Yes or no")},
            {u"date"_s, Tr::tr("Date")},
            {u"list"_s, Tr::tr("List")}};
}

Result<std::vector<ListedField>> parseFieldList(const QString &list)
{
    QStringList types;
    for (const Choice &type : fieldTypes())
        types.append(type.name);
    std::vector<ListedField> fields;
    for (const QString &item : list.split(u',', Qt::SkipEmptyParts)) {
        QString type = item.section(u':', 1).trimmed().toLower();
        if (type.isEmpty() || type == "string"_L1)
            type = types.front();
        if (!types.contains(type))
            return failure(
                ErrorKind::Input,
                Tr::tr("“%1” is no type of field; use one of: %2.").arg(type, types.join(listSeparator())));
        fields.push_back({item.section(u':', 0, 0).trimmed(), type, {}});
    }
    return fields;
}

Result<QString> schemaOfFields(const std::vector<ListedField> &fields)
{
    Json properties = Json::object();
    for (const ListedField &field : fields) {
        if (field.name.isEmpty())
            return failure(ErrorKind::Input, Tr::tr("A field has no name; give it one."));
        if (!properties.emplace(field.name.toStdString(), rulesFor(field)).second)
            return failure(ErrorKind::Input,
                           Tr::tr("Two fields are called “%1”; rename one.").arg(field.name));
    }
    if (properties.empty())
        return failure(ErrorKind::Input, Tr::tr("There is no field; name at least one."));
    return toQString(toJsonText({{"type", "object"}, {"properties", properties}}));
}

std::optional<std::vector<ListedField>> fieldsOfSchema(const QString &schema)
{
    const Json json = parseJson(schema.toStdString()).value_or(Json());
    const Json &properties = valueAt(json, "properties");
    if (!properties.is_object() || json.size() != (json.contains("type") ? 2U : 1U))
        return std::nullopt;
    const std::vector<Choice> types = fieldTypes();
    std::vector<ListedField> fields;
    for (const auto &member : properties.items()) {
        ListedField field{.name = toQString(member.key()),
                          .description = toQString(stringAt(member.value(), "description"))};
        const auto fits = [&](const Choice &type) {
            field.type = type.name;
            return nlohmann::json(rulesFor(field)) == nlohmann::json(member.value());
        };
        if (std::ranges::none_of(types, fits))
            return std::nullopt;
        fields.push_back(std::move(field));
    }
    return fields;
}

} // namespace cw

#include "core/provider/reply_schema.h"

#include "core/provider/wire.h"

#include <nlohmann/json.hpp>

namespace cw {
namespace {

std::optional<Json> anyOf(const Json &schemas)
{
    Json branches = Json::array();
    for (const Json &schema : schemas) {
        const auto branch = portableSchema(schema);
        if (!branch)
            return std::nullopt;
        for (const Json &flat : branch->value("anyOf", Json::array({*branch})))
            branches.push_back(flat);
    }
    if (branches.empty())
        return std::nullopt;
    return branches.size() == 1 ? branches.front() : Json{{"anyOf", branches}};
}

std::optional<Json> portableObject(const Json &schema)
{
    const Json &members = valueAt(schema, "properties");
    const Json &others = valueAt(schema, "additionalProperties");
    if (!members.is_object() || members.empty() || others.is_object() || others == true
        || schema.contains("patternProperties"))
        return std::nullopt;
    Json properties = Json::object();
    for (const auto &[name, rules] : members.items()) {
        auto member = portableSchema(rules);
        if (!member)
            return std::nullopt;
        const bool isRequired = std::ranges::count(arrayAt(schema, "required"), Json(name)) > 0;
        properties[name] = isRequired ? *std::move(member) : orNull(*std::move(member));
    }
    return closedObject(std::move(properties));
}

/// A branch for each type among them.
std::optional<Json> portableChoices(const Json &choices)
{
    Json byType = Json::object();
    for (const Json &choice : choices) {
        if (choice.is_structured())
            return std::nullopt;
        Json &branch = byType[choice.type_name()];
        branch["type"] = choice.type_name();
        if (!choice.is_null())
            branch["enum"].push_back(choice);
    }
    const std::vector<Json> branches(byType.begin(), byType.end());
    return branches.size() == 1 ? branches.front() : Json{{"anyOf", branches}};
}

} // namespace

Json closedObject(Json properties)
{
    Json names = Json::array();
    for (const auto &member : properties.items())
        names.push_back(member.key());
    return {{"type", "object"},
            {"properties", std::move(properties)},
            {"required", std::move(names)},
            {"additionalProperties", false}};
}

Json listOf(Json items)
{
    return {{"type", "array"}, {"items", std::move(items)}};
}

Json orNull(Json schema)
{
    const Json null{{"type", "null"}};
    Json branches =
        schema.contains("anyOf") ? std::move(schema.at("anyOf")) : Json::array({std::move(schema)});
    if (std::ranges::count(branches, null) == 0)
        branches.push_back(null);
    return {{"anyOf", std::move(branches)}};
}

std::optional<Json> portableSchema(const Json &schema)
{
    if (!schema.is_object())
        return std::nullopt;
    if (schema.contains("const"))
        return portableChoices(Json::array({schema.at("const")}));
    if (const Json &choices = arrayAt(schema, "enum"); !choices.empty())
        return portableChoices(choices);

    const std::string type = stringAt(schema, "type");
    if (type == "object")
        return schema.contains("allOf") ? std::nullopt : portableObject(schema);
    if (type == "array") {
        const auto items =
            schema.contains("prefixItems") ? std::nullopt : portableSchema(valueAt(schema, "items"));
        return items ? std::optional(listOf(*items)) : std::nullopt;
    }
    if (type == "string" && stringAt(schema, "format") == "date")
        return Json{{"type", type}, {"format", "date"}};
    if (!type.empty())
        return Json{{"type", type}};

    Json branches = arrayAt(schema, schema.contains("oneOf") ? "oneOf" : "anyOf");
    for (const Json &each : arrayAt(schema, "type")) {
        if (!each.is_string())
            return std::nullopt;
        branches.emplace_back(schema)["type"] = each;
    }
    return anyOf(branches);
}

int unionsIn(const Json &schema)
{
    int unions = valueAt(schema, "anyOf").is_array() ? 1 : 0;
    if (schema.is_structured()) {
        for (const Json &member : schema)
            unions += unionsIn(member);
    }
    return unions;
}

} // namespace cw

#include "core/tasks/extract/answer_schema.h"

#include "core/base/text.h"
#include "core/provider/reply_schema.h"

#include <nlohmann/json.hpp>

namespace cw {
namespace {

/// A list of one or none says the same as a value or null, and is no union.
Json orEmptyList(Json entry)
{
    Json list = listOf(std::move(entry));
    list["description"] = "One entry, or none in the place of null.";
    return list;
}

std::optional<Json> recordWith(const std::vector<Field> &fields, Json (*optional)(Json))
{
    Json properties = Json::object();
    for (const Field &field : fields) {
        const auto value = portableSchema(parseJson(field.rules).value_or(Json()));
        if (!value)
            return std::nullopt;
        properties[field.name] = optional(closedObject({{"quote", {{"type", "string"}}}, {"value", *value}}));
    }
    return closedObject(std::move(properties));
}

} // namespace

std::string answerSchemaFor(const std::vector<Field> &fields, bool hasRowPerRecord, const ModelProfile &model)
{
    // The root has to be an object, and its one member must not pass for a field.
    std::string listName = "records";
    while (std::ranges::any_of(
        fields, [&listName](const Field &field) { return foldedName(field.name) == foldedName(listName); }))
        listName += "_found";

    for (const auto optional : {orNull, orEmptyList}) {
        const auto record = recordWith(fields, optional);
        if (record && (!model.mostUnions || unionsIn(*record) <= *model.mostUnions))
            return toJsonText(hasRowPerRecord ? closedObject({{listName, listOf(*record)}}) : *record);
    }
    return {};
}

} // namespace cw

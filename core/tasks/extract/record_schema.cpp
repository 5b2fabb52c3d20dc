#include "core/tasks/extract/record_schema.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#define VALIJSON_USE_EXCEPTIONS 1
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

namespace cw {
namespace {

using Adapter = valijson::adapters::NlohmannJsonAdapter;

/// Puts what each "$ref" points to in its place, so that a field can be described on its own, and so that
/// validation always ends.
class ReferenceInliner
{
public:
    explicit ReferenceInliner(const Json &root)
        : m_root(root)
    {}

    Result<Json> inlined(const Json &node, int depth = 0)
    {
        constexpr int deepest = 64;
        if (depth > deepest || --m_nodesLeft < 0)
            return failure(ErrorKind::Input, Tr::tr("it refers to itself, or is too large"));
        if (!node.is_structured())
            return node;
        if (const std::string reference = node.is_object() ? stringAt(node, "$ref") : ""; !reference.empty())
            return resolved(node, reference, depth);
        Json copy = node.is_object() ? Json::object() : Json::array();
        for (const auto &[name, member] : node.items()) {
            if (depth == 0 && (name == "$defs" || name == "definitions"))
                continue;
            auto child = inlined(member, depth + 1);
            if (!child)
                return child;
            (node.is_object() ? copy[name] : copy.emplace_back()) = *std::move(child);
        }
        return copy;
    }

private:
    Result<Json> resolved(const Json &node, const std::string &reference, int depth)
    {
        const Json &target =
            reference == "#"
                ? m_root
                : valueAt(m_root,
                          std::string_view(reference).substr(std::min<std::size_t>(2, reference.size())));
        if (!reference.starts_with('#') || !target.is_object())
            return failure(ErrorKind::Input, Tr::tr("“%1” is not a part of it").arg(excerpt(reference, 80)));
        Json merged = node;
        merged.erase("$ref");
        for (const auto &[name, member] : target.items())
            merged.emplace(name, Json(member));
        return inlined(merged, depth + 1);
    }

    const Json &m_root;
    int m_nodesLeft = 50'000;
};

bool allowsList(const Json &rules)
{
    const Json &type = valueAt(rules, "type");
    return type == "array" || (type.is_array() && std::ranges::count(type, Json("array")) > 0)
           || std::ranges::any_of(valueAt(rules, "anyOf"), allowsList);
}

Field fieldOf(const std::string &name, Json rules, const Json &required)
{
    Field field{.name = name,
                .description = stringAt(rules, "description"),
                .isList = allowsList(rules),
                .isRequired = std::ranges::count(required, Json(name)) > 0};
    if (rules.is_object()) {
        rules.erase("description");
        rules.erase("title");
    }
    field.rules = toJsonText(rules);
    field.isChoice = field.rules.find(R"("enum":)") != std::string::npos;
    return field;
}

bool holdsLongText(const Json &value)
{
    constexpr std::size_t longest = 4000;
    return value.is_structured() ? std::ranges::any_of(value, holdsLongText)
                                 : value.is_string() && value.get_ref<const std::string &>().size() > longest;
}

} // namespace

struct RecordSchema::Compiled
{
    valijson::Schema schema;
    bool hasPatterns = false;
};

std::string Field::quotedName() const
{
    return toJsonText(name);
}

std::string Field::promptLine() const
{
    const bool isDate = rules.find(R"("format":"date")") != std::string::npos;
    return quotedName() + (description.empty() ? "" : ": " + description) + " (its value fits " + rules
           + (isDate ? ", as YYYY-MM-DD)" : ")");
}

Result<std::shared_ptr<const RecordSchema>> RecordSchema::parse(std::string_view text)
{
    const auto refusal = [](const QString &cause) {
        return failure(ErrorKind::Input,
                       Tr::tr("task.schema cannot be used: %1; correct the schema.").arg(cause));
    };
    auto json =
        parseJson(text).and_then([](const Json &root) { return ReferenceInliner(root).inlined(root); });
    if (!json)
        return refusal(json.error().message);
    const Json &properties = valueAt(*json, "properties");
    if (!properties.is_object() || properties.empty())
        return refusal(Tr::tr("it has no “properties”, which are the fields of one record"));

    auto made = std::make_shared<RecordSchema>();
    made->m_text = text;
    for (const auto &[name, rules] : properties.items())
        made->m_fields.push_back(fieldOf(name, rules, valueAt(*json, "required")));
    json->erase("required");
    auto compiled = std::make_shared<Compiled>();
    const std::string spelt = toJsonText(*json);
    compiled->hasPatterns =
        spelt.find(R"("pattern":)") != std::string::npos || spelt.find(R"("format":)") != std::string::npos;
    try {
        const nlohmann::json unordered(*json);
        valijson::SchemaParser().populateSchema(Adapter(unordered), compiled->schema);
    } catch (const std::exception &error) {
        return refusal(excerpt(error.what(), 160).remove(u'.'));
    }
    made->m_compiled = std::move(compiled);
    return made;
}

std::shared_ptr<const RecordSchema> RecordSchema::narrowedTo(std::vector<Field> fields) const
{
    auto narrowed = std::make_shared<RecordSchema>(*this);
    narrowed->m_fields = std::move(fields);
    return narrowed;
}

QString RecordSchema::faultIn(const Json &record) const
{
    // std::regex recurses for each character that it matches.
    if (m_compiled->hasPatterns && holdsLongText(record))
        return Tr::tr("a value is too long");
    valijson::ValidationResults results;
    try {
        const nlohmann::json unordered(record);
        if (valijson::Validator().validate(m_compiled->schema, Adapter(unordered), &results))
            return {};
    } catch (const std::exception &error) {
        return toQString(error.what());
    }
    valijson::ValidationResults::Error first;
    results.popError(first);
    const auto field = std::ranges::find_if(m_fields, [&first](const Field &each) {
        return first.context.size() > 1 && first.context[1] == '[' + each.name + ']';
    });
    if (field == m_fields.end())
        return toQString(first.description);
    return Tr::tr("%1 is %2, which does not fit %3")
        .arg(toQString(field->quotedName()), excerpt(toJsonText(record.at(field->name)), 80),
             toQString(field->rules));
}

QString foldedName(const std::string &name)
{
    static const QRegularExpression gaps(uR"([\s_-]+)"_s);
    return toQString(name).toCaseFolded().remove(gaps);
}

} // namespace cw

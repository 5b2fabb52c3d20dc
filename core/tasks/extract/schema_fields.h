#pragma once

// The short way to a schema: a list of names and types, as in a form.

#include "core/base/result.h"
#include "core/config/setting_spec.h"

#include <optional>

namespace cw {

struct ListedField
{
    QString name;
    QString type = QStringLiteral("text"); ///< One of fieldTypes().
    QString description;

    bool operator==(const ListedField &) const = default;
};

std::vector<Choice> fieldTypes();

/// From "party, signed:date, fee:number".
Result<std::vector<ListedField>> parseFieldList(const QString &list);
/// Refuses an empty list, and a name that is empty or is there twice.
Result<QString> schemaOfFields(const std::vector<ListedField> &fields);
/// Nothing if the schema says more than a list can.
std::optional<std::vector<ListedField>> fieldsOfSchema(const QString &schema);

} // namespace cw

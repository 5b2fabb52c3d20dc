#pragma once

#include "core/tasks/extract/table_builder.h"

namespace cw {

/// What a person has typed, as JSON of the field's type. A list has semicolons between its items, and nothing
/// is null.
Result<std::string> valueForField(const RecordSchema &schema, const std::string &field, const QString &typed);

/// Puts what people have decided in the place of the model's values. A value stays, as a conflict, where the
/// document has changed and the model now gives another.
void applyCellDecisions(RecordTable &table, const Job &job, const Plan &plan, bool hasRowPerRecord,
                        std::optional<int> onlyDocument);

} // namespace cw

#pragma once

#include "core/results/record_table.h"
#include "core/tasks/extract/record_schema.h"

namespace cw {

struct TableLayout
{
    std::shared_ptr<const RecordSchema> schema; ///< Null until the user has given fields.
    bool hasRowPerRecord = false;
    bool listsTerms = false; ///< Then records that have the same first field are one.

    std::vector<Field> fields() const { return schema ? schema->fields() : std::vector<Field>(); }
};

/// Of all documents, or of one. Looks for each quote in its source, so it belongs on a worker.
RecordTable buildTable(const Job &job, const TableLayout &layout, const Plan &plan,
                       std::optional<int> document);

} // namespace cw

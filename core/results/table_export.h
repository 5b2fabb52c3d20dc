#pragma once

#include "core/base/json.h"
#include "core/results/record_table.h"

namespace cw {

/// The values, then the row's status, then the status, quote and place of each value. A gap has a row.
std::string tableAsCsv(const RecordTable &table, char separator = ',');
/// The values on one sheet, each of its own type, and their quotes on a second.
Result<std::string> tableAsXlsx(const RecordTable &table);

/// {fields, rows, failures}. A gap is among the failures, and has no row.
Json tableAsJson(const RecordTable &table);
/// The values alone, each with its status unless it was found.
std::string tableAsMarkdown(const RecordTable &table);
/// Of a table that the glossary preset has made.
std::vector<Term> termsOf(const RecordTable &table);

} // namespace cw

#pragma once

#include "core/quality/answer_check.h"
#include "core/tasks/extract/record_schema.h"

namespace cw {

/// Checks a reply that should hold records. The verdict's answer has one form whatever the reply's: an array
/// of objects in which each field that has a value is {"value", "quote"}.
Verdict checkRecords(const AnswerUnderTest &subject, const RecordSchema &schema);

/// The same for a reply with the added fields of records that are known. The verdict has both.
Verdict checkAddedFields(const AnswerUnderTest &subject, const RecordSchema &schema,
                         const std::vector<Field> &added, const Json &known, bool hasRowPerRecord);

/// For records that have been through those checks.
Verdict verdictOnRecords(const Json &records, const AnswerUnderTest &subject, const RecordSchema &schema,
                         Verdict verdict = {});

} // namespace cw

#pragma once

#include "core/quality/answer_check.h"
#include "core/tasks/extract/record_schema.h"

namespace cw {

/// Checks a reply that should hold records. The verdict's answer has one form whatever the reply's: an array
/// of objects in which each field that has a value is {"value", "quote"}.
Verdict checkRecords(const AnswerUnderTest &subject, const RecordSchema &schema);

} // namespace cw

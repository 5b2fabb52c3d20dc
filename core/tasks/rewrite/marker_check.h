#pragma once

#include "core/marking/unit_part.h"
#include "core/quality/answer_check.h"

namespace cw {

struct MarkedSource
{
    std::string_view text; ///< Of the whole document.
    std::vector<UnitPart> parts;
    ByteOffset origin = 0; ///< What the ranges of findings count from.
};

/// All of checkAnswer(), and that each marker and tag came back once. The verdict has a place in its blocks
/// for each part, and unless a finding is fatal, all are filled.
Verdict checkMarkedAnswer(AnswerUnderTest subject, const QualityOptions &options, const MarkedSource &source);

} // namespace cw

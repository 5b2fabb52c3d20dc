#pragma once

#include "core/marking/piece.h"
#include "core/quality/answer_check.h"

namespace cw {

struct MarkedSource
{
    std::string_view text; ///< Of the whole document.
    std::vector<Piece> pieces;
    ByteOffset origin = 0; ///< What the ranges of findings count from.
};

/// All of checkAnswer(), and that each marker and tag came back once. The verdict has a place in its blocks
/// for each piece, and unless a finding is fatal, all are filled.
Verdict checkMarkedAnswer(AnswerUnderTest subject, const QualityOptions &options, const MarkedSource &source);

} // namespace cw

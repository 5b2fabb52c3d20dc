#pragma once

#include "core/quality/answer_check.h"

namespace cw {

/// The verdict's answer is the outline in its one form, with at most that many sections.
Verdict checkOutline(const AnswerUnderTest &subject, int mostSections);

/// Of a section or a plain answer, of which the draft has come before. The verdict's answer is all of it, and
/// one that is cut off again gets Remedy::Continue.
Verdict checkWriting(AnswerUnderTest subject, const QualityOptions &options, std::string_view draft);

/// Adds a doubt if a paragraph of the verdict's answer says what another section does, in the same words.
void checkRepeats(Verdict &verdict, std::string_view otherSection, int otherIndex);

} // namespace cw

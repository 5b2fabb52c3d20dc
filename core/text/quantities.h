#pragma once

// Numbers and dates as people write them.

#include "core/text/languages.h"
#include "core/text/numbers.h"

#include <QList>

namespace cw {

/// What the words after the number multiply it by, as "million", "万" and "%" do. One if there are none.
double scaleOf(const Number &number, std::string_view text);

/// Not the dash of a range or of a date.
bool hasMinusSign(const Number &number, std::string_view text);

/// Whether the text has the number in words, as a count or in order, and not as a part of a larger one.
/// English is tried too.
bool spellsNumber(std::string_view text, std::int64_t number, Language language);

/// From 1. A name counts only beside a number, or after "of", since it may be a common word.
QList<int> monthsIn(std::string_view text, Language language);

} // namespace cw

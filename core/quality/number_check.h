#pragma once

#include "core/text/languages.h"

#include <QStringList>

#include <span>

namespace cw {

/// A sentence and its result.
struct NumberedPair
{
    std::string_view source;
    std::string_view result;
    Language sourceLanguage = QLocale::AnyLanguage;
    Language resultLanguage = QLocale::AnyLanguage;
};

/// The numbers of the source that the result lacks, as the source writes them. One that has moved to a
/// neighbour, where that has it to spare, is not lacking.
QStringList missingNumbers(const NumberedPair &pair, std::span<const NumberedPair> neighbours);

/// A number that has lost or gained its minus sign. Empty if there is none.
QString numberWithOtherSign(const NumberedPair &pair);

/// The name of a month of the source in whose place the result has another. Empty if there is none.
QString replacedMonth(const NumberedPair &pair);

} // namespace cw

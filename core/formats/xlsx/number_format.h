#pragma once

#include <QString>

namespace cw {

/// The code of one of the formats that a workbook names only by number.
QString builtInNumberFormat(int id);

/// A value as a cell with that format shows it, with the signs of English. A date's serial number counts from
/// 1900, or from 1904.
QString shownNumber(double value, const QString &format, bool countsFrom1904);

} // namespace cw

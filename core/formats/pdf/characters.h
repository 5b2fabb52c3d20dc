#pragma once

// From the characters that a PDF draws to those that a person would type.

#include <QString>

namespace cw::pdf {

/// What PDFium puts for a hyphen that ends a line, together with the line end.
inline constexpr char16_t lineEndHyphen = 0xFFFE;

/// Takes ligatures apart, joins loose accents to their letters, names the bullets of symbol fonts, shortens
/// rows of dots, and drops control characters and spare spaces.
QString cleaned(QStringView drawn);

/// Whether the page's fonts do not say which characters they draw.
bool isGibberish(QStringView drawn);

/// Whether it is one of those that only a font gives a meaning to.
bool isPrivate(QChar character);

bool isMostlyRightToLeft(QStringView text);

} // namespace cw::pdf

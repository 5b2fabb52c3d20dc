#pragma once

// From the characters that a PDF draws to those that a person would type.

#include "core/formats/pdf/drawn_page.h"

#include <QString>

namespace cw::pdf {

/// Takes ligatures apart, joins loose accents to their letters,  shortens
/// rows of dots, and drops control characters and spare spaces.
QString cleaned(QString drawn);

/// Whether the page's fonts do not say which characters they draw.
bool isGibberish(const std::vector<Glyph> &glyphs);

/// Whether it is one of those that only a font gives a meaning to.
bool isPrivate(QChar character);

bool isMostlyRightToLeft(QStringView text);

} // namespace cw::pdf

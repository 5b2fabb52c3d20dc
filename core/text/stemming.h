#pragma once

#include "core/text/languages.h"

namespace cw {

/// Whether two case-folded words are forms of one, by Snowball's rules for that language. False if it has
/// none.
bool haveSameStem(const QString &one, const QString &other, Language language);

} // namespace cw

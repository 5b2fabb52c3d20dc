#pragma once

#include "core/text/languages.h"

#include <optional>

namespace cw {

/// Of a case-folded word, by Snowball's rules for that language. Nothing if it has none.
std::optional<QByteArray> stemOf(const QString &word, Language language);

/// Whether two case-folded words are forms of one, by Snowball's rules for that language. False if it has
/// none.
bool haveSameStem(const QString &one, const QString &other, Language language);

} // namespace cw

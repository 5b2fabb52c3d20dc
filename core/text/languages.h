#pragma once

#include <QLocale>

#include <optional>
#include <string_view>

namespace cw {

/// QLocale::AnyLanguage stands for one that is not known.
using Language = QLocale::Language;

/// From a name such as "German", "Brazilian Portuguese" or "Deutsch", or a code such as "de-CH".
Language languageNamed(const QString &name);

/// Such as "de" or "pt-BR". Empty if the name is not known.
QString languageTagOf(const QString &name);

/// How well one name or code does for another: 0 not at all, 1 as another variety, 2 as the same.
int languageFit(const QString &one, const QString &other);

/// Not known unless the text is long and plain enough to be sure. Among like languages, the expected one is
/// preferred.
Language languageOf(std::string_view text, Language expected = QLocale::AnyLanguage);

/// The same, or so near that a detector confuses them.
bool areAlike(Language one, Language other);

/// How much substance the language takes for what English says in one. Empty if that has not been measured.
std::optional<double> wordinessOf(Language language);

} // namespace cw

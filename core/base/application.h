#pragma once

#include <QStringList>

namespace cw {

/// Gives the application its name and version. Every main() calls it first, and then installLanguage().
void setUpApplication();

/// The codes of the languages that there is a catalogue for, English first.
QStringList interfaceLanguages();

/// Sets the language of every text and the format of numbers: that of CHUNKWRIGHT_LANGUAGE, else the chosen
/// one, else the system's. Texts are kept once they are made, so it has to come before any is.
void installLanguage(const QString &chosen = {});

} // namespace cw

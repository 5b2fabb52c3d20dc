#pragma once

#include "core/base/json.h"
#include "core/base/units.h"
#include "core/text/languages.h"

#include <QStringList>

namespace cw {

/// In rising order.
enum class Support : std::uint8_t { None, Inferred, Stated };

struct QuotedWords
{
    std::string_view text; ///< With a little of what stands before and after them.
    ByteRange quote;
    Language language = QLocale::AnyLanguage;
};

/// How far the words bear out a value. A list or an object gets that of its weakest part.
Support supportFor(const Json &value, const QuotedWords &words, bool isChoice);

/// The numbers of a statement that the text does not have, in digits, in words or in another scale.
QStringList numbersNotIn(std::string_view statement, std::string_view text, Language language);

/// Its capitalised words, less those that start a sentence.
QStringList namesIn(std::string_view text);

} // namespace cw

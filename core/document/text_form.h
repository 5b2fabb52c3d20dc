#pragma once

#include "core/document/document.h"

namespace cw {

struct EncodedText
{
    std::string bytes;
    QString notice; ///< Set if the encoding could not hold the text, and UTF-8 was used instead.
};

/// Gives text the encoding and byte order mark of a form.
EncodedText encodeText(std::string text, const TextForm &form);

/// Gives an answer the line ends of its source: one for one if both have the same number, else the fallback.
std::string withLineEndsOf(std::string_view source, std::string_view answer, LineEnd fallback);

} // namespace cw

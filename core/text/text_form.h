#pragma once

#include "core/base/result.h"

#include <string>

namespace cw {

enum class LineEnd : std::uint8_t { Lf, CrLf, Cr };

/// How the file spelled its text, so that a rewrite can be saved the same way.
struct TextForm
{
    std::string encoding = "UTF-8";
    bool byteOrderMark = false;
    LineEnd lineEnd = LineEnd::Lf; ///< The commonest one. The text keeps its own.

    bool operator==(const TextForm &) const = default;
};

struct DecodedText
{
    std::string text;
    TextForm form;
};

/// Goes by a byte order mark, the chosen encoding, valid UTF-8, a declaration or ICU's detector, in that
/// order. No byte is ever dropped or replaced: a file that is not valid in its encoding is refused.
Result<DecodedText> decodeText(const QString &name, std::string bytes, const QString &chosenEncoding = {});

LineEnd commonestLineEnd(std::string_view text);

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

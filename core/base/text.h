#pragma once

// Text of documents and models is UTF-8 in std::string; text for people to read is QString.

#include "core/base/units.h"

#include <QByteArray>
#include <QString>

#include <algorithm>
#include <bit>
#include <string>
#include <string_view>

namespace cw {

using namespace Qt::StringLiterals;

/// Unlike QString::fromUtf8(), keeps a leading U+FEFF.
QString toQString(std::string_view utf8);

inline std::string_view viewOf(const QByteArray &bytes)
{
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

inline QByteArray toByteArray(std::string_view bytes)
{
    return {bytes.data(), static_cast<qsizetype>(bytes.size())};
}

constexpr bool isContinuationByte(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

std::size_t codePointCount(std::string_view utf8);

/// The start of the code point that holds the offset.
constexpr ByteOffset codePointStart(std::string_view utf8, ByteOffset offset)
{
    offset = std::min(offset, utf8.size());
    while (offset > 0 && offset < utf8.size() && isContinuationByte(utf8[offset]))
        --offset;
    return offset;
}

/// Decodes the code point at the offset and moves past it. A malformed byte gives U+FFFD.
constexpr char32_t nextCodePoint(std::string_view utf8, ByteOffset &offset)
{
    const auto lead = static_cast<unsigned char>(utf8[offset++]);
    const int length = std::countl_one(lead);
    if (length == 0)
        return lead;
    if (length == 1 || length > 4)
        return QChar::ReplacementCharacter;
    char32_t codePoint = lead & (0x7FU >> length);
    for (int index = 1; index < length; ++index) {
        if (offset == utf8.size() || !isContinuationByte(utf8[offset]))
            return QChar::ReplacementCharacter;
        codePoint = codePoint << 6U | (static_cast<unsigned char>(utf8[offset++]) & 0x3FU);
    }
    return codePoint;
}

/// Unicode white space, and the few invisible characters that some languages also trim.
bool isTrimmable(char32_t codePoint);

/// What is left of the text without the white space at its edges.
ByteRange trimmedRange(std::string_view utf8);
bool hasLetter(std::string_view utf8);

inline ByteRange trimmedIn(std::string_view utf8, ByteRange range)
{
    return trimmedRange(range.of(utf8)).shifted(range.begin);
}

inline std::string_view trimmed(std::string_view utf8)
{
    return trimmedRange(utf8).of(utf8);
}

inline bool isBlank(std::string_view utf8)
{
    return trimmedRange(utf8).empty();
}

/// The text on one line, cut with an ellipsis if it has more characters than the limit.
QString excerpt(std::string_view utf8, qsizetype maxCharacters);

} // namespace cw

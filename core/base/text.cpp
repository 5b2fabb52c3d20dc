#include "core/base/text.h"

#include <algorithm>

namespace cw {

QString toQString(std::string_view utf8)
{
    const QString text = QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
    return utf8.starts_with("\xEF\xBB\xBF") ? QChar(QChar::ByteOrderMark) + text : text;
}

std::size_t codePointCount(std::string_view utf8)
{
    return utf8.size() - static_cast<std::size_t>(std::ranges::count_if(utf8, isContinuationByte));
}

bool isTrimmable(char32_t codePoint)
{
    return QChar::isSpace(codePoint) || (codePoint >= 0x1C && codePoint <= 0x1F)
           || codePoint == QChar::ByteOrderMark;
}

ByteRange trimmedRange(std::string_view utf8)
{
    ByteRange range{0, utf8.size()};
    for (ByteOffset next = 0; !range.empty() && isTrimmable(nextCodePoint(utf8, next));)
        range.begin = next;
    while (!range.empty()) {
        const ByteOffset last = std::max(range.begin, codePointStart(utf8, range.end - 1));
        ByteOffset next = last;
        if (!isTrimmable(nextCodePoint(utf8, next)) || next != range.end)
            break;
        range.end = last;
    }
    return range;
}

QString excerpt(std::string_view utf8, qsizetype maxCharacters)
{
    constexpr std::size_t bytesPerCharacterWithSpaces = 8;
    utf8 = trimmed(utf8);
    const ByteOffset end =
        codePointStart(utf8, static_cast<std::size_t>(maxCharacters) * bytesPerCharacterWithSpaces);
    QString text = toQString(utf8.substr(0, end)).simplified();
    if (text.size() <= maxCharacters && end == utf8.size())
        return text;
    text.truncate(maxCharacters);
    if (!text.isEmpty() && text.back().isHighSurrogate())
        text.chop(1);
    return text.trimmed() + u'…';
}

bool hasLetter(std::string_view utf8)
{
    for (ByteOffset offset = 0; offset < utf8.size();) {
        if (QChar::isLetter(nextCodePoint(utf8, offset)))
            return true;
    }
    return false;
}

} // namespace cw

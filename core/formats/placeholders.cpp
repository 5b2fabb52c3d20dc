#include "core/formats/placeholders.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace cw {
namespace {

constexpr QLatin1StringView
    templateTag(R"(\{\{[^{}]{1,300}\}\}\}?|\{\{\{[^{}]{1,300}\}\}\}|\{%.{1,300}?%\}|\$\{[^{}]{1,300}\})");

std::vector<ByteRange> matchesIn(std::string_view text, const QRegularExpression &pattern)
{
    std::vector<ByteRange> ranges;
    // As Latin-1, each byte is one character.
    for (const QRegularExpressionMatch &match :
         pattern.globalMatch(QString::fromLatin1(QByteArrayView(text))))
        ranges.push_back(
            {static_cast<ByteOffset>(match.capturedStart()), static_cast<ByteOffset>(match.capturedEnd())});
    return ranges;
}

} // namespace

std::vector<ByteRange> templateTagsIn(std::string_view text)
{
    static const QRegularExpression pattern(templateTag);
    return text.find('{') == std::string_view::npos ? std::vector<ByteRange>() : matchesIn(text, pattern);
}

std::vector<ByteRange> placeholdersIn(std::string_view message)
{
    static const QRegularExpression pattern(QStringList{
        // The syntax between the cases of an ICU choice.
        uR"(\{\s*\w+\s*,\s*(?:plural|select\w*)\s*,\s*(?:offset:\d+\s*)?=?[\w-]+\s*\{)"_s,
        uR"(\}\s*(?:=\d+|zero|one|two|few|many|other|male|female)\s*\{)"_s, templateTag,
        uR"(%?\{[\w.$#@-]{0,100}(?:[,:!|\[][^{}]{0,100})?\}|[{}])"_s,
        uR"(\$t\([^()]{1,100}\)|\$\w+\$|\$[A-Za-z_]\w*|@:[\w.]*\w)"_s,
        // Those of printf, strftime and Qt.
        uR"(%%|%(?:\d+\$|\(\w+\))?[-+#0'_^]*(?:\d+|\*)?(?:\.(?:\d+|\*))?(?:<PRI\w+>|<\w+>[a-z]|(?:hh?|ll?|[zjtL])[diouxXeEfgGcsn]|[A-KM-Za-z@]))"_s,
        uR"(%L?\d\d?|%L?n)"_s,
        // "<file>" in a line of usage is a word.
        uR"(</[\w:.-]+>|<([\w:.-]+)(?:\s[^<>=]{0,100}=[^<>]{0,500}>|\s*/>|>(?=(?s:.){0,2000}?</\1>))|<(?:br|hr|p|li)>|&#?\w{1,10};)"_s,
        uR"(\x1b\[[\d;]*m|;;|(?<![\w-])--[a-z][\w-]*|(?<![^\s\[|])-[A-Za-z](?![\w\x80-\xff-])|\b(?:(?:Ctrl|Shift|Alt|Meta|Cmd)\+)+\w+)"_s,
        uR"(https?://[!#-&*-;=?-Z_a-z~]*[A-Za-z0-9/=]|\b[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+)"_s}
                                                .join(u'|'));
    return matchesIn(message, pattern);
}

bool isWording(std::string_view value)
{
    // All of these are one word in ASCII.
    static const QRegularExpression code(
        uR"(\A(?=[!-~]+\z)(?:[#@?./]\w.*|.*(?:_|://|\w[.:@=\\]\w|[a-z][A-Z]|\d[A-Za-z]|[A-Za-z]-?\d|/.*/).*|[a-z]{2}-[A-Z]{2}|true|false|null)\z)"_s);
    value = trimmed(value);
    if (!hasLetter(value))
        return false;
    if (value.find_first_of("{%<") != std::string_view::npos || value.find(' ') != std::string_view::npos)
        return true;
    return !toQString(value).contains(code);
}

bool namesCodes(std::string_view key)
{
    static const QRegularExpression name(
        uR"((?:^|[\W_])(?:u?u?ids?|keys?|slug|urls?|uri|href|src|path|code|sku|isbn|e?mail|icon|class|type|locale|lang|format|iso\w*)$|^[$@])"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression seam(u"(?<=[a-z])(?=[A-Z])"_s);
    return toQString(trimmed(key)).replace(seam, u" "_s).contains(name);
}

} // namespace cw

#include "core/formats/markup/style_conventions.h"

#include "core/base/text.h"
#include "core/text/lines.h"

#include <QRegularExpression>

#include <array>

namespace cw {
namespace {

/// "box code 2" for "BoxCode2".
QString wordsOfStyleName(std::string_view name)
{
    static const QRegularExpression seam(u"(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[0-9]|[A-Z][a-z])|[_-]"_s);
    return toQString(name.substr(0, 200)).replace(seam, u" "_s).simplified().toLower();
}

std::string romanNumber(int number)
{
    constexpr std::array<std::pair<int, std::string_view>, 13> signs{{{1000, "M"},
                                                                      {900, "CM"},
                                                                      {500, "D"},
                                                                      {400, "CD"},
                                                                      {100, "C"},
                                                                      {90, "XC"},
                                                                      {50, "L"},
                                                                      {40, "XL"},
                                                                      {10, "X"},
                                                                      {9, "IX"},
                                                                      {5, "V"},
                                                                      {4, "IV"},
                                                                      {1, "I"}}};
    std::string roman;
    for (const auto &[value, sign] : signs) {
        for (; number >= value; number -= value)
            roman += sign;
    }
    return roman;
}

} // namespace

StyleMeaning meaningOfStyle(std::string_view name, std::string_view font)
{
    static const QRegularExpression numberedHeading(u"^(?:heading|head|h) ([1-9])(?: |$)"_s);
    static const QRegularExpression letteredHeading(u"^(?|(?:heading|head) ([a-f])|([a-f]) head(?:ing)?)$"_s);
    static const QRegularExpression title(u"^(?:title|(?:chapter|part|appendix) (?:title|head|heading))$"_s);
    static const QRegularExpression entry(u"^(?:toc|contents) [0-9]+$"_s);
    static const QRegularExpression quote(uR"(\b(?:quote|quotations?|blockquote)\b|^block text$)"_s);
    static const QRegularExpression code(uR"(^(?:source )?code\b|\b(?:preformatted|verbatim)\b)"_s);
    static const QRegularExpression likeCode(uR"(\b(?:code|listing|example|program|screen)\b)"_s);
    static const QRegularExpression aboutCode(uR"(\b(?:caption|label|title|heading|of)\b)"_s);
    static const QRegularExpression fixedWidth(u"mono|courier|consolas|menlo|monaco|console|code"_s,
                                               QRegularExpression::CaseInsensitiveOption);

    const QString words = wordsOfStyleName(name);
    if (const QString digit = numberedHeading.match(words).captured(1); !digit.isEmpty())
        return {StylePurpose::Heading, digit.toInt()};
    // A publisher's A head is the first below the chapter's title.
    if (const QString letter = letteredHeading.match(words).captured(1); !letter.isEmpty())
        return {StylePurpose::Heading, letter[0].unicode() - u'a' + 2};
    if (words.contains(title))
        return {StylePurpose::Heading};
    if (words.contains(entry))
        return {StylePurpose::ContentsEntry};
    if (words.contains(quote))
        return {StylePurpose::Quote};
    const bool isCode =
        words.contains(code) || (words.contains(likeCode) && toQString(font).contains(fixedWidth));
    return {isCode && !words.contains(aboutCode) ? StylePurpose::Code : StylePurpose::Body};
}

std::string spelledNumber(int number, char style)
{
    constexpr int letters = 26;
    constexpr int largestSpelled = 3999;
    const char kind = toAsciiLower(style);
    if (number < 1 || number > largestSpelled || (kind != 'a' && kind != 'i'))
        return std::to_string(number);
    std::string spelled = kind == 'i' ? romanNumber(number)
                                      : std::string((number - 1) / letters + 1,
                                                    static_cast<char>('A' + (number - 1) % letters));
    if (kind == style)
        std::ranges::transform(spelled, spelled.begin(), toAsciiLower);
    return spelled;
}

} // namespace cw

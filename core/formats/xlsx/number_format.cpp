#include "core/formats/xlsx/number_format.h"

#include "core/base/text.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>
#include <map>

namespace cw {
namespace {

struct FormatToken
{
    QString text;
    bool isLiteral = false;
};

using FormatSection = std::vector<FormatToken>;

/// For positive values, negative ones and zero.
std::vector<FormatSection> sectionsOf(const QString &format)
{
    static const QRegularExpression token(
        uR"re((?|"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|[_*].()|\[(?![hms]+\])[^\]]*\]())|general|am/pm|e[+-]|\[[hms]+\]|y+|m+|d+|h+|s+|.)re"_s,
        QRegularExpression::CaseInsensitiveOption);
    std::vector<FormatSection> sections(1);
    for (const QRegularExpressionMatch &match : token.globalMatch(format)) {
        if (match.hasCaptured(1))
            sections.back().push_back({match.captured(1), true});
        else if (match.captured() == u';')
            sections.emplace_back();
        else
            sections.back().push_back({match.captured().toLower(), match.captured() == u'['});
    }
    return sections;
}

bool startsWithAny(const FormatToken &token, QStringView signs)
{
    return !token.isLiteral && signs.contains(token.text.front());
}

bool hasAny(const FormatSection &section, QStringView signs)
{
    return std::ranges::any_of(section,
                               [signs](const FormatToken &token) { return startsWithAny(token, signs); });
}

QString generalNumber(double value)
{
    constexpr int shownDigits = 11;
    return std::abs(value) < 1e15 && value == std::floor(value) ? QString::number(value, 'f', 0)
                                                                : QString::number(value, 'G', shownDigits);
}

/// An "m" beside hours or seconds is minutes.
bool isMinutes(const FormatSection &section, FormatSection::const_iterator token)
{
    const auto isField = [](const FormatToken &other) { return startsWithAny(other, u"ymdhs["); };
    const auto before = std::ranges::find_if(std::make_reverse_iterator(token), section.rend(), isField);
    const auto after = std::find_if(token + 1, section.end(), isField);
    return token->text.size() <= 2
           && ((before != section.rend() && startsWithAny(*before, u"h["))
               || (after != section.end() && startsWithAny(*after, u"s")));
}

QString shownTime(double serial, const FormatSection &section, bool countsFrom1904)
{
    constexpr qint64 secondsPerDay = 86'400;
    const qint64 seconds = std::llround(serial * secondsPerDay);
    // The calendar has a 29 February 1900, which never was.
    const QDate start = countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, serial < 60 ? 31 : 30);
    const QDateTime time = start.startOfDay(Qt::UTC).addSecs(seconds);
    const bool hasHalfDays = hasAny(section, u"a");
    QString shown;
    for (auto token = section.begin(); token != section.end(); ++token) {
        const QString &code = token->text;
        if (!startsWithAny(*token, u"ymdhsa["))
            shown += code;
        else if (code.front() == u'[')
            shown +=
                QString::number(seconds / std::map<QChar, int>{{u'h', 3600}, {u'm', 60}, {u's', 1}}[code[1]]);
        else if (code.front() == u'h' && hasHalfDays)
            shown += QString::number((time.time().hour() + 11) % 12 + 1).rightJustified(code.size(), u'0');
        else if (code.front() == u'a')
            shown += QLocale::c().toString(time, u"AP");
        else
            shown += QLocale::c().toString(time, code.front() == u'm' && !isMinutes(section, token)
                                                     ? code.left(4).toUpper()
                                                     : code.left(4));
    }
    return shown;
}

/// The pattern is of digits, commas and a point, with any signs between them.
QString shownDigits(double value, QString pattern)
{
    static const QRegularExpression thousands(uR"(,+(?=\.|$))"_s);
    constexpr qsizetype mostDecimals = 30;
    value /= std::pow(1000, thousands.match(pattern).capturedLength());
    pattern.remove(thousands);
    const QString whole = pattern.section(u'.', 0, 0);
    const QString fraction = pattern.section(u'.', 1).left(mostDecimals);
    // Halves round up, though in binary they may lie just below.
    QString digits = QString::number(value * (1 + 1e-15), 'f', static_cast<int>(fraction.size()));
    QString decimals = digits.section(u'.', 1);
    while (decimals.size() > fraction.count(u'0') && decimals.endsWith(u'0'))
        decimals.chop(1);
    digits = digits.section(u'.', 0, 0).rightJustified(whole.count(u'0'), u'0');
    for (qsizetype at = digits.size() - 3; whole.contains(u',') && at > 0; at -= 3)
        digits.insert(at, u',');
    for (qsizetype back = 1; !whole.contains(u',') && back <= std::min(whole.size(), digits.size() + 1);
         ++back) {
        if (const QChar sign = whole[whole.size() - back]; !u"0#?"_s.contains(sign))
            digits.insert(digits.size() - back + 1, sign);
    }
    return decimals.isEmpty() ? digits : digits + u'.' + decimals;
}

QString shownAmount(double value, const FormatSection &section)
{
    const auto isPlace = [](const FormatToken &token) {
        return startsWithAny(token, u"0#?.,") || (!token.isLiteral && token.text == "general"_L1);
    };
    const auto joined = [](auto begin, auto end) {
        return std::accumulate(begin, end, QString(), [](const QString &text, const FormatToken &token) {
            return text + token.text;
        });
    };
    const auto first = std::ranges::find_if(section, isPlace);
    const auto end = std::max(first, std::ranges::find_if(section.rbegin(), section.rend(), isPlace).base());
    const QString pattern = joined(first, end);
    value *= hasAny(section, u"%") ? 100 : 1;
    QString number;
    if (pattern.contains("general"_L1) || pattern.contains(u'/') || hasAny(section, u"@"))
        number = generalNumber(value);
    else if (pattern.contains(u'e'))
        number = QString::number(value, 'E',
                                 static_cast<int>(pattern.section(u'e', 0, 0).section(u'.', 1).size()));
    else if (pattern.contains(u'0') || pattern.contains(u'#') || value != 0)
        number = pattern.isEmpty() ? QString() : shownDigits(value, pattern);
    return joined(section.begin(), first).remove(u'@') + number + joined(end, section.end());
}

} // namespace

QString builtInNumberFormat(int id)
{
    // Where a format follows the reader's locale, a date is in the order that nobody misreads.
    static const std::map<int, QString> formats{{1, u"0"_s},
                                                {2, u"0.00"_s},
                                                {3, u"#,##0"_s},
                                                {4, u"#,##0.00"_s},
                                                {9, u"0%"_s},
                                                {10, u"0.00%"_s},
                                                {11, u"0.00E+00"_s},
                                                {14, u"yyyy-mm-dd"_s},
                                                {15, u"d-mmm-yy"_s},
                                                {16, u"d-mmm"_s},
                                                {17, u"mmm-yy"_s},
                                                {18, u"h:mm AM/PM"_s},
                                                {19, u"h:mm:ss AM/PM"_s},
                                                {20, u"h:mm"_s},
                                                {21, u"h:mm:ss"_s},
                                                {22, u"yyyy-mm-dd h:mm"_s},
                                                {37, u"#,##0;(#,##0)"_s},
                                                {38, u"#,##0;(#,##0)"_s},
                                                {39, u"#,##0.00;(#,##0.00)"_s},
                                                {40, u"#,##0.00;(#,##0.00)"_s},
                                                {45, u"mm:ss"_s},
                                                {46, u"[h]:mm:ss"_s},
                                                {47, u"mm:ss"_s},
                                                {48, u"0.0E+0"_s}};
    const bool isEastAsianDate = (id >= 27 && id <= 31) || id == 36 || id == 57 || id == 58;
    const auto found = formats.find(isEastAsianDate ? 14 : id);
    return found == formats.end() ? QString() : found->second;
}

QString shownNumber(double value, const QString &format, bool countsFrom1904)
{
    constexpr qsizetype longestFormat = 255;
    constexpr double lastDay = 2'958'465;
    // A condition chooses the section by other rules than the sign.
    if (format.isEmpty() || format.size() > longestFormat || !std::isfinite(value) || format.contains("[<"_L1)
        || format.contains("[>"_L1) || format.contains("[="_L1))
        return generalNumber(value);
    const std::vector<FormatSection> sections = sectionsOf(format);
    const std::size_t index = value < 0 ? 1 : 2 * std::size_t{value == 0};
    const bool hasOwn = index < sections.size() && (index == 0 || !hasAny(sections[index], u"@"));
    const FormatSection &section = sections[hasOwn ? index : 0];
    if (hasAny(section, u"ymdhs["))
        return value >= 0 && value <= lastDay ? shownTime(value, section, countsFrom1904)
                                              : generalNumber(value);
    const QString shown = shownAmount(std::abs(value), section).trimmed();
    // A colour may be all that says that it is negative.
    const bool lacksSign =
        value < 0 && !shown.isEmpty()
        && (!hasOwn || !(shown.contains(u'-') || shown.contains(u'(') || shown.contains(u'−')));
    return lacksSign ? u'-' + shown : shown;
}

} // namespace cw

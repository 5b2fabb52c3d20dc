#include "core/quality/support.h"

#include "core/base/text.h"
#include "core/quality/quote_finder.h"
#include "core/text/quantities.h"
#include "core/text/text_measures.h"

#include <QDate>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <cmath>

namespace cw {
namespace {

std::vector<Number> quotedNumbers(const QuotedWords &words)
{
    std::vector<Number> numbers = numbersIn(words.text);
    std::erase_if(numbers, [&words](const Number &number) { return !number.range.overlaps(words.quote); });
    return numbers;
}

Support supportForNumber(double value, const QuotedWords &words)
{
    const double size = std::abs(value);
    Support best = Support::None;
    for (const Number &number : quotedNumbers(words)) {
        // A field may well count in millions or in per cent, as its text does.
        const bool isNegative = hasMinusSign(number, words.text);
        if ((number.canMean(size) || number.canMean(size / scaleOf(number, words.text)))
            && (value < 0 || !isNegative))
            best = std::max(best, isNegative == (value < 0) ? Support::Stated : Support::Inferred);
    }
    constexpr double largestSpelt = 1e15;
    if (best == Support::None && size == std::floor(size) && size < largestSpelt
        && spellsNumber(words.quote.of(words.text), std::llround(size), words.language))
        best = value < 0 ? Support::Inferred : Support::Stated;
    return best;
}

QList<int> monthsInAnyLanguage(std::string_view quote, Language likeliest)
{
    using enum QLocale::Language;
    for (const Language language : {likeliest, English, German, French, Spanish, Italian, Portuguese, Dutch,
                                    Polish, Czech, Russian, Chinese, Korean}) {
        if (QList<int> months = monthsIn(quote, language); !months.isEmpty())
            return months;
    }
    return {};
}

/// A date of which the quote gives only a part is inferred.
Support supportForDate(QDate date, const QuotedWords &words)
{
    const std::string_view quote = words.quote.of(words.text);
    QList<int> small;
    QList<int> years;
    for (const Number &number : quotedNumbers(words)) {
        for (const std::string &group : number.groups) {
            if (group.size() <= 2 || group.size() == 4)
                (group.size() == 4 ? years : small).append(std::stoi(group));
        }
    }
    const QList<int> named = monthsInAnyLanguage(quote, words.language);
    const bool hasSeveralParts = small.size() > 1;
    const bool hasMonth = named.isEmpty() ? small.removeOne(date.month()) : named.contains(date.month());
    const bool hasDay = small.removeOne(date.day()) || spellsNumber(quote, date.day(), words.language);
    const bool hasYear =
        years.contains(date.year()) || (years.isEmpty() && small.contains(date.year() % 100));
    if ((!hasMonth && (!named.isEmpty() || hasSeveralParts)) || (!hasDay && !small.isEmpty())
        || (!hasYear && !years.isEmpty()) || !(hasMonth || hasYear))
        return Support::None;
    return hasDay && hasMonth && hasYear ? Support::Stated : Support::Inferred;
}

bool hasStemOf(const QString &name, std::string_view text)
{
    constexpr qsizetype stemLetters = 5;
    return toQString(text).contains(name.left(stemLetters), Qt::CaseInsensitive);
}

Support supportForText(const std::string &value, const QuotedWords &words, bool isChoice)
{
    const std::string_view quote = words.quote.of(words.text);
    if (QuoteFinder(quote).find(value))
        return Support::Stated;
    if (const QDate date = QDate::fromString(toQString(value), u"yyyy-MM-dd"); date.isValid())
        return supportForDate(date, words);
    if (isChoice)
        return Support::Inferred;
    if (!numbersNotIn(value, words.text, words.language).isEmpty())
        return Support::None;

    // A name is copied and not inferred. A lone capital may only open the value, unless the quote has a name
    // of its own.
    const bool hasRival = !namesIn(quote).isEmpty()
                          && !QStringList{u"yes"_s, u"no"_s}.contains(toQString(value), Qt::CaseInsensitive);
    const QStringList names = namesIn(hasRival && wordsOf(value).size() <= 2 ? "as " + value : value);
    return std::ranges::all_of(names, [quote](const QString &name) { return hasStemOf(name, quote); })
               ? Support::Inferred
               : Support::None;
}

} // namespace

Support supportFor(const Json &value, const QuotedWords &words, bool isChoice)
{
    if (value.is_number())
        return std::max(supportForNumber(value.get<double>(), words),
                        isChoice && quotedNumbers(words).empty() ? Support::Inferred : Support::None);
    if (value.is_string())
        return supportForText(value.get<std::string>(), words, isChoice);
    Support weakest = value.is_structured() ? Support::Stated : Support::Inferred;
    for (const Json &part : value.is_structured() ? value : Json())
        weakest = std::min(weakest, supportFor(part, words, isChoice));
    return weakest;
}

QStringList numbersNotIn(std::string_view statement, std::string_view text, Language language)
{
    QStringList strangers;
    const std::vector<Number> stated = numbersIn(statement);
    const std::vector<Number> known = stated.empty() ? stated : numbersIn(text);
    for (const Number &number : stated) {
        const auto hasGroup = [&known](const std::string &group) {
            return std::ranges::any_of(known, [&group](const Number &other) {
                return std::ranges::any_of(other.groups, [&group](const std::string &own) {
                    return toByteArray(own).toDouble() == toByteArray(group).toDouble();
                });
            });
        };
        const auto isSame = [&](const Number &other) {
            return other.digits() == number.digits() || other.canMean(toByteArray(number.digits()).toDouble())
                   || (other.significantDigits() == number.significantDigits()
                       && (scaleOf(other, text) > 1 || scaleOf(number, statement) > 1)
                       && scaleOf(other, text) != scaleOf(number, statement));
        };
        const bool isPartOfDate = number.groups.size() != 2 && number.groups.back().size() != 3
                                  && std::ranges::all_of(number.groups, hasGroup);
        if (std::ranges::none_of(known, isSame) && !isPartOfDate
            && !spellsNumber(text, toByteArray(number.digits()).toLongLong(), language))
            strangers.append(toQString(number.range.of(statement)));
    }
    return strangers;
}

QStringList namesIn(std::string_view text)
{
    static const QRegularExpression name(uR"((?<=[\p{L}\p{N},;]\s)\p{Lu}[\p{L}\p{M}]{2,})"_s);
    QStringList names;
    for (const QRegularExpressionMatch &match : name.globalMatch(toQString(text).simplified()))
        names.append(match.captured());
    return names;
}

} // namespace cw

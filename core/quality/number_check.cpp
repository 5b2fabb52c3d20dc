#include "core/quality/number_check.h"

#include "core/base/text.h"
#include "core/text/quantities.h"

#include <QRegularExpression>
#include <QSet>

#include <cmath>
#include <functional>

namespace cw {
namespace {

std::vector<std::string> partsOf(const Number &number)
{
    std::vector<std::string> parts;
    parts.reserve(number.groups.size());
    for (const std::string &group : number.groups)
        parts.push_back(Number{{}, {group}}.digits());
    return parts;
}

/// As "70" is for "1970".
bool isShortYear(const Number &number, const Number &year)
{
    const std::string &full = year.groups.front();
    return year.groups.size() == 1 && full.size() == 4 && (full.starts_with("19") || full.starts_with("20"))
           && number.groups == std::vector{full.substr(2)};
}

/// As many languages write centuries.
bool hasInRomanNumerals(std::string_view text, std::int64_t number)
{
    static const QStringList units = u",I,II,III,IV,V,VI,VII,VIII,IX"_s.split(u',');
    return number > 10 && number < 40
           && toQString(text).contains(QRegularExpression(
               uR"(\b%1%2(?![A-Z]))"_s.arg(QString(number / 10, u'X'), units[number % 10])));
}

/// The numbers of a result, each of which stands for one of its source.
class NumberPool
{
public:
    explicit NumberPool(std::string_view text)
        : m_text(text)
        , m_numbers(numbersIn(text))
    {}

    bool isEmpty() const { return m_numbers.empty(); }
    bool hasLargeNumber() const
    {
        return std::ranges::any_of(m_numbers, [](const Number &number) {
            return number.groups.size() == 1 && number.digits().size() > 1;
        });
    }

    /// Takes those that are written alike, and returns the others.
    std::vector<Number> takeAll(std::vector<Number> wanted)
    {
        std::erase_if(wanted, [this](const Number &number) {
            return take([digits = number.digits()](const Number &own) { return own.digits() == digits; });
        });
        return wanted;
    }

    /// It may be counted in another scale, as "150万" is "1.5 million", or be a year without its century, a
    /// date in another order, or an hour by the other clock.
    bool takeInOtherForm(const Number &wanted, std::string_view source)
    {
        const bool isScaled = scaleOf(wanted, source) > 1;
        if (take([&](const Number &own) {
                return own.significantDigits() == wanted.significantDigits()
                       && (isScaled || scaleOf(own, m_text) > 1);
            }))
            return true;
        const auto amountOf = [](const Number &number, std::string_view text) {
            return toByteArray(number.digits()).toDouble() * scaleOf(number, text);
        };
        if (take([&](const Number &own) {
                return qFuzzyCompare(amountOf(own, m_text), amountOf(wanted, source))
                       || isShortYear(own, wanted) || isShortYear(wanted, own);
            }))
            return true;
        const std::vector<std::string> parts = partsOf(wanted);
        const auto hour = toByteArray(parts.front()).toInt();
        if (hour <= 24 && parts.size() <= 2 && take([hour](const Number &own) {
                return std::abs(toByteArray(partsOf(own).front()).toInt() - hour) == 12;
            }))
            return true;

        // A month may have become a word.
        const bool isDate = parts.size() == 3 && wanted.groups[1].size() < 3;
        const auto isThere = [&](const std::string &part) {
            return (isDate && toByteArray(part).toInt() <= 12) || part == "0"
                   || std::ranges::any_of(m_numbers, [&part](const Number &own) {
                          return std::ranges::count(partsOf(own), part) > 0;
                      });
        };
        return std::ranges::all_of(parts, isThere) && parts != std::vector<std::string>{"0"};
    }

private:
    bool take(const std::function<bool(const Number &)> &matches)
    {
        const auto found = std::ranges::find_if(m_numbers, matches);
        if (found == m_numbers.end())
            return false;
        m_numbers.erase(found);
        return true;
    }

    std::string_view m_text;
    std::vector<Number> m_numbers;
};

bool isSpeltOut(const Number &number, const NumberedPair &pair)
{
    bool isWhole = false;
    const std::int64_t value = toByteArray(number.digits()).toLongLong(&isWhole);
    const double scale = scaleOf(number, pair.source);
    return isWhole
           && (spellsNumber(pair.result, value, pair.resultLanguage) || hasInRomanNumerals(pair.result, value)
               || (scale > 1 && number.groups.size() == 1 && value < 1000
                   && spellsNumber(pair.result, value * std::llround(scale), pair.resultLanguage)));
}

QSet<QString> negativesIn(std::string_view text, bool areNegative)
{
    QSet<QString> found;
    for (const Number &number : numbersIn(text)) {
        if (hasMinusSign(number, text) == areNegative)
            found.insert(toQString(number.digits()));
    }
    return found;
}

} // namespace

QStringList missingNumbers(const NumberedPair &pair, std::span<const NumberedPair> neighbours)
{
    // Each is matched with each, so a table that passes for a sentence has to be left alone.
    constexpr std::size_t mostNumbers = 500;
    std::vector<Number> wanted = numbersIn(pair.source);
    if (wanted.empty() || wanted.size() > mostNumbers)
        return {};
    NumberPool pool(pair.result);
    wanted = pool.takeAll(std::move(wanted));
    std::erase_if(wanted, [&](const Number &number) { return pool.takeInOtherForm(number, pair.source); });
    for (const NumberedPair &neighbour : wanted.empty() ? neighbours.first(0) : neighbours) {
        NumberPool spare(neighbour.result);
        spare.takeAll(numbersIn(neighbour.source));
        wanted = spare.takeAll(std::move(wanted));
    }

    // A small one may be a word in any of its forms, and one that stands twice may be said once. Neither is
    // likely where the result has a number that nothing explains.
    const bool hasStranger = pool.hasLargeNumber();
    QStringList missing;
    for (const Number &number : wanted) {
        const bool isSmall = number.groups.size() == 1 && number.digits().size() <= 2
                             && toByteArray(number.digits()).toInt() <= 12;
        const bool isRepeated = NumberPool(pair.result).takeAll({number}).empty();
        const bool mayBeReworded =
            (isSmall || isRepeated)
            && (pool.isEmpty()
                || (!hasStranger && pair.sourceLanguage != pair.resultLanguage && wanted.size() > 1));
        if (!mayBeReworded && !isSpeltOut(number, pair)
            && !(
                isSmall
                && monthsIn(pair.result, pair.resultLanguage).contains(toByteArray(number.digits()).toInt())))
            missing.append(toQString(number.range.of(pair.source)));
    }
    missing.removeDuplicates();
    return missing;
}

QString numberWithOtherSign(const NumberedPair &pair)
{
    static const QRegularExpression inWords(
        u"min[uú]s|menos|moins|meno|negativ|below|unter null|bajo cero|минус|ниже нуля|零下|负|マイナス|氷点下|माइनस"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    const auto hasDash = [](std::string_view text) {
        return text.find('-') != std::string_view::npos || text.find("−") != std::string_view::npos
               || text.find("–") != std::string_view::npos;
    };
    for (const auto &[from, to] :
         {std::pair(pair.source, pair.result), std::pair(pair.result, pair.source)}) {
        QSet<QString> flipped = hasDash(from) ? negativesIn(from, true) : QSet<QString>();
        if (flipped.isEmpty() || toQString(to).contains(inWords))
            continue;
        flipped = (flipped & negativesIn(to, false)) - negativesIn(to, true);
        for (const Number &number : numbersIn(pair.source)) {
            if (flipped.contains(toQString(number.digits())))
                return toQString(number.range.of(pair.source));
        }
    }
    return {};
}

QString replacedMonth(const NumberedPair &pair)
{
    const QList<int> wanted = pair.source.find_first_of("0123456789") == std::string_view::npos
                                  ? QList<int>()
                                  : monthsIn(pair.source, pair.sourceLanguage);
    const QList<int> found = wanted.isEmpty() ? wanted : monthsIn(pair.result, pair.resultLanguage);
    const auto lost = std::ranges::find_if(wanted, [&found](int month) { return !found.contains(month); });
    const bool hasOther =
        std::ranges::any_of(found, [&wanted](int month) { return !wanted.contains(month); });
    return lost != wanted.end() && hasOther ? QLocale(pair.sourceLanguage).standaloneMonthName(*lost)
                                            : QString();
}

} // namespace cw

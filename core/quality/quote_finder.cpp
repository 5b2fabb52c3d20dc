#include "core/quality/quote_finder.h"

#include "core/base/scripts.h"
#include "core/base/text.h"
#include "core/formats/csv/csv.h"
#include "core/text/lines.h"
#include "core/text/numbers.h"

#include <QDate>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace cw {
namespace {

bool isInNumber(char joint)
{
    return joint == '.' || joint == ',';
}

/// A quote cannot know which of its commas part two numbers.
bool jointsAgree(char inText, char inQuote)
{
    return inText == inQuote || (inText == ';' && inQuote == ',')
           || (!isInNumber(inText) && !isInNumber(inQuote));
}

/// Whether the number is counted in thousands, hundredths or the like, as in "1.5 million", "150万" and
/// "12%".
bool isScaled(const Number &number, std::string_view text)
{
    static const QRegularExpression scale(
        uR"(^[\s-]*(?:[%‰¢十百千万萬亿億兆천만억조]|(?:k|m|b|t|[mbt]n|mm|mil|mio|mia|mrd|mds?|mln|mld|tsd|cents?|pence|pct)\b|)"
        uR"(hundred|thousand|tausend|mill[eió]|milh|milj|milion|miliard|billi|trilli|lakh|crore|per ?cent|prozent|pour ?cent|por ?cien|тыс|млн|млрд|милли|процент))"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    constexpr std::size_t reach = 40;
    return toQString(text.substr(number.range.end, reach)).contains(scale);
}

bool statesNumber(const std::vector<Number> &stated, std::string_view quote, double value)
{
    const std::vector<Number> own =
        numbersIn(QByteArray::number(value, 'f', QLocale::FloatingPointShortest).toStdString());
    return !own.empty() && std::ranges::any_of(stated, [&](const Number &number) {
        return number.canMean(std::abs(value))
               || (number.significantDigits() == own.front().significantDigits() && isScaled(number, quote));
    });
}

/// A month may be named in any language, and a day or a year may be left out, so only those in digits count.
bool statesDate(const std::vector<Number> &stated, QDate date)
{
    QList<int> days;
    QList<int> years;
    for (const Number &number : stated) {
        for (const std::string &group : number.groups) {
            if (group.size() <= 2 || group.size() == 4)
                (group.size() == 4 ? years : days).append(std::stoi(group));
        }
    }
    const bool hasOnlyMonth = days == QList{date.month()};
    return (years.isEmpty() || years.contains(date.year()))
           && (days.isEmpty() || days.contains(date.day()) || (hasOnlyMonth && date.day() == 1));
}

bool agreesWith(const Json &value, std::string_view quote)
{
    const std::vector<Number> stated = numbersIn(quote);
    if (stated.empty())
        return true;
    if (value.is_number())
        return statesNumber(stated, quote, value.get<double>());
    const QDate date = value.is_string()
                           ? QDate::fromString(toQString(value.get_ref<const std::string &>()), u"yyyy-MM-dd")
                           : QDate();
    return !date.isValid() || statesDate(stated, date);
}

} // namespace

QuoteFinder::Spelling::Spelling(std::string_view text)
{
    char32_t last = 0;
    char joint = 0;
    for (ByteOffset next = 0; next < text.size();) {
        const ByteOffset at = next;
        const char32_t character = nextCodePoint(text, next);
        const bool followsDigit = QChar::isDigit(std::exchange(last, character));
        if (!QChar::isLetterOrNumber(character) && !QChar::isMark(character)) {
            const bool joins = followsDigit && next < text.size() && isAsciiDigit(text[next])
                               && (isInNumber(text[at]) || text[at] == ';');
            joint = joins ? text[at] : '\0';
            continue;
        }
        // A ligature or an accented letter may be spelt in parts.
        const QString parts =
            character < 0x80 ? QString()
                             : QString::fromUcs4(&character, 1).normalized(QString::NormalizationForm_KD);
        for (const char32_t part : character < 0x80 ? std::u32string(1, character) : parts.toStdU32String()) {
            letters += QChar::toCaseFolded(part);
            places.push_back({at, next});
            joints += std::exchange(joint, '\0');
        }
    }
}

QuoteFinder::QuoteFinder(std::string_view text, bool hasCommasBetweenCells)
    : m_text(text)
    , m_partedText(withSemicolonsBetweenNumbers(hasCommasBetweenCells ? withSemicolonsBetweenCells(text)
                                                                      : std::string(text)))
    , m_spelling(m_partedText)
{}

std::optional<ByteRange> QuoteFinder::findWhole(std::string_view quote) const
{
    const Spelling wanted(quote);
    const std::u32string &letters = m_spelling.letters;
    const std::vector<ByteRange> &places = m_spelling.places;
    const auto isEdge = [&](std::size_t index) {
        return index == 0 || index == letters.size()
               || (places[index - 1].end < places[index].begin && !isInNumber(m_spelling.joints[index]))
               || isWrittenWithoutSpaces(letters[index - 1]) || isWrittenWithoutSpaces(letters[index])
               || QChar::script(letters[index]) == QChar::Script_Hangul;
    };
    const std::size_t size = wanted.letters.size();
    for (std::size_t at = letters.find(wanted.letters); size > 0 && at != std::u32string::npos;
         at = letters.find(wanted.letters, at + 1)) {
        if (isEdge(at) && isEdge(at + size)
            && std::ranges::equal(std::string_view(m_spelling.joints).substr(at + 1, size - 1),
                                  std::string_view(wanted.joints).substr(1), jointsAgree))
            return ByteRange{places[at].begin, places[at + size - 1].end};
    }
    return std::nullopt;
}

std::optional<ByteRange> QuoteFinder::find(std::string_view quote) const
{
    constexpr std::size_t widestSpan = 600;
    static const QRegularExpression ellipsis(uR"(\s*\[?(?:…|\.\.\.)\]?\s*)"_s);
    if (const auto whole = findWhole(quote))
        return whole;
    std::optional<ByteRange> span;
    for (const QString &part : toQString(quote).split(ellipsis, Qt::SkipEmptyParts)) {
        const auto found = findWhole(part.toStdString());
        if (!found)
            return std::nullopt;
        if (!span)
            span = found;
        else if (found->end > span->end && found->end - span->begin <= widestSpan)
            span->end = found->end;
    }
    return span;
}

std::optional<ByteRange> QuoteFinder::findValue(const Json &value) const
{
    if (value.is_number()) {
        const std::vector<Number> numbers = numbersIn(m_partedText);
        const auto found = std::ranges::find_if(
            numbers, [&value](const Number &each) { return each.canMean(std::abs(value.get<double>())); });
        return found == numbers.end() ? std::nullopt : std::optional(found->range);
    }
    if (!value.is_structured())
        return value.is_string() ? findWhole(value.get_ref<const std::string &>()) : std::nullopt;
    const bool isAllThere = !value.empty() && std::ranges::all_of(value, [this](const Json &part) {
        return findValue(part).has_value();
    });
    return isAllThere ? findValue(value.front()) : std::nullopt;
}

std::optional<ByteRange> QuoteFinder::evidenceFor(const Json &value, std::string_view quote) const
{
    if (isBlank(quote))
        return findValue(value);
    const auto found = find(quote);
    if (!found)
        return std::nullopt;
    // Where the quote runs over several numbers, only the text knows where each ends.
    const ByteRange withSign{found->begin, found->end + (m_text.substr(found->end).starts_with('%') ? 1 : 0)};
    const bool isParted = found->of(m_partedText) != found->of(m_text);
    return agreesWith(value, isParted ? withSign.of(m_partedText) : quote) ? found : std::nullopt;
}

} // namespace cw

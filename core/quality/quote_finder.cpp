#include "core/quality/quote_finder.h"

#include "core/base/scripts.h"
#include "core/base/text.h"
#include "core/quality/numbers.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace cw {
namespace {

/// Letters and digits, and a point or comma between two digits.
std::u32string lettersOf(std::string_view text, std::vector<ByteRange> &places)
{
    std::u32string letters;
    char32_t last = 0;
    for (ByteOffset next = 0; next < text.size();) {
        const ByteOffset at = next;
        const char32_t character = nextCodePoint(text, next);
        const bool isInNumber = (character == U'.' || character == U',') && QChar::isDigit(last)
                                && next < text.size() && text[next] >= '0' && text[next] <= '9';
        last = character;
        if (!QChar::isLetterOrNumber(character) && !QChar::isMark(character) && !isInNumber)
            continue;
        // A ligature or an accented letter may be spelt in parts.
        const QString parts =
            character < 0x80 ? QString()
                             : QString::fromUcs4(&character, 1).normalized(QString::NormalizationForm_KD);
        for (const char32_t part : character < 0x80 ? std::u32string(1, character) : parts.toStdU32String()) {
            letters += QChar::toCaseFolded(part);
            places.push_back({at, next});
        }
    }
    return letters;
}

std::optional<Number> numberOf(const Json &value)
{
    const auto numbers =
        value.is_number()
            ? numbersIn(
                  QByteArray::number(value.get<double>(), 'f', QLocale::FloatingPointShortest).toStdString())
            : std::vector<Number>();
    return numbers.empty() ? std::nullopt : std::optional(numbers.front());
}

} // namespace

QuoteFinder::QuoteFinder(std::string_view text)
    : m_text(text)
{
    m_letters = lettersOf(text, m_places);
}

std::optional<ByteRange> QuoteFinder::findWhole(std::string_view quote) const
{
    std::vector<ByteRange> unused;
    const std::u32string wanted = lettersOf(quote, unused);
    const auto isEdge = [this](std::size_t index) {
        return index == 0 || index == m_letters.size() || m_places[index - 1].end < m_places[index].begin
               || isWrittenWithoutSpaces(m_letters[index - 1]) || isWrittenWithoutSpaces(m_letters[index])
               || QChar::script(m_letters[index]) == QChar::Script_Hangul;
    };
    for (std::size_t at = m_letters.find(wanted); !wanted.empty() && at != std::u32string::npos;
         at = m_letters.find(wanted, at + 1)) {
        if (isEdge(at) && isEdge(at + wanted.size()))
            return ByteRange{m_places[at].begin, m_places[at + wanted.size() - 1].end};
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
        const std::vector<Number> numbers = numbersIn(m_text);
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
    const auto number = numberOf(value);
    const std::vector<Number> stated = number ? numbersIn(quote) : std::vector<Number>();
    const bool agrees =
        stated.empty()
        || std::ranges::count(stated, number->significantDigits(), &Number::significantDigits) > 0;
    return agrees ? find(quote) : std::nullopt;
}

} // namespace cw

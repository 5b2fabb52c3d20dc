#include "core/quality/quote_finder.h"

#include "core/base/scripts.h"
#include "core/base/text.h"
#include "core/formats/csv/csv.h"
#include "core/quality/support.h"
#include "core/text/lines.h"
#include "core/text/numbers.h"
#include "core/text/quantities.h"
#include "core/text/text_measures.h"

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
        const auto found = std::ranges::find_if(numbers, [&](const Number &each) {
            return each.canMean(std::abs(value.get<double>()))
                   && hasMinusSign(each, m_partedText) == (value.get<double>() < 0);
        });
        return found == numbers.end() ? std::nullopt : std::optional(found->range);
    }
    if (!value.is_structured())
        return value.is_string() ? findWhole(value.get_ref<const std::string &>()) : std::nullopt;
    const bool isAllThere = !value.empty() && std::ranges::all_of(value, [this](const Json &part) {
        return findValue(part).has_value();
    });
    return isAllThere ? findValue(value.front()) : std::nullopt;
}

std::optional<Evidence> QuoteFinder::evidenceFor(const Json &value, std::string_view quote,
                                                 bool isChoice) const
{
    const auto found = isBlank(quote) ? findValue(value) : find(quote);
    if (!found)
        return std::nullopt;
    if (isBlank(quote) && !value.is_number())
        return Evidence{*found, true};

    // Only the text knows where each of several numbers ends, and what signs and scales stand round them.
    const std::size_t before = tailOf(m_text.substr(0, found->begin), 4).size();
    const ByteRange wider{found->begin - before, found->end + headOf(m_text.substr(found->end), 16).size()};
    const QuotedWords passage{wider.of(m_partedText), ByteRange{0, found->size()}.shifted(before),
                              languageOf(m_text)};
    const Support support = supportFor(value, passage, isChoice);
    return support == Support::None ? std::nullopt
                                    : std::optional(Evidence{*found, support == Support::Stated});
}

} // namespace cw

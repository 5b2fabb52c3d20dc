#include "core/text/numbers.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <numeric>

namespace cw {

std::string Number::digits() const
{
    const std::string all = std::accumulate(groups.begin(), groups.end(), std::string());
    return all.substr(std::min(all.find_first_not_of('0'), all.size() - 1));
}

std::string Number::significantDigits() const
{
    const std::string all = digits();
    return all.substr(0, all.find_last_not_of('0') + 1);
}

bool Number::canMean(double value) const
{
    const double whole = toByteArray(digits()).toDouble();
    const auto decimals = static_cast<double>(groups.size() > 1 ? groups.back().size() : 0);
    const auto isValue = [value](double reading) { return qFuzzyCompare(1 + reading, 1 + value); };
    return isValue(whole / std::pow(10, decimals)) || (decimals == 3 && isValue(whole));
}

std::string withSemicolonsBetweenNumbers(std::string_view text)
{
    static const QRegularExpression digitsWithCommas(uR"((\d{4}-\d\d-)?(\d++(?:[.,]\d++)*+))"_s);
    // With a decimal comma, in thousands or lakhs, and in thousands with points.
    static const QRegularExpression oneNumber(
        uR"(^(?:\d+,\d+|[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d+)?|\d{1,3}(?:\.\d{3})+,\d+)$)"_s);
    std::string changed(text);
    // As Latin-1, each byte is one character.
    for (const QRegularExpressionMatch &run :
         digitsWithCommas.globalMatch(QString::fromLatin1(QByteArrayView(text)))) {
        const bool endsDate = run.capturedLength(1) > 0;
        if (run.capturedView(2).contains(u',') && (endsDate || !run.captured(2).contains(oneNumber)))
            std::replace(changed.begin() + run.capturedStart(2), changed.begin() + run.capturedEnd(2), ',',
                         ';');
    }
    return changed;
}

std::vector<Number> numbersIn(std::string_view text)
{
    const std::string parted = withSemicolonsBetweenNumbers(text);
    text = parted;
    constexpr std::u32string_view separators = U".,'’\u00A0\u202F\u2009\u066B\u066C，．";
    std::vector<Number> numbers;
    std::optional<ByteOffset> joinsAt; // A digit here goes on with the last number, in a new group.
    for (ByteOffset next = 0; next < text.size();) {
        const ByteOffset at = next;
        const char32_t character = nextCodePoint(text, next);
        const bool followsDigit = !numbers.empty() && numbers.back().range.end == at;
        if (!QChar::isDigit(character)) {
            const bool startsThousands =
                character == U' ' && text.substr(next, 4).find_first_not_of("0123456789") == 3;
            if (followsDigit && (startsThousands || separators.find(character) != std::u32string_view::npos))
                joinsAt = next;
            continue;
        }
        if (!followsDigit && joinsAt != at)
            numbers.push_back({{at, at}, {}});
        if (!followsDigit)
            numbers.back().groups.emplace_back();
        numbers.back().groups.back() += static_cast<char>('0' + QChar::digitValue(character));
        numbers.back().range.end = next;
    }
    return numbers;
}

} // namespace cw

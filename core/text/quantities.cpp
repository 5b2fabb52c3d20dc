#include "core/text/quantities.h"

#include "core/base/scripts.h"
#include "core/base/text.h"
#include "core/text/lines.h"
#include "core/text/text_measures.h"

#include <QRegularExpression>
#include <QSet>

#include <unicode/rbnf.h>

#include <map>
#include <memory>

namespace cw {
namespace {

QStringList wordsAsSpoken(const QString &text)
{
    static const QRegularExpression gaps(uR"([^\p{L}\p{M}\p{N}]+|(?<=\p{Han})|(?=\p{Han}))"_s);
    static const QStringList fillers = u"and et y"_s.split(u' ');
    QStringList words = text.toCaseFolded().remove(QChar::SoftHyphen).split(gaps, Qt::SkipEmptyParts);
    words.removeIf([](const QString &word) { return fillers.contains(word); });
    return words;
}

std::int64_t nextWithOwnWord(std::int64_t number)
{
    if (number >= 100)
        return number * 10;
    return number + (number < 20 ? 1 : 10);
}

/// ICU's rules for one language. They are not safe to share between threads.
class NumberSpeller
{
public:
    explicit NumberSpeller(Language language)
        : m_format(icu::URBNF_SPELLOUT, icu::Locale(QLocale::languageToCode(language).toLatin1().constData()),
                   m_status)
    {
        for (std::int64_t number = 1; number <= 1'000'000'000'000; number = nextWithOwnWord(number)) {
            for (const QStringList &words :
                 spellingsOf(number, "cardinal") + spellingsOf(2 * number, "cardinal"))
                m_numberWords.unite({words.begin(), words.end()});
        }
    }

    bool isIn(const QStringList &text, std::int64_t number) const
    {
        return std::ranges::any_of(spellingsOf(number, "spellout"), [&](const QStringList &words) {
            // "One hundred" is "a hundred" as often.
            const QStringList shorter =
                words.size() > 1 && words.first() == "one"_L1 ? QStringList{u"a"_s} + words.mid(1) : words;
            return standsAlone(words, text) || standsAlone(shorter, text);
        });
    }

private:
    QList<QStringList> spellingsOf(std::int64_t number, const char *ruleSets) const
    {
        QList<QStringList> spellings;
        for (int index = 0; U_SUCCESS(m_status) && index < m_format.getNumberOfRuleSetNames(); ++index) {
            const icu::UnicodeString name = m_format.getRuleSetName(index);
            icu::UnicodeString spelt;
            icu::FieldPosition position;
            UErrorCode status = U_ZERO_ERROR;
            if (name.indexOf(icu::UnicodeString(ruleSets)) >= 0)
                m_format.format(number, name, spelt, position, status);
            if (const QStringList words =
                    wordsAsSpoken(QString::fromUtf16(spelt.getBuffer(), spelt.length()));
                !words.isEmpty())
                spellings.append(words);
        }
        return spellings;
    }

    bool standsAlone(const QStringList &words, const QStringList &text) const
    {
        for (qsizetype at = text.indexOf(words.first()); at >= 0; at = text.indexOf(words.first(), at + 1)) {
            if (text.mid(at, words.size()) == words && !m_numberWords.contains(text.value(at - 1))
                && !m_numberWords.contains(text.value(at + words.size())))
                return true;
        }
        return false;
    }

    UErrorCode m_status = U_ZERO_ERROR;
    icu::RuleBasedNumberFormat m_format;
    QSet<QString> m_numberWords;
};

/// With a group for each month.
QRegularExpression monthNamesOf(Language language)
{
    const QLocale locale(language);
    QStringList months;
    for (int month = 1; month <= 12; ++month) {
        QStringList names;
        for (const auto format : {QLocale::LongFormat, QLocale::ShortFormat}) {
            for (QString name : {locale.monthName(month, format), locale.standaloneMonthName(month, format)})
                names.append(QRegularExpression::escape(name.remove(u'.')));
        }
        months.append(u'(' + names.join(u'|') + u')');
    }
    const bool hasSpaces =
        !isWrittenWithoutSpaces(locale.monthName(1).back().unicode()) && language != QLocale::Korean;
    const QString pattern =
        hasSpaces ? uR"((?<![\p{L}\p{M}])(?:%1)(?![\p{L}\p{M}]))"_s : uR"((?<![\d十])(?:%1))"_s;
    return QRegularExpression(pattern.arg(months.join(u'|')),
                              QRegularExpression::CaseInsensitiveOption
                                  | QRegularExpression::UseUnicodePropertiesOption);
}

} // namespace

double scaleOf(const Number &number, std::string_view text)
{
    static const auto scales = [] {
        std::vector<std::pair<QRegularExpression, double>> all;
        for (const auto &[words, scale] :
             {std::pair(uR"([%％¢]|(?:cents?|pence|pct)\b|per ?cent|prozent|pour ?cent|por ?cien|процент)",
                        0.01),
              {u"‰", 0.001},
              {u"[割成]", 0.1},
              {u"十", 10},
              {u"百|hundred", 100},
              {uR"([千천]|(?:k|mil|mille|tsd|tis)\b|thousand|tausend|tisíc|тыс|हज़?ार)", 1e3},
              {u"[万萬만]", 1e4},
              {u"lakh|लाख", 1e5},
              {uR"((?:b|bn|mia|mrd|mds?|mld)\b|billion|mill?iard|miljard|bilh|млрд|миллиард|अरब)", 1e9},
              {uR"((?:m|mn|mm|mio|mln)\b|mill?i[oóô]n|mill[oó]n|milh|milj|млн|миллион)", 1e6},
              {u"crore|करोड़", 1e7},
              {u"[亿億억]", 1e8},
              {uR"([兆조]|(?:t|tn)\b|trilli)", 1e12}})
            all.emplace_back(QRegularExpression(uR"(^[\s-]*(?:%1)\p{Latin}*)"_s.arg(QStringView(words)),
                                                QRegularExpression::CaseInsensitiveOption
                                                    | QRegularExpression::UseUnicodePropertiesOption),
                             scale);
        return all;
    }();
    double product = 1;
    QString rest = toQString(headOf(text.substr(number.range.end), 48));
    for (int words = 0; words < 2; ++words) {
        for (const auto &[pattern, scale] : scales) {
            if (const auto match = pattern.match(rest); match.hasMatch()) {
                product *= scale;
                rest.remove(0, match.capturedLength());
                break;
            }
        }
    }
    return product;
}

bool hasMinusSign(const Number &number, std::string_view text)
{
    static const QRegularExpression sign(
        uR"((?:(?:^|[^\d\s]\s|[(\[=:,;\p{Han}\p{Hiragana}\p{Sc}]|^\s)[-−–]|−)\p{Sc}?$)"_s);
    const std::string_view before = tailOf(text.substr(0, number.range.begin), 12);
    return !before.empty() && !isAsciiSpace(before.back()) && toQString(before).contains(sign);
}

bool spellsNumber(std::string_view text, std::int64_t number, Language language)
{
    thread_local std::map<Language, NumberSpeller> spellers;
    const QStringList words = wordsAsSpoken(toQString(text));
    return std::ranges::any_of(std::array{language, QLocale::English}, [&](Language each) {
        return each != QLocale::AnyLanguage
               && spellers.try_emplace(each, each).first->second.isIn(words, number);
    });
}

QList<int> monthsIn(std::string_view text, Language language)
{
    static const QRegularExpression isDated(uR"(\d|\bof\s)"_s);
    thread_local std::map<Language, QRegularExpression> patterns;
    QList<int> months;
    if (language == QLocale::AnyLanguage)
        return months;
    if (!patterns.contains(language))
        patterns.emplace(language, monthNamesOf(language));
    const QString words = toQString(text);
    for (const QRegularExpressionMatch &match : patterns.at(language).globalMatch(words)) {
        constexpr qsizetype reach = 6;
        const bool isVerb = language == QLocale::English && match.captured().front().isLower();
        if (!isVerb
            && words.mid(match.capturedStart() - reach, match.capturedLength() + 2 * reach).contains(isDated))
            months.append(match.lastCapturedIndex());
    }
    return months;
}

} // namespace cw

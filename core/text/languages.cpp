#include "core/text/languages.h"

#include "core/base/text.h"
#include "core/text/text_measures.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <array>
#include <cstdio>
#include <map>

// CLD2's header uses FILE without including it.
#include <cld2/public/compact_lang_det.h>
#include <cld2/public/encodings.h>

namespace cw {
namespace {

/// In English and in each language's own words, case-folded.
const QHash<QString, Language> &languagesByName()
{
    static const QHash<QString, Language> names = [] {
        QHash<QString, Language> all{{u"norwegian"_s, QLocale::NorwegianBokmal},
                                     {u"mandarin"_s, QLocale::Chinese},
                                     {u"farsi"_s, QLocale::Persian},
                                     {u"中文"_s, QLocale::Chinese}};
        for (int number = QLocale::Abkhazian; number <= QLocale::LastLanguage; ++number) {
            const auto language = static_cast<Language>(number);
            all.insert(QLocale::languageToString(language).toCaseFolded(), language);
            if (const QLocale locale(language); locale.language() == language)
                all.insert(locale.nativeLanguageName().toCaseFolded(), language);
        }
        return all;
    }();
    return names;
}

Language languageWithCode(const QString &code)
{
    const QString bare = code.section(u'-', 0, 0).section(u'_', 0, 0);
    return bare == "no"_L1
               ? QLocale::NorwegianBokmal
               : QLocale::codeToLanguage(bare, QLocale::ISO639Part1 | QLocale::LegacyLanguageCode);
}

} // namespace

Language languageNamed(const QString &name)
{
    static const QRegularExpression gaps(uR"([\s(),]+)"_s);
    const QString folded = name.simplified().toCaseFolded();
    if (const auto whole = languagesByName().constFind(folded);
        !folded.isEmpty() && whole != languagesByName().constEnd())
        return *whole;
    QSet<Language> named;
    for (const QString &word : folded.split(gaps, Qt::SkipEmptyParts))
        named.insert(languagesByName().value(word));
    named.remove(QLocale::AnyLanguage);
    return named.size() == 1 ? *named.begin() : languageWithCode(folded);
}

QString languageTagOf(const QString &name)
{
    static const QRegularExpression code(uR"(^[A-Za-z]{2}(?:[-_][A-Za-z0-9]{2,8})*$)"_s);
    const Language language = languageNamed(name);
    if (language == QLocale::AnyLanguage)
        return {};
    if (name.trimmed().contains(code))
        return name.trimmed().replace(u'_', u'-');
    for (const auto &[words, subtag] : {std::pair(uR"(traditional|taiwan|繁)", "-Hant"_L1),
                                        {uR"(bra[sz]il)", "-BR"_L1},
                                        {uR"(portugal|european portuguese)", "-PT"_L1},
                                        {uR"(british|\bUK\b)", "-GB"_L1},
                                        {uR"(american english|\bUS\b)", "-US"_L1},
                                        {uR"(canad)", "-CA"_L1},
                                        {uR"(mexic)", "-MX"_L1}}) {
        if (name.contains(
                QRegularExpression(QString::fromUtf16(words), QRegularExpression::CaseInsensitiveOption)))
            return QLocale::languageToCode(language) + subtag;
    }
    return QLocale::languageToCode(language);
}

int languageFit(const QString &one, const QString &other)
{
    if (one.simplified().compare(other.simplified(), Qt::CaseInsensitive) == 0)
        return one.isEmpty() ? 0 : 2;
    if (languageNamed(one) == QLocale::AnyLanguage || languageNamed(one) != languageNamed(other))
        return 0;
    const QString first = languageTagOf(one);
    const QString second = languageTagOf(other);
    if (QLocale(first).script() != QLocale(second).script())
        return 0;
    return QLocale(first).territory() == QLocale(second).territory() ? 2 : 1;
}

Language languageOf(std::string_view text, Language expected)
{
    // CLD2's score for each kilobyte is about 1,000 for real text, and far less for letters that only look
    // like it.
    constexpr double leastScore = 500;
    constexpr int leastPercent = 70;

    // It reads a few bytes past the end.
    const std::string sample = std::string(headOf(text, 4096)) + "    ";
    const QByteArray hint =
        expected == QLocale::AnyLanguage ? QByteArray() : QLocale::languageToCode(expected).toLatin1();
    const CLD2::CLDHints hints{hint.constData(), "", CLD2::UNKNOWN_ENCODING, CLD2::UNKNOWN_LANGUAGE};
    std::array<CLD2::Language, 3> languages{};
    std::array<int, 3> percents{};
    std::array<double, 3> scores{};
    int letters = 0;
    int validBytes = 0;
    bool isReliable = false;
    CLD2::ExtDetectLanguageSummaryCheckUTF8(sample.data(), static_cast<int>(sample.size()) - 3, true, &hints,
                                            0, languages.data(), percents.data(), scores.data(), nullptr,
                                            &letters, &isReliable, &validBytes);
    if (!isReliable || percents[0] < leastPercent || scores[0] < leastScore)
        return QLocale::AnyLanguage;
    return languageWithCode(QString::fromLatin1(CLD2::LanguageCode(languages[0])));
}

bool areAlike(Language one, Language other)
{
    static const QStringList families =
        u"cs sk|bs hr sr|da nb nn|id ms|es gl|pt gl|hi mr ne|bg mk|af nl|zh yue|ca oc"_s.split(u'|');
    const QString first = QLocale::languageToCode(one);
    const QString second = QLocale::languageToCode(other);
    return one == other || std::ranges::any_of(families, [&](const QString &family) {
               return family.split(u' ').contains(first) && family.split(u' ').contains(second);
           });
}

std::optional<double> wordinessOf(Language language)
{
    // Medians over paragraphs of WMT24. Japanese and Chinese lie between what each gives from English and
    // from the other.
    static const std::map<Language, double> measured{
        {QLocale::English, 1},  {QLocale::German, 1.22}, {QLocale::Spanish, 1.12}, {QLocale::Russian, 1.1},
        {QLocale::Czech, 0.97}, {QLocale::Hindi, 1},     {QLocale::Japanese, 0.9}, {QLocale::Chinese, 1.03}};
    const auto found = measured.find(language);
    return found == measured.end() ? std::nullopt : std::optional(found->second);
}

} // namespace cw

#include "core/formats/catalogue/plural_forms.h"

#include "core/base/text.h"
#include "core/formats/markup/markup_tree.h"
#include "core/text/lines.h"

#include <QRegularExpression>

#include <unicode/plurrule.h>

namespace cw {
namespace {

constexpr int largestSampled = 200;

/// One first and none last, since a form is better shown by 2 than by 0.
template<typename Visit>
void forEachCount(Visit visit)
{
    for (int count = 1; count <= largestSampled + 1; ++count)
        visit(count % (largestSampled + 1));
}

void noteCount(PluralForm &form, int count)
{
    form.isOnlyForOne = form.sample.empty() ? count == 1 : form.isOnlyForOne && count == 0;
    if (form.sample.empty())
        form.sample = std::to_string(count);
}

/// The expression in C of gettext's header.
class PluralExpression
{
public:
    PluralExpression(std::string_view text, int count)
        : m_rest(text)
        , m_count(count)
    {}

    std::optional<qint64> value()
    {
        const qint64 result = choice();
        return m_isSound && m_rest.empty() ? std::optional(result) : std::nullopt;
    }

private:
    bool take(std::string_view sign)
    {
        const bool isNext = m_rest.starts_with(sign);
        m_rest.remove_prefix(isNext ? sign.size() : 0);
        return isNext;
    }

    qint64 choice()
    {
        const qint64 condition = operation(0);
        if (!take("?"))
            return condition;
        const qint64 yes = choice();
        m_isSound = take(":") && m_isSound;
        const qint64 no = choice();
        return condition != 0 ? yes : no;
    }

    qint64 operation(int weakest)
    {
        struct Operator
        {
            std::string_view sign;
            int strength;
            qint64 (*apply)(qint64, qint64);
        };
        static constexpr auto operators = std::to_array<Operator>({
            {"||", 0, [](qint64 a, qint64 b) -> qint64 { return a != 0 || b != 0; }},
            {"&&", 1, [](qint64 a, qint64 b) -> qint64 { return a != 0 && b != 0; }},
            {"==", 2, [](qint64 a, qint64 b) -> qint64 { return a == b; }},
            {"!=", 2, [](qint64 a, qint64 b) -> qint64 { return a != b; }},
            {"<=", 3, [](qint64 a, qint64 b) -> qint64 { return a <= b; }},
            {">=", 3, [](qint64 a, qint64 b) -> qint64 { return a >= b; }},
            {"<", 3, [](qint64 a, qint64 b) -> qint64 { return a < b; }},
            {">", 3, [](qint64 a, qint64 b) -> qint64 { return a > b; }},
            {"%", 4, [](qint64 a, qint64 b) -> qint64 { return b == 0 ? 0 : a % b; }},
        });
        for (qint64 left = operand();;) {
            const auto *const found = std::ranges::find_if(
                operators, [this](const Operator &each) { return m_rest.starts_with(each.sign); });
            if (found == operators.end() || found->strength < weakest)
                return left;
            take(found->sign);
            left = found->apply(left, operation(found->strength + 1));
        }
    }

    qint64 operand()
    {
        if (take("n"))
            return m_count;
        if (take("!"))
            return operand() == 0 ? 1 : 0;
        if (take("(")) {
            const qint64 inner = choice();
            m_isSound = take(")") && m_isSound;
            return inner;
        }
        const std::string_view digits = leadingRun(m_rest, isAsciiDigit);
        m_isSound = m_isSound && !digits.empty();
        take(digits);
        return toByteArray(digits).toInt();
    }

    std::string_view m_rest;
    int m_count;
    bool m_isSound = true;
};

std::string languageCodeOf(const QString &tag)
{
    return tag.section(u'-', 0, 0).toStdString();
}

std::vector<PluralForm> categoriesOf(const QString &language, UPluralType type)
{
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::PluralRules> rules(icu::PluralRules::forLocale(
        icu::Locale(language.isEmpty() ? "en" : qPrintable(language)), type, status));
    std::vector<PluralForm> forms{{"zero"}, {"one"}, {"two"}, {"few"}, {"many"}, {"other"}};
    forEachCount([&](int count) {
        std::string category = "other";
        if (rules)
            rules->select(count).toUTF8String(category.erase());
        noteCount(*std::ranges::find(forms, category, &PluralForm::category), count);
    });
    // Every message needs this one, which in some languages is for fractions alone.
    if (forms.back().sample.empty())
        forms.back().sample = "1.5";
    else if (forms.back().sample == "1")
        forms.back().sample = "2";
    std::erase_if(forms, [](const PluralForm &form) { return form.sample.empty(); });
    return forms;
}

} // namespace

std::vector<PluralForm> pluralCategoriesOf(const QString &language)
{
    return categoriesOf(language, UPLURAL_TYPE_CARDINAL);
}

std::vector<PluralForm> ordinalCategoriesOf(const QString &language)
{
    return categoriesOf(language, UPLURAL_TYPE_ORDINAL);
}

std::string gettextPluralRuleOf(const QString &language)
{
    constexpr auto rules = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"ja zh ko vi th id ms km lo my jv yue", "1; plural=0"},
        {"fr pt-BR oc hy hi fa am ln", "2; plural=(n > 1)"},
        {"is mk", "2; plural=(n%10!=1 || n%100==11)"},
        {"ru uk be sr hr bs",
         "3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2)"},
        {"pl", "3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2)"},
        {"cs sk", "3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2)"},
        {"lt", "3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2)"},
        {"lv", "3; plural=(n%10==1 && n%100!=11 ? 0 : n!=0 ? 1 : 2)"},
        {"ro", "3; plural=(n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2)"},
        {"ga", "3; plural=(n==1 ? 0 : n==2 ? 1 : 2)"},
        {"sl", "4; plural=(n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3)"},
        {"mt", "4; plural=(n==1 ? 0 : n==0 || (n%100>=1 && n%100<=10) ? 1 : n%100>=11 && n%100<=19 ? 2 : 3)"},
        {"ar", "6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5)"},
    });
    const auto *const found = std::ranges::find_if(rules, [&language](const auto &rule) {
        return isOneOf(language.toStdString(), rule.first) || isOneOf(languageCodeOf(language), rule.first);
    });
    return std::string("nplurals=").append(found == rules.end() ? "2; plural=(n != 1)" : found->second) + ';';
}

std::vector<PluralForm> pluralFormsByRule(std::string_view rule)
{
    // The limit on its length is one on the depth of its brackets too.
    static const QRegularExpression parts(uR"(^nplurals=([1-9]);plural=([^;]{1,400});?$)"_s);
    const QRegularExpressionMatch match = parts.match(toQString(rule).simplified().remove(u' '));
    const std::string expression = match.captured(2).toStdString();
    std::vector<PluralForm> forms(match.captured(1).toInt());
    forEachCount([&](int count) {
        if (const qint64 index = PluralExpression(expression, count).value().value_or(-1);
            index >= 0 && index < std::ssize(forms))
            noteCount(forms[index], count);
        else
            forms.clear();
    });
    for (PluralForm &form : forms) {
        if (form.sample.empty() || forms.size() == 1)
            form.sample = forms.size() == 1 ? "2" : "1.5";
    }
    return forms;
}

std::vector<PluralForm> qtPluralFormsOf(const QString &language)
{
    const std::string code = languageCodeOf(language);
    if (isOneOf(code, "tr hu fa"))
        return pluralFormsByRule("nplurals=1; plural=0;");
    if (code == "mk")
        return pluralFormsByRule("nplurals=3; plural=(n%10==1 ? 0 : n%10==2 ? 1 : 2);");
    return pluralFormsByRule(gettextPluralRuleOf(language));
}

bool isPluralCategory(std::string_view word)
{
    return isOneOf(word, "zero one two few many other");
}

} // namespace cw

#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace cw {

struct PluralForm
{
    std::string category;      ///< As CLDR names it, such as "few". Empty where forms go by number.
    std::string sample;        ///< A count that takes this form.
    bool isOnlyForOne = false; ///< Or for none. Its message may then do without the count.
};

/// As ICU, Android and i18next have them. An empty tag stands for English.
std::vector<PluralForm> pluralCategoriesOf(const QString &language);
std::vector<PluralForm> ordinalCategoriesOf(const QString &language);

/// The value of gettext's header "Plural-Forms".
std::string gettextPluralRuleOf(const QString &language);

/// In the order of their numbers. Empty if that is no sound rule.
std::vector<PluralForm> pluralFormsByRule(std::string_view rule);

/// As many as Qt counts, in its order.
std::vector<PluralForm> qtPluralFormsOf(const QString &language);

bool isPluralCategory(std::string_view word);

} // namespace cw

#include "core/tasks/write/request_score.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QLocale>
#include <QRegularExpression>

#include <numeric>

namespace cw {
namespace {

struct SignRule
{
    std::string_view kind;
    int tenths = 0;
    QRegularExpression pattern;
};

const std::vector<SignRule> &signRules()
{
    static const auto rules = [] {
        const auto words = [](const QString &pattern) {
            return QRegularExpression("\\b(?:%1)\\b"_L1.arg(pattern),
                                      QRegularExpression::CaseInsensitiveOption);
        };
        // Each pattern keeps within a sentence.
        return std::vector<SignRule>{
            {"comprehensive", 4,
             words(
                 u"comprehensive(?:ly)?|in (?:great |full |more )?(?:detail|depth)|in-depth|thorough(?:ly)?|"
                 "(?:detailed|complete|full) (?:analysis|explanation|overview|documentation|comparison|report)"_s)},
            {"step_by_step", 4,
             words(
                 u"step[ -]by[ -]step|walk-?through|(?:complete|full|detailed) guide|(?:guide|walk) (?:me|us) through"_s)},
            {"multi_part", 3,
             words(
                 u"pros and cons|advantages and disadvantages|and\\b[^.?!]{1,60}\\band|"
                 "(?:compar\\w+|differences? (?:between|among))\\b[^.?!,]{1,80},[^.?!]{1,80}?(?:,|\\b(?:and|or|vs)\\b) ?\\w+"_s)},
            {"tutorial", 3,
             words(
                 u"tutorials?|beginner(?:['’]?s['’]?)? guide|getting started with|how (?:to|do I)\\b[^?!]{1,120}\\bfrom scratch"_s)},
        };
    }();
    return rules;
}

} // namespace

double RequestScore::value() const
{
    const int tenths = std::accumulate(signs.begin(), signs.end(), 0,
                                       [](int sum, const Sign &sign) { return sum + sign.tenths; });
    return std::min(tenths, 10) / 10.0;
}

QString RequestScore::explain(double threshold) const
{
    const auto figure = [](double number) { return QLocale().toString(number); };
    QStringList reasons;
    for (const Sign &sign : signs)
        reasons.append(Tr::tr("“%1” +%2").arg(sign.words, figure(sign.tenths / 10.0)));
    const QString wording =
        reaches(threshold)
            ? Tr::tr("The request scores %1 (%2), which reaches %3, so it gets an outline.")
            : Tr::tr("The request scores %1 (%2), which is below %3, so it gets one plain answer.");
    return wording.arg(figure(value()),
                       reasons.isEmpty() ? Tr::tr("no sign of a long answer") : reasons.join(listSeparator()),
                       figure(threshold));
}

RequestScore scoreRequest(std::string_view request)
{
    // What is asked stands at the start or the end. The middle of a long request is its material.
    constexpr std::size_t edge = 600;
    QString text = toQString(request.substr(0, codePointStart(request, 2 * edge)));
    if (request.size() > 2 * edge) {
        text = toQString(request.substr(0, codePointStart(request, edge))) + ". "_L1
               + toQString(request.substr(codePointStart(request, request.size() - edge)));
    }
    text = text.simplified();
    RequestScore score;
    for (const SignRule &rule : signRules()) {
        if (const auto match = rule.pattern.match(text); match.hasMatch())
            score.signs.push_back({rule.kind, excerpt(match.captured().toStdString(), 60), rule.tenths});
    }
    return score;
}

} // namespace cw

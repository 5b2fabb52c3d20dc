#include "core/quality/correction_check.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/text/word_diff.h"

#include <QRegularExpression>

#include <numeric>

namespace cw {
namespace {

QStringList correctableWords(std::string_view text)
{
    QStringList words;
    for (const std::string_view word : splitIntoWords(text)) {
        if (const QString own = toQString(word); own.front().isLetter())
            words.append(own);
    }
    return words;
}

qsizetype editDistance(const QString &one, const QString &other)
{
    QList<qsizetype> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : one) {
        qsizetype diagonal = row[0]++;
        for (qsizetype index = 0; index < other.size(); ++index)
            diagonal = std::exchange(row[index + 1], std::min({row[index] + 1, row[index + 1] + 1,
                                                               diagonal + (letter == other[index] ? 0 : 1)}));
    }
    return row.back();
}

/// Those that the others do not have, even in another spelling or form.
QStringList wordsWithoutCounterpart(const QStringList &words, const QStringList &others)
{
    QStringList strangers;
    for (const QString &word : words) {
        const QString folded = word.toCaseFolded().left(40);
        const auto isNear = [&folded](const QString &other) {
            return editDistance(folded, other.toCaseFolded().left(40)) <= std::max<qsizetype>(
                       folded.size() > 2 ? 1 : 0, (std::max(folded.size(), other.size()) + 1) / 3 - 1)
                   || std::ranges::is_permutation(folded, other.toCaseFolded());
        };
        if (!others.contains(word, Qt::CaseInsensitive) && std::ranges::none_of(others, isNear))
            strangers.append(word);
    }
    return strangers;
}

bool has(std::string_view text, const QRegularExpression &words)
{
    return toQString(text).contains(words);
}

} // namespace

QString changeOfMeaning(std::string_view source, std::string_view result)
{
    constexpr auto anyCase =
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;
    static const QRegularExpression negation(
        uR"(\b(?:not?|never|none|nor|neither|nobody|nothing|nowhere|cannot|without|(?:do|does|did|is|are|was|were|has|have|ca|wo|[cw]ould|should)nt|nicht|nie|niemals|kein\w*|pas|jamais|aucun\w*|nunca|jamás|ningun\w*|non|não|не|нет|никогда)\b|n['’]t\b|[不没])"_s,
        anyCase);
    static const QRegularExpression duty(uR"(\b(?:shall|must)\b)"_s, anyCase);
    static const QRegularExpression permission(uR"(\b(?:may|might|can|could)\b)"_s, anyCase);
    const QString opening = excerpt(source, 60);

    // Only whether there is one counts, since mending a double negative takes one away.
    if (has(source, negation) != has(result, negation))
        return Tr::tr("The correction of “%1” adds or takes away a negation.").arg(opening);
    if (has(source, duty) != has(result, duty) && has(source, permission) != has(result, permission))
        return Tr::tr("The correction of “%1” changes what must or may be done.").arg(opening);

    // Each word is compared with each, so what only passes for a sentence has to be left alone.
    constexpr qsizetype mostWords = 300;
    const QStringList before = correctableWords(source);
    const QStringList after = correctableWords(result);
    if (before.size() > mostWords || after.size() > mostWords)
        return {};
    const QStringList lost = wordsWithoutCounterpart(before, after);
    const QStringList gained = wordsWithoutCounterpart(after, before);
    for (const QString &word : lost) {
        const bool isName = word.size() > 2 && word.front().isUpper()
                            && (word != before.first() || gained.contains(after.value(0)));
        const bool isReplaced = std::ranges::any_of(
            gained, [](const QString &other) { return other.size() > 2 && other.front().isUpper(); });
        if (isName && (word != before.first() || word.size() > 4) && (isReplaced || gained.isEmpty())
            && word != word.toUpper())
            return Tr::tr("The correction of “%1” has lost the name “%2”.").arg(opening, word);
    }
    const qsizetype changed = std::max(lost.size(), gained.size());
    if (changed >= 4 && changed * 3 >= std::max(before.size(), after.size()))
        return Tr::tr("“%1” was rewritten rather than corrected.").arg(opening);
    return {};
}

} // namespace cw

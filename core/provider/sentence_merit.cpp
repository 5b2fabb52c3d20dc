#include "core/provider/sentence_merit.h"

#include "core/base/scripts.h"
#include "core/base/text.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <cmath>

namespace cw {
namespace {

struct Term
{
    QString text;
    bool looksLikeName = false; ///< Capitalised in the middle of a sentence.
};

QSet<QString> wordSet(const QString &words)
{
    const QStringList list = words.split(u' ');
    return {list.begin(), list.end()};
}

/// In other languages, the shortness and the even spread of such words have to do.
bool isEnglishFunctionWord(const QString &word)
{
    static const auto words = wordSet(
        u"about above after again against all almost along already also although always among and another "
        u"any "
        "are around away back because been before being between both but came can cannot come could did does "
        "doing done down during each either else enough even ever every few for from get got had has have "
        "having "
        "her here hers herself him himself his how however indeed into its itself just last least less let "
        "like "
        "little made make many may might mine more most much must myself near neither never nor not nothing "
        "now "
        "off often once one only other others our out over own perhaps quite rather said same say says see "
        "seem "
        "seemed seems shall she should since some something somehow still such than that the thee their them "
        "themselves then there therefore these they thing things this those thou though through thus thy "
        "till "
        "too two under until upon very was way well went were what when where whether which while who whom "
        "whose why will with within without would yes yet you your"_s);
    return words.contains(word);
}

bool leansOnEarlierSentence(const QString &firstWord)
{
    static const auto words = wordSet(u"also and as because besides but for he hence her here his however it "
                                      u"its meanwhile moreover nevertheless "
                                      "nor now oh or otherwise she so such that their then there therefore "
                                      "these they this those thus well which "
                                      "yes yet"_s);
    return words.contains(firstWord);
}

/// "In 1793 it decreed" is of no use without the sentence before.
bool hasEarlyPronoun(const std::vector<Term> &terms)
{
    constexpr std::size_t opening = 6;
    static const auto words = wordSet(u"he her him his it its she such their them these they this those"_s);
    return std::ranges::any_of(std::span(terms).first(std::min(opening, terms.size())),
                               [](const Term &term) { return words.contains(term.text); });
}

/// Words, and pairs of characters where a script does not mark its words.
std::vector<Term> termsOf(const QString &sentence)
{
    std::vector<Term> terms;
    const auto isInWord = [&sentence](qsizetype at) {
        return at < sentence.size() && (sentence[at].isLetter() || sentence[at].isMark())
               && !isWrittenWithoutSpaces(sentence[at].unicode());
    };
    for (qsizetype start = 0; start < sentence.size();) {
        qsizetype end = start + 1;
        if (isInWord(start)) {
            while (isInWord(end))
                ++end;
            const bool isCapitalised = sentence[start].isUpper() && sentence[end - 1].isLower();
            terms.push_back({sentence.sliced(start, end - start).toLower(), isCapitalised && !terms.empty()});
        } else if (end < sentence.size() && isWrittenWithoutSpaces(sentence[start].unicode())
                   && isWrittenWithoutSpaces(sentence[end].unicode())) {
            terms.push_back({sentence.sliced(start, 2)});
        }
        start = end;
    }
    return terms;
}

bool carriesMeaning(const QString &term)
{
    const QChar first = term.front();
    if (isWrittenWithoutSpaces(first.unicode()))
        return first.script() != QChar::Script_Hiragana && term.back().script() != QChar::Script_Hiragana;
    return term.size() > (first.script() == QChar::Script_Hangul ? 1 : 2) && !isEnglishFunctionWord(term);
}

/// The first letters stand for a word in all its inflections.
QString stemOf(QString term)
{
    constexpr qsizetype stemLength = 6;
    if (term.size() > 3 && term.endsWith(u's'))
        term.chop(1);
    return term.left(term.front().script() == QChar::Script_Hangul ? 2 : stemLength);
}

/// From 0 to 1: is it a whole statement of a readable length, in prose?
double formOf(const QString &sentence, const std::vector<Term> &terms)
{
    static const QRegularExpression statementEnd(uR"([.。।۔።։][\p{Pe}\p{Pf}"'_*]*$)"_s);
    static const QRegularExpression speech(uR"(^\p{Pi}|^["'—「]|[!?！？]|\p{Pf}$)"_s);
    static const QRegularExpression markup(uR"(^#|^\[\^|[{}|<>=\\]|://|```)"_s);
    // It speaks to the reader, or points to another place.
    static const QRegularExpression aside(
        uR"(\b(?:[Yy]our?|as follows|the following|Figure|Table)\b|^\w+ one\b)"_s);
    if (terms.empty())
        return 0;
    const auto share = [&sentence](auto isOfKind) {
        return static_cast<double>(std::ranges::count_if(sentence, isOfKind))
               / static_cast<double>(sentence.size());
    };
    const double wordsPerTerm =
        isWrittenWithoutSpaces(terms[terms.size() / 2].text.front().unicode()) ? 0.6 : 1;
    const double words = static_cast<double>(terms.size()) * wordsPerTerm;
    double form = std::min({1.0, std::pow(words / 11, 2), std::pow(34 / words, 2)});
    const auto penalise = [&form](bool applies, double factor) { form *= applies ? factor : 1; };
    penalise(!sentence.contains(statementEnd), 0.5);
    penalise(sentence.contains(speech), 0.5);
    penalise(sentence.contains(markup), 0.3);
    penalise(sentence.front().isLower(), 0.4);
    penalise(sentence.contains(aside), 0.4);
    penalise(leansOnEarlierSentence(terms.front().text) || hasEarlyPronoun(terms), 0.35);
    penalise(share([](QChar character) { return character.isUpper(); }) > 0.12, 0.3);
    penalise(share([](QChar character) { return character.isLetter() || character.isMark(); }) < 0.65, 0.4);
    return form;
}

/// How much of its heading a sentence takes up, from 0 to 1.
double shareOfHeading(const QString &heading, const std::vector<Term> &terms)
{
    const auto stemsOf = [](const std::vector<Term> &all) {
        QSet<QString> stems;
        for (const Term &term : all) {
            if (carriesMeaning(term.text))
                stems.insert(stemOf(term.text));
        }
        return stems;
    };
    const QSet<QString> named = stemsOf(termsOf(heading));
    return named.isEmpty()
               ? 0
               : static_cast<double>((named & stemsOf(terms)).size()) / static_cast<double>(named.size());
}

} // namespace

SentenceMerits::SentenceMerits(std::span<const PlacedSentence> sentences, const std::vector<int> &parts)
{
    struct Tally
    {
        double parts = 0;
        int lastPart = -1;
        double uses = 0;
        double usesAsName = 0;
        double brevity = 1;
    };
    QHash<QString, std::size_t> ids;
    std::vector<Tally> tallies;
    for (const auto &[text, heading, prominence] : sentences) {
        const int part = parts[m_sentences.size()];
        const std::vector<Term> terms = termsOf(text);
        Sentence sentence{.form = formOf(text, terms)};
        for (const Term &term : terms) {
            if (!carriesMeaning(term.text))
                continue;
            const QString stem = stemOf(term.text);
            const std::size_t id = ids.value(stem, tallies.size());
            if (id == tallies.size()) {
                ids.insert(stem, id);
                tallies.push_back({.brevity = term.text.size() == 3 ? 0.5 : 1});
            }
            ++tallies[id].uses;
            tallies[id].usesAsName += term.looksLikeName ? 1 : 0;
            if (std::ranges::find(sentence.terms, id) == sentence.terms.end())
                sentence.terms.push_back(id);
            // Headings, lists and code say little of what the prose is about.
            if (std::exchange(tallies[id].lastPart, part) != part)
                tallies[id].parts += std::min(1.0, 0.2 + 2 * sentence.form);
        }
        sentence.form *= prominence * (1 + shareOfHeading(heading, terms));
        m_sentences.push_back(std::move(sentence));
    }
    for (const Tally &tally : tallies) {
        const double nameBonus = 2 * tally.usesAsName > tally.uses ? 2.5 : 1;
        // A word that does not recur counts a little, or a chunk would drop all that it says only once.
        m_weights.push_back((std::log(std::max(1.0, tally.parts)) + 0.2) * nameBonus * tally.brevity);
    }
}

double SentenceMerits::of(std::size_t sentence) const
{
    const Sentence &subject = m_sentences[sentence];
    double weight = 0;
    for (const std::size_t term : subject.terms)
        weight += m_weights[term];
    // Between the sum, which favours long sentences, and the mean, which favours short ones.
    return subject.form * weight / std::pow(static_cast<double>(subject.terms.size()) + 4, 0.7);
}

void SentenceMerits::markAsSaid(std::size_t sentence)
{
    for (const std::size_t term : m_sentences[sentence].terms)
        m_weights[term] *= 0.8;
}

} // namespace cw

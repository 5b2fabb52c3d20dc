#include "core/quality/comparison.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/quality/correction_check.h"
#include "core/quality/number_check.h"
#include "core/text/lines.h"
#include "core/text/text_measures.h"

namespace cw {
namespace {

/// Names, references, code and tables rightly come through a translation as they are.
bool isProse(std::string_view text)
{
    int letters = 0;
    int others = 0;
    int wordStarts = 0;
    int capitalStarts = 0;
    bool isInWord = false;
    for (ByteOffset next = 0; next < text.size();) {
        const char32_t character = nextCodePoint(text, next);
        const bool isLetter = QChar::isLetter(character) || QChar::isMark(character);
        letters += isLetter ? 1 : 0;
        others += !isLetter && !QChar::isSpace(character) ? 1 : 0;
        wordStarts += isLetter && !isInWord ? 1 : 0;
        capitalStarts += QChar::isUpper(character) && !isInWord ? 1 : 0;
        isInWord = isLetter;
    }
    return letters >= 5 * others && 2 * capitalStarts < wordStarts;
}

bool isRunningText(std::string_view text)
{
    return substanceOf(text) >= 40 && wordsOf(text).size() >= 7 && isProse(text);
}

/// Of a text that is too short to be judged by its phrases.
bool isCopiedSentence(const NumberedPair &texts)
{
    return texts.source == texts.result && !endsOpen(texts.source) && substanceOf(texts.source) >= 15
           && wordsOf(texts.source).size() >= 4 && isProse(texts.source);
}

/// The lengths of so short a pair would not tell alone.
bool breaksOff(std::string_view source, std::string_view result, LengthRatio ratio)
{
    const double expected = substanceOf(source);
    return expected >= 30 && substanceOf(result) / ratio.ratio < expected / 3 && endsOpen(result)
           && !endsOpen(source);
}

double shareOfPhrases(std::string_view wanted, std::string_view among, std::size_t words)
{
    return shareFound(phrasesOf(wordsOf(wanted), words), phrasesOf(wordsOf(among), words));
}

QString listed(const QStringList &items)
{
    constexpr qsizetype mostListed = 5;
    return items.mid(0, mostListed).join(listSeparator())
           + (items.size() > mostListed ? u", …"_s : QString());
}

bool differsOnlyInCase(const ComparedUnit &unit)
{
    return std::ranges::equal(unit.source, unit.result, {}, toAsciiLower, toAsciiLower);
}

class Comparer
{
public:
    Comparer(std::span<const ComparedUnit> units, const ComparisonOptions &options)
        : m_units(units)
        , m_options(options)
    {}

    Comparison run()
    {
        for (const ComparedUnit &unit : m_units) {
            const std::vector<ByteRange> own = sentencesOf(unit.source);
            m_sentences.emplace_back(own, differsOnlyInCase(unit) ? own : sentencesOf(unit.result));
            m_comparison.sentences.push_back(static_cast<int>(own.size()));
        }
        if (!m_options.changesLanguage && !m_options.missingTerms
            && std::ranges::all_of(m_units, differsOnlyInCase))
            return std::move(m_comparison);
        takeLanguages();
        const LengthRatio ratio = lengthRatio();
        for (std::size_t unit = 0; unit < m_units.size(); ++unit)
            align(unit, ratio);
        for (std::size_t index = 0; index < m_pairs.size(); ++index)
            check(index);
        std::ranges::stable_sort(m_comparison.discrepancies, {}, &Discrepancy::unit);
        return std::move(m_comparison);
    }

private:
    struct Pair : SentencePair
    {
        std::size_t unit = 0;
    };

    void takeLanguages()
    {
        constexpr std::size_t sample = 3000;
        std::string source;
        std::string result;
        for (const auto *unit = m_units.data();
             unit != m_units.data() + m_units.size() && source.size() < sample; ++unit) {
            source.append(headOf(unit->source, sample)).push_back('\n');
            result.append(headOf(unit->result, sample)).push_back('\n');
        }
        m_from = languageOf(source);
        m_to = m_options.target;
        if (m_to == QLocale::AnyLanguage)
            m_to = m_options.isCorrection ? m_from : languageOf(result);
        const bool isTranslation =
            m_from != m_to && m_from != QLocale::AnyLanguage && m_to != QLocale::AnyLanguage;
        m_countsSentences =
            m_options.keepsSentences || isTranslation || shareOfPhrases(result, source, 2) >= 0.9;
    }

    /// A unit that has lost a sentence mostly has fewer, and so does not pull the ratio down.
    LengthRatio lengthRatio()
    {
        constexpr double tellingSubstance = 40;
        std::vector<double> seen;
        for (std::size_t index = 0; const auto &[source, result] : m_units) {
            const auto &[own, answered] = m_sentences[index++];
            if (const double substance = substanceOf(source);
                own.size() == answered.size() && substance >= tellingSubstance && source != result)
                seen.push_back(std::max(1.0, substanceOf(result)) / substance);
        }
        LengthRatio expected = m_options.isCorrection ? LengthRatio{1, 0.02} : lengthRatioOf(m_from, m_to);
        if (m_options.usualRatio)
            expected = {*m_options.usualRatio, 0.03};
        const LengthRatio learnt = learntRatio(expected, seen);
        if (seen.size() >= 3)
            m_comparison.ratio = learntRatio({}, seen).ratio;
        return learnt;
    }

    void align(std::size_t unit, LengthRatio ratio)
    {
        const auto &[source, result] = m_units[unit];
        const auto &[own, answered] = m_sentences[unit];
        if (differsOnlyInCase(m_units[unit])) {
            for (const ByteRange sentence : own)
                m_pairs.push_back({{sentence, sentence}, unit});
        } else {
            // A heading is freely reworded, and a cue or a line of verse trades words with its neighbours.
            const double caution = m_options.caution + (own.size() == 1 && endsOpen(source) ? 4 : 0);
            for (SentencePair pair : alignSentences(source, own, result, answered, ratio, caution)) {
                if (breaksOff(pair.source.of(source), pair.result.of(result), ratio))
                    pair.balance = Balance::Lacking;
                m_pairs.push_back({pair, unit});
            }
        }
        checkLanguage(unit);
    }

    /// A single sentence is too short to be sure about.
    void checkLanguage(std::size_t unit)
    {
        constexpr double leastSubstance = 80;
        const auto &[source, result] = m_units[unit];
        if (m_options.target == QLocale::AnyLanguage || substanceOf(result) < leastSubstance
            || !isRunningText(result))
            return;
        const Language found = languageOf(result, m_options.target);
        if (found != QLocale::AnyLanguage && !areAlike(found, m_options.target)
            && shareOfPhrases(result, source, 2) < 0.3) {
            report(FindingKind::WrongLanguage,
                   Tr::tr("The answer for “%1” seems to be in %2.")
                       .arg(excerpt(source, 60), QLocale::languageToString(found)),
                   {{trimmedRange(source), trimmedRange(result)}, unit});
        }
    }

    NumberedPair textsOf(std::size_t index) const
    {
        const Pair &pair = m_pairs[index];
        return {pair.source.of(m_units[pair.unit].source), pair.result.of(m_units[pair.unit].result), m_from,
                m_to};
    }

    void check(std::size_t index)
    {
        const Pair &pair = m_pairs[index];
        const NumberedPair texts = textsOf(index);
        const QString opening = excerpt(texts.source, 60);

        // What lacks a sentence lacks its terms and numbers too.
        if (pair.balance == Balance::Lacking && m_countsSentences) {
            report(FindingKind::MissingSentence,
                   (pair.result.empty() ? Tr::tr("The sentence “%1” seems to be missing.")
                                        : Tr::tr("A part of “%1” seems to be missing."))
                       .arg(opening),
                   pair);
            return;
        }
        if (pair.balance == Balance::Surplus && m_countsSentences) {
            report(FindingKind::AddedText,
                   Tr::tr("The answer seems to have more than its source in “%1”.")
                       .arg(excerpt(texts.result, 60)),
                   pair);
            return;
        }
        if (pair.source.empty())
            return;
        if (const QStringList terms = m_options.missingTerms ? missingTerms(index) : QStringList();
            !terms.isEmpty())
            report(FindingKind::TermMissed, Tr::tr("The answer lacks the glossary’s %1.").arg(listed(terms)),
                   pair);
        if (m_options.changesLanguage && isUntranslated(texts))
            report(FindingKind::Untranslated, Tr::tr("“%1” was left untranslated.").arg(opening), pair);
        if (texts.source == texts.result)
            return;
        if (m_options.keepsNumbers)
            checkNumbers(index);
        if (const QString change =
                m_options.isCorrection ? changeOfMeaning(texts.source, texts.result) : QString();
            !change.isEmpty())
            report(FindingKind::MeaningChanged, change, pair);
    }

    /// Where sentences were joined or split, their words may have crossed the line that was drawn between
    /// them.
    QStringList missingTerms(std::size_t index) const
    {
        const Pair &pair = m_pairs[index];
        const auto &[own, answered] = m_sentences[pair.unit];
        return m_options.missingTerms(textsOf(index).source, own.size() == answered.size()
                                                                 ? textsOf(index).result
                                                                 : m_units[pair.unit].result);
    }

    bool isUntranslated(const NumberedPair &texts) const
    {
        constexpr std::size_t phraseLength = 4;
        if (!isCopiedSentence(texts)
            && (shareOfPhrases(texts.source, texts.result, phraseLength) < 0.75
                || !isRunningText(texts.source)))
            return false;
        const Language own = languageOf(texts.source);
        return m_options.target == QLocale::AnyLanguage
               || (own == QLocale::AnyLanguage ? m_from : own) != m_options.target;
    }

    void checkNumbers(std::size_t index)
    {
        const Pair &pair = m_pairs[index];
        const NumberedPair texts = textsOf(index);
        std::vector<NumberedPair> neighbours;
        for (const std::size_t other : {index - 1, index + 1}) {
            // Only a unit that stops in the middle of a sentence, as a cue may, runs on into the next.
            if (other < m_pairs.size()
                && (m_pairs[other].unit == pair.unit || endsOpen(textsOf(std::min(index, other)).source)))
                neighbours.push_back(textsOf(other));
        }
        const QString opening = excerpt(texts.source, 60);
        if (const QStringList missing = missingNumbers(texts, neighbours); !missing.isEmpty())
            report(
                FindingKind::NumberMissing,
                Tr::tr("The answer for “%1” lacks numbers of its source: %2.").arg(opening, listed(missing)),
                pair);
        else if (const QString flipped = numberWithOtherSign(texts); !flipped.isEmpty())
            report(FindingKind::NumberChanged,
                   Tr::tr("The answer for “%1” gives %2 another sign.").arg(opening, flipped), pair);
        else if (const QString month = replacedMonth(texts); !month.isEmpty())
            report(FindingKind::NumberChanged,
                   Tr::tr("The answer for “%1” has another month for %2.").arg(opening, month), pair);
    }

    void report(FindingKind kind, const QString &message, const Pair &pair)
    {
        m_comparison.discrepancies.push_back({kind, message, pair.unit, pair.source, pair.result});
    }

    std::span<const ComparedUnit> m_units;
    const ComparisonOptions &m_options;
    std::vector<std::pair<std::vector<ByteRange>, std::vector<ByteRange>>>
        m_sentences; ///< Of each unit's source and result.
    Language m_from = QLocale::AnyLanguage;
    Language m_to = QLocale::AnyLanguage;
    bool m_countsSentences = true;
    std::vector<Pair> m_pairs;
    Comparison m_comparison;
};

} // namespace

Comparison compareUnits(std::span<const ComparedUnit> units, const ComparisonOptions &options)
{
    return Comparer(units, options).run();
}

bool concernsSentence(FindingKind kind)
{
    using enum FindingKind;
    return std::ranges::count(std::array{MissingSentence, AddedText, TermMissed, Untranslated, WrongLanguage,
                                         NumberMissing, NumberChanged, MeaningChanged},
                              kind)
           > 0;
}

} // namespace cw

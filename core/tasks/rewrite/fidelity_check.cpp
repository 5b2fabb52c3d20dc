#include "core/tasks/rewrite/fidelity_check.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/plain_text/plain_text_blocks.h"
#include "core/text/numbers.h"
#include "core/text/text_measures.h"

#include <QRegularExpression>

#include <set>

namespace cw {
namespace {

constexpr qsizetype mostQuoted = 5;

void askOnceMore(Verdict &verdict, const std::string &advice)
{
    if (verdict.remedy == Remedy::None)
        verdict.remedy = Remedy::AskOnceMore;
    verdict.adviceForModel.append(verdict.adviceForModel.empty() ? "" : " ").append(advice);
}

QString shortList(const QStringList &items)
{
    return items.mid(0, mostQuoted).join(listSeparator())
           + (items.size() > mostQuoted ? u", …"_s : QString());
}

void checkTerms(Verdict &verdict, std::string_view source, const Glossary &glossary)
{
    const std::vector<const Term *> missing = termsMissingFrom(verdict.answer, glossary.termsIn(source));
    QStringList named;
    QStringList lines;
    for (const Term *term : missing) {
        named.append(Tr::tr("“%2” for “%1”").arg(term->source, term->wanted()));
        lines.append(toQString(term->promptLine()));
    }
    for (const Term *term : missing) {
        const std::string spelt = term->source.toStdString();
        const ByteOffset at = source.find(spelt);
        verdict.findings.push_back(
            {FindingKind::TermMissed, Severity::Doubt,
             Tr::tr("The answer lacks the glossary’s %1.").arg(shortList(named)),
             at == std::string_view::npos ? std::nullopt : std::optional(ByteRange{at, at + spelt.size()})});
    }
    if (!missing.empty())
        askOnceMore(verdict, "Your last answer did not keep to the glossary: "
                                 + lines.join("; "_L1).toStdString() + '.');
}

/// Names, references, code and tables rightly come through a translation as they are.
bool isRunningText(std::string_view text)
{
    constexpr double shortestSentence = 40;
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
    return substanceOf(text) >= shortestSentence && wordsOf(text).size() >= 7 && letters >= 5 * others
           && 2 * capitalStarts < wordStarts;
}

void checkLanguage(Verdict &verdict, std::string_view source)
{
    constexpr std::size_t phraseLength = 4;
    const HashBag answered = phrasesOf(wordsOf(verdict.answer), phraseLength);
    std::vector<ByteRange> left;
    for (const ByteRange paragraph : paragraphsOf(source)) {
        // A model that tires does so between sentences as well as between paragraphs.
        const std::string_view text = paragraph.of(source);
        const auto isLeft = [&](ByteRange sentence) {
            return isRunningText(sentence.of(text))
                   && shareFound(phrasesOf(wordsOf(sentence.of(text)), phraseLength), answered) >= 0.75;
        };
        const std::vector<ByteRange> sentences = splitSentences(text);
        if (const auto first = std::ranges::find_if(sentences, isLeft); first != sentences.end())
            left.push_back({paragraph.begin + first->begin, paragraph.end});
        else if (isLeft({0, text.size()}))
            left.push_back(paragraph);
    }
    for (const ByteRange passage : left) {
        verdict.findings.push_back(
            {FindingKind::Untranslated, Severity::Doubt,
             Tr::tr("Text was left untranslated in %Ln paragraph(s), starting with “%1”.", nullptr,
                    static_cast<int>(left.size()))
                 .arg(excerpt(left.front().of(source), 50)),
             passage});
    }
}

void checkNumbers(Verdict &verdict, std::string_view source)
{
    const auto countsInMyriads = [](std::string_view text) {
        return std::ranges::any_of(std::array{"万", "萬", "億", "亿", "만", "억"}, [text](const char *sign) {
            return text.find(sign) != std::string_view::npos;
        });
    };
    const bool mayBeRescaled = countsInMyriads(source) || countsInMyriads(verdict.answer);
    const auto partsOf = [](const Number &number) {
        std::vector<std::string> parts;
        parts.reserve(number.groups.size());
        for (const std::string &group : number.groups)
            parts.push_back(Number{{}, {group}}.digits());
        return parts;
    };
    std::set<std::string> there;
    std::set<std::string> rescaled;
    for (const Number &number : numbersIn(verdict.answer)) {
        there.insert(number.digits());
        std::ranges::copy(partsOf(number), std::inserter(there, there.end()));
        rescaled.insert(number.significantDigits());
    }
    // Up to twelve, a number may well be spelt out, or be a month or an hour.
    const auto isThere = [&there](const std::string &digits) {
        return there.contains(digits) || digits.size() == 1 || (digits.size() == 2 && digits <= "12");
    };
    QStringList missing;
    std::optional<ByteRange> first;
    for (const Number &number : numbersIn(source)) {
        // A date may come in another order.
        const bool isRegrouped =
            number.groups.size() > 1 && std::ranges::all_of(partsOf(number), [&](const std::string &part) {
                return there.contains(part)
                       || (number.groups.size() == 3 && number.groups[1].size() < 3 && isThere(part));
            });
        if (isThere(number.digits()) || isRegrouped
            || (mayBeRescaled && rescaled.contains(number.significantDigits())))
            continue;
        missing.append(toQString(number.range.of(source)));
        first = first.value_or(number.range);
    }
    missing.removeDuplicates();
    if (first)
        verdict.findings.push_back(
            {FindingKind::NumberMissing, Severity::Doubt,
             Tr::tr("The answer lacks numbers of its source: %1.").arg(shortList(missing)), first});
}

/// Who speaks and when, in order.
QStringList cuesOf(std::string_view transcript)
{
    static const QRegularExpression cue = [] {
        const QString time = uR"((\d{1,2}:\d\d(?::\d\d)?))"_s;
        const QString opening = uR"((?:[\[(]?%1[\d.,]*[\])]?[ \t–-]*)?)"_s.arg(time);
        const QString name = uR"(\**(\p{L}[\p{L}\d.'’-]*(?: [\p{Lu}\d][\p{L}\d.'’-]*){0,3})[* ]*)"_s;
        const QString bracketed = uR"([\[(]%1[\])])"_s.arg(time);
        return QRegularExpression(uR"(^[ \t]*%1(?:%2(?:%3)?[:：])?|%3)"_s.arg(opening, name, bracketed),
                                  QRegularExpression::MultilineOption);
    }();
    QStringList cues;
    for (const QRegularExpressionMatch &match : cue.globalMatch(toQString(transcript)))
        cues += match.capturedTexts().mid(1);
    cues.removeAll(QString());
    return cues;
}

void checkTranscript(Verdict &verdict, std::string_view source)
{
    const QStringList returned = cuesOf(verdict.answer);
    QStringList missing;
    qsizetype reached = 0;
    for (const QString &cue : cuesOf(source)) {
        const auto found =
            std::find_if(returned.begin() + reached, returned.end(), [&cue](const QString &other) {
                return cue.compare(other, Qt::CaseInsensitive) == 0;
            });
        if (found == returned.end())
            missing.append(cue);
        else
            reached = found - returned.begin() + 1;
    }
    missing.removeDuplicates();
    if (missing.isEmpty())
        return;
    verdict.findings.push_back(
        {FindingKind::TranscriptChanged, Severity::Doubt,
         Tr::tr("The answer has lost or moved speakers or times: %1.").arg(shortList(missing))});
    askOnceMore(verdict, "Your last answer lost or moved a speaker's name or a time. Keep every turn, each "
                         "with its name and time as they are.");
}

} // namespace

void checkFidelity(Verdict &verdict, std::string_view source, const Fidelity &fidelity)
{
    // What is cut off or lacks a paragraph lacks its terms and numbers too, and has been named for that.
    const auto explainsAll = [](const Finding &finding) {
        return finding.severity == Severity::Fatal || finding.kind == FindingKind::UnlikeSource
               || finding.kind == FindingKind::MissingParagraph;
    };
    if (std::ranges::any_of(verdict.findings, explainsAll))
        return;
    if (fidelity.glossary)
        checkTerms(verdict, source, *fidelity.glossary);
    if (fidelity.changesLanguage)
        checkLanguage(verdict, source);
    if (fidelity.keepsSpeakers)
        checkTranscript(verdict, source);
    if (fidelity.keepsNumbers)
        checkNumbers(verdict, source);
}

} // namespace cw

#include "core/tasks/write/long_answer_check.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/quality/cleaning.h"
#include "core/quality/repetition.h"
#include "core/tasks/write/long_answer.h"
#include "core/text/text_measures.h"

namespace cw {

Verdict checkOutline(const AnswerUnderTest &subject, int mostSections)
{
    const ReasonedText reply = splitReasoning(subject.answer);
    std::vector<OutlineItem> outline = parseOutline(reply.content);
    const auto planned = static_cast<int>(outline.size());
    // Then it does not matter how the reply ended.
    const bool hasSomeToSpare = planned > mostSections;
    Verdict verdict = hasSomeToSpare ? Verdict() : checkCompletion(subject);
    if (!verdict.isUsable())
        return verdict;
    if (planned < std::min(2, mostSections)) {
        return {.findings = {{FindingKind::Malformed, Severity::Fatal,
                              Tr::tr("No outline could be read in “%1”.").arg(excerpt(reply.content, 80))}},
                .remedy = Remedy::AskAgain,
                .adviceForModel =
                    "Your last answer was not an outline. Reply with the numbered titles alone."};
    }
    if (hasSomeToSpare) {
        outline.resize(mostSections);
        verdict.findings.push_back(
            {FindingKind::OutlineShortened, Severity::Note,
             Tr::tr("The model planned %Ln section(s), of which long_answer.max_chunks keeps %1.", nullptr,
                    planned)
                 .arg(formatNumber(mostSections))});
    }
    verdict.answer = outlineText(outline);
    verdict.reasoning = reply.reasoning;
    return verdict;
}

Verdict checkWriting(AnswerUnderTest subject, const QualityOptions &options, std::string_view draft)
{
    const ReasonedText reply = splitReasoning(subject.answer);
    const std::string whole = continued(draft, reply.content);
    const auto loops = [&] {
        RepetitionGuard guard(subject.source);
        return !guard.accept(whole) || guard.hasRunAway();
    };
    subject.answer = whole;
    Verdict verdict;
    if (subject.stop == StopReason::OutputLimit && !isBlank(reply.content) && !(options.enabled && loops())) {
        verdict = {.answer = whole,
                   .findings = {{FindingKind::Truncated, Severity::Doubt,
                                 Tr::tr("The answer was cut off at the output limit.")}},
                   .remedy = Remedy::Continue};
    } else {
        verdict = checkAnswer(subject, options);
    }
    if (const std::string seam = guessedSeam(draft, reply.content, whole); options.enabled && !seam.empty()) {
        verdict.findings.push_back(
            {FindingKind::LowCoherence, Severity::Doubt,
             Tr::tr("The answer was cut off at “%1”; check whether a space belongs there.")
                 .arg(toQString(seam))});
    }
    verdict.reasoning = reply.reasoning;
    return verdict;
}

void checkRepeats(Verdict &verdict, std::string_view otherSection, int otherIndex)
{
    constexpr std::size_t phraseLength = 4;
    constexpr double shortestRepeat = 50;
    const HashBag said = phrasesOf(wordsOf(otherSection), phraseLength);
    for (const ByteRange range : paragraphsOf(verdict.answer)) {
        const std::string_view paragraph = range.of(verdict.answer);
        // A guide may rightly show the same command twice.
        if (substanceOf(paragraph) < shortestRepeat || paragraph.find("```") != std::string_view::npos
            || shareFound(phrasesOf(wordsOf(paragraph), phraseLength), said) < 0.6)
            continue;
        verdict.findings.push_back({FindingKind::Repetition, Severity::Doubt,
                                    Tr::tr("The paragraph “%1” repeats section %2.")
                                        .arg(excerpt(paragraph, 50), formatNumber(otherIndex + 1))});
        return;
    }
}

} // namespace cw

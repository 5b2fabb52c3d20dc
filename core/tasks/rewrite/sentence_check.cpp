#include "core/tasks/rewrite/sentence_check.h"

#include "core/base/text.h"
#include "core/config/task_settings.h"
#include "core/plan/context.h"
#include "core/plan/sent_text.h"
#include "core/plan/unit_answers.h"

#include <QRegularExpression>

namespace cw {
namespace {

/// Text that is lost or in the wrong language weighs more than a number or a term.
int weightOf(std::span<const Finding> findings)
{
    int weight = 0;
    for (const Finding &finding : findings) {
        const bool isDetail = finding.kind == FindingKind::TermMissed
                              || finding.kind == FindingKind::NumberMissing
                              || finding.kind == FindingKind::NumberChanged;
        if (finding.severity != Severity::Note)
            weight += isDetail ? 1 : 3;
    }
    return weight;
}

std::string_view faultFor(FindingKind kind)
{
    switch (kind) {
    case FindingKind::MissingSentence:
        return "left out all or a part of";
    case FindingKind::AddedText:
        return "added what the text does not say, at";
    case FindingKind::TermMissed:
        return "did not keep to the glossary in";
    case FindingKind::Untranslated:
        return "did not translate";
    case FindingKind::WrongLanguage:
        return "was in the wrong language for";
    case FindingKind::MeaningChanged:
        return "changed the meaning, where only errors are to be corrected, of";
    default:
        return "lost or changed a number, a sign or a date in";
    }
}

} // namespace

ComparisonOptions comparisonOptionsFor(const Job &job)
{
    const QString preset = job.settings.get(keys::preset);
    const bool changesLanguage = job.prompting.changesLanguage;
    const bool isCorrection = preset == "proofread"_L1 && !changesLanguage;
    ComparisonOptions options{
        .changesLanguage = changesLanguage,
        .target =
            changesLanguage ? languageNamed(job.settings.get(keys::targetLanguage)) : QLocale::AnyLanguage,
        .isCorrection = isCorrection,
        .keepsSentences = changesLanguage || isCorrection,
        .keepsNumbers = changesLanguage || isCorrection || preset == "clean-transcript"_L1};

    // Tidying a transcript takes out what is said twice.
    options.caution = preset == "clean-transcript"_L1 ? 6 : 0;
    if (const auto &glossary = job.prompting.glossary)
        options.missingTerms = std::bind_front(&Glossary::missingTerms, glossary);
    return options;
}

ComparedUnit wordsOfUnit(const Document &document, const UnitAnswer &unit)
{
    if (!unit.chosen.tagged)
        return {std::string(unit.source.of(document.text)), unit.chosen.text.toStdString()};

    // A tag parts a word where the source's markup does: in Markdown, which has syntax for it.
    static const QRegularExpression tags(uR"(</?\d+/?>)"_s);
    const std::string_view tagged = viewOf(*unit.chosen.tagged);
    return {wordsInPlace(document, unit.source),
            tagged.find('<') == std::string_view::npos
                ? std::string(tagged)
                : toQString(tagged).replace(tags, document.extraction ? QString() : u" "_s).toStdString()};
}

void compareSentences(Verdict &verdict, const Document &document, std::span<const UnitAnswer> units,
                      ByteOffset origin, const ComparisonOptions &options)
{
    std::vector<ComparedUnit> compared;
    compared.reserve(units.size());
    for (const UnitAnswer &unit : units)
        compared.push_back(wordsOfUnit(document, unit));
    Comparison comparison = compareUnits(compared, options);
    for (const Discrepancy &found : comparison.discrepancies) {
        const ByteRange unit = trimmedIn(document.text, units[found.unit].source);
        const ByteRange source = found.source.empty()
                                     ? unit
                                     : overlapOf(unit, found.source.shifted(units[found.unit].source.begin));
        verdict.findings.push_back({found.kind, Severity::Doubt, found.message, source.shifted(-origin)});
    }
    verdict.sentences = std::move(comparison.sentences);
    verdict.lengthRatio = comparison.ratio.value_or(verdict.lengthRatio);
}

std::vector<Segment> withDoubtfulUnitsOpen(const Job &job, StepId id, const Segment &answered)
{
    const auto doubtsAbout = [&answered](const UnitAnswer &unit) {
        std::vector<Finding> doubts;
        std::ranges::copy_if(answered.findings, std::back_inserter(doubts), [&unit](const Finding &finding) {
            return finding.source && finding.source->overlaps(unit.source);
        });
        return std::ranges::any_of(doubts, concernsSentence, &Finding::kind) ? doubts
                                                                             : std::vector<Finding>();
    };
    std::vector<Segment> parts;
    bool continuesRun = false;
    for (const UnitAnswer &unit : answered.units) {
        std::vector<Finding> doubts = doubtsAbout(unit);
        if (!std::exchange(continuesRun, doubts.empty()) || !doubts.empty()) {
            if (!parts.empty())
                parts.back().source.end = unit.source.begin;
            parts.push_back(
                {.id = answered.id,
                 .source = {parts.empty() ? answered.source.begin : unit.source.begin, answered.source.end},
                 .findings = std::move(doubts),
                 .usualLengthRatio = answered.usualLengthRatio});
        }
        parts.back().units.push_back(unit);
    }
    const auto isOpen = [](const Segment &part) { return !part.findings.empty(); };
    if (std::ranges::none_of(parts, isOpen))
        return {answered};
    for (Segment &part : parts) {
        if (isOpen(part))
            continue;
        settleWithUnits(job, id, part);
        std::ranges::copy_if(answered.findings, std::back_inserter(part.findings),
                             [&part](const Finding &finding) {
                                 return !finding.source || part.source.contains(finding.source->begin);
                             });
    }
    return parts;
}

std::string adviceFor(const Job &job, StepId id, const Segment &held)
{
    const Document &document = job.documentOf(id);
    std::string advice;
    for (const Finding &finding : held.findings) {
        if (!finding.source || !concernsSentence(finding.kind))
            continue;
        const std::string sentence = wordsInPlace(document, *finding.source);
        advice.append(advice.empty() ? "" : "\n")
            .append("Your last answer ")
            .append(faultFor(finding.kind))
            .append(": \"" + excerpt(sentence, 400).toStdString() + '"');
        if (finding.kind == FindingKind::TermMissed)
            advice.append("\n").append(termsNamedIn(job, sentence).text());
    }
    return advice + "\nGive the whole text again, with every sentence and nothing else.";
}

void keepBetterAnswer(const Job &job, StepId id, Segment &second, const Segment &first)
{
    const Document &document = job.documentOf(id);
    const UnitAnswer &held = first.units.front();
    const UnitAnswer fresh = unitedAnswer(document, held.source, second.units);
    const int before = weightOf(first.findings);
    const int after = weightOf(second.findings);
    const bool lacksText =
        std::ranges::count(first.findings, FindingKind::MissingSentence, &Finding::kind) > 0;
    if (after < before
        || (after == before && (!lacksText || fresh.chosen.text.size() >= held.chosen.text.size()))) {
        if (second.units.size() == 1)
            keepAsVersion(second.units.front(), held.chosen);
        return;
    }
    second = first;
    keepAsVersion(second.units.front(), fresh.chosen);
    settleWithUnits(job, id, second);
}

} // namespace cw

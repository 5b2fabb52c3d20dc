#include "core/results/review_units.h"

#include "core/base/text.h"
#include "core/marking/tags.h"
#include "core/marking/text_changes.h"
#include "core/marking/written_units.h"
#include "core/plan/block_roles.h"
#include "core/plan/decision.h"
#include "core/plan/sent_text.h"
#include "core/plan/unit_answers.h"
#include "core/results/assembly.h"
#include "core/text/lines.h"

namespace cw {

namespace {

std::optional<UnitPart> partOf(const Document &document, const ReviewUnit &unit)
{
    const std::vector<UnitPart> parts =
        unit.isTagged ? allPartsIn(document, unit.source) : std::vector<UnitPart>();
    return parts.empty() ? std::nullopt : std::optional(parts.front());
}

/// With no findings yet.
std::vector<ReviewUnit> unitsOfSegment(const Job &job, StepId id, const Segment &segment)
{
    const Document &document = job.documentOf(id);
    std::vector<ReviewUnit> units;
    if (sendsMarkers(job, id)) {
        for (const UnitPart &part : allPartsIn(document, segment.source)) {
            // In Markdown, signs alone may be syntax, such as the rule under a table's header.
            if (part.hasWords || document.extraction
                || std::ranges::any_of(part.shown.of(document.text), isAsciiDigit))
                units.push_back({id, part.cut, true, part.hasWords});
        }
    } else {
        for (const ByteRange range : writtenUnitsIn(document, segment.source))
            units.push_back({id, range, false, !segment.answer});
    }
    std::erase_if(units, [&](const ReviewUnit &unit) {
        return !answersReaching(segment.units, trimmedIn(document.text, unit.source)).empty();
    });
    for (const UnitAnswer &answer : segment.units) {
        const bool isTagged = answer.chosen.tagged.has_value();
        units.push_back(
            {id, answer.source, isTagged, !isTagged || hasUnitParts(document, answer.source), answer});
    }
    std::ranges::sort(units, {}, [](const ReviewUnit &unit) { return unit.source.begin; });
    return units;
}

/// Gives each finding a range within one of the units, so that a change to another leaves it alone.
void pinFindings(std::vector<Finding> &findings, std::span<ReviewUnit> units)
{
    for (Finding &finding : units.empty() ? std::span<Finding>() : findings) {
        const auto owner =
            std::ranges::partition_point(units.begin(), units.end() - 1, [&](const ReviewUnit &unit) {
                return finding.source && unit.source.end <= finding.source->begin;
            });
        if (!finding.source || finding.source->empty() || !owner->source.covers(*finding.source))
            finding.source = owner->source;
        owner->findings.push_back(finding);
    }
}

Emphases emphasesOfMarkdown(std::string_view opening)
{
    if (opening.starts_with('['))
        return Emphasis::Link;
    if (opening.starts_with('~'))
        return Emphasis::Struck;
    if (!opening.starts_with('*') && !opening.starts_with('_'))
        return {};
    return Emphases()
        .setFlag(Emphasis::Italic, opening.size() != 2)
        .setFlag(Emphasis::Bold, opening.size() > 1);
}

void noteFindings(ReviewUnit &unit)
{
    std::erase_if(unit.findings, [](const Finding &finding) {
        return finding.severity == Severity::Fatal || concernsDecision(finding);
    });
    for (Finding &finding : unit.findings)
        finding.severity = Severity::Note;
}

ReviewUnit confirmedIfAllAccepted(const Document &document, ReviewUnit unit)
{
    const TextChanges left = changesBetween(styledSource(document, unit), styledResult(document, unit));
    const bool isThrough = std::ranges::all_of(left.changes, [&unit](const TextChange &change) {
        return std::ranges::count(unit.answer->acceptedChanges, change.key) > 0;
    });
    return isThrough ? confirmed(std::move(unit)) : std::move(unit);
}

Step withWholeAnswer(const Job &job, const Step &before, const ReviewUnit &unit)
{
    Step step = unanswered(job, before);
    if (!unit.answer)
        return step;
    step.segments.front().answer = unit.answer->chosen.text;
    step.segments.front().findings = unit.findings;
    step.origin = unit.answer->chosen.origin;
    step.isReviewed = unit.answer->isReviewed;
    step.deriveState();
    return step;
}

void forgetDraft(Step &step, const ReviewUnit &unit)
{
    for (Segment &segment : step.segments) {
        for (UnitAnswer &old : segment.units) {
            if (old.source == unit.source && old.chosen.origin == AnswerOrigin::Edited)
                old.chosen = unit.answer->chosen;
        }
    }
}

} // namespace

bool ReviewUnit::isFlagged() const
{
    return std::ranges::any_of(findings,
                               [](const Finding &finding) { return finding.severity != Severity::Note; });
}

std::vector<ReviewUnit> reviewUnitsOf(const Job &job, const Step &step)
{
    if (!answersByUnit(job, step.id)) {
        ReviewUnit whole{.step = step.id, .source = step.source(), .findings = step.findings()};
        if (step.isAnswered())
            whole.answer = {.source = whole.source,
                            .chosen = {toByteArray(chunkResult(job, step)), {}, step.origin},
                            .isReviewed = step.isReviewed};
        return step.state == StepState::Skipped ? std::vector<ReviewUnit>() : std::vector{whole};
    }
    std::vector<ReviewUnit> units;
    for (const Segment &segment : step.segments) {
        std::vector<ReviewUnit> own = unitsOfSegment(job, step.id, segment);
        std::vector<Finding> findings = segment.findings;
        pinFindings(findings, own);
        std::ranges::move(own, std::back_inserter(units));
    }
    return units;
}

std::vector<ReviewUnit> reviewUnitsOf(const Job &job, const Plan &plan, int document)
{
    std::vector<ReviewUnit> units;
    for (const Step &step : plan.steps(document, Stage::Chunk))
        std::ranges::move(reviewUnitsOf(job, step), std::back_inserter(units));
    return units;
}

StyledText styledVersion(const AnswerVersion &version)
{
    const std::string text = withLineEndsOf({}, viewOf(version.tagged.value_or(version.text)), LineEnd::Lf);
    StyledText styled;
    if (!version.tagged)
        appendRun(styled, {text});
    return version.tagged ? styledText(text) : styled;
}

StyledText styledSource(const Document &document, const ReviewUnit &unit)
{
    if (const auto part = partOf(document, unit))
        return styledVersion({.tagged = toByteArray(withTags(document.text, *part))});
    return styledVersion({toByteArray(trimmed(unit.source.of(document.text)))});
}

StyledText styledResult(const Document &document, const ReviewUnit &unit)
{
    const StyledText source = styledSource(document, unit);
    return unit.answer ? fittedTo(source, styledVersion(unit.answer->chosen)) : source;
}

UnitLook lookOf(const Document &document, const ReviewUnit &unit)
{
    constexpr qsizetype longestLabel = 40;
    const std::optional<UnitPart> part = partOf(document, unit);
    UnitLook look{.isHeading =
                      roleAt(document, trimmedIn(document.text, unit.source).begin) == BlockKind::Heading};
    if (!part)
        return look;
    look.takesLineBreaks = part->shape == PartShape::Paragraphs
                           || part->shown.of(document.text).find_first_of("\r\n") != std::string_view::npos;
    for (const PartMark &mark : part->marks) {
        const std::string_view written = mark.range.of(document.text);
        if (mark.tag > 0)
            look.tags.try_emplace(mark.tag,
                                  TagLook{document.extraction ? mark.emphases : emphasesOfMarkdown(written),
                                          excerpt(written, longestLabel)});
    }
    return look;
}

ReviewUnit withText(const Document &document, ReviewUnit unit, const StyledText &text, AnswerOrigin origin)
{
    UnitAnswer answer{unit.source, {toByteArray(trimmed(plainText(text))), {}, origin}};
    if (const auto part = partOf(document, unit))
        answer.chosen = taggedAnswer(document, *part,
                                     trimmed(withTags(fittedTo(styledSource(document, unit), text))), origin)
                            .chosen;
    if (unit.answer) {
        answer.spaceBefore = unit.answer->spaceBefore;
        answer.sentences = unit.answer->sentences;
        answer.acceptedChanges = unit.answer->acceptedChanges;
        for (const AnswerVersion &version : unit.answer->others)
            keepAsVersion(answer, version);
        if (!unit.replacesDraft)
            keepAsVersion(answer, unit.answer->chosen);
    }
    unit.answer = std::move(answer);
    noteFindings(unit);
    return unit;
}

ReviewUnit confirmed(ReviewUnit unit)
{
    if (unit.answer) {
        unit.answer->isReviewed = true;
        unit.answer->chosen.origin = std::max(unit.answer->chosen.origin, AnswerOrigin::Picked);
        noteFindings(unit);
    }
    return unit;
}

ReviewUnit withTextUnread(const Document &document, ReviewUnit unit, const StyledText &text)
{
    std::vector<Finding> findings = unit.findings;
    unit = withText(document, std::move(unit), text);
    std::erase_if(findings, [](const Finding &finding) { return finding.severity == Severity::Fatal; });
    unit.findings = std::move(findings);
    return unit;
}

ReviewUnit withOwnChangesAccepted(const Document &document, const ReviewUnit &earlier, ReviewUnit unit)
{
    const StyledText source = styledSource(document, unit);
    const std::vector<TextChange> old = changesBetween(source, styledResult(document, earlier)).changes;
    const std::vector<std::uint32_t> accepted = std::exchange(unit.answer->acceptedChanges, {});
    for (const TextChange &change : changesBetween(source, styledResult(document, unit)).changes) {
        if (std::ranges::count(accepted, change.key) > 0
            || std::ranges::count(old, change.key, &TextChange::key) == 0)
            unit.answer->acceptedChanges.push_back(change.key);
    }
    return unit;
}

ReviewUnit withChangesAccepted(const Document &document, ReviewUnit unit, std::span<const std::uint32_t> keys)
{
    unit.answer->acceptedChanges.insert(unit.answer->acceptedChanges.end(), keys.begin(), keys.end());
    unit.answer->chosen.origin = std::max(unit.answer->chosen.origin, AnswerOrigin::Picked);
    return confirmedIfAllAccepted(document, std::move(unit));
}

ReviewUnit withChangesRejected(const Document &document, ReviewUnit unit, std::span<const std::uint32_t> keys)
{
    const StyledText text =
        changesBetween(styledSource(document, unit), styledResult(document, unit)).withRejected(keys);
    // The findings may be about the changes that are left.
    return confirmedIfAllAccepted(document, withTextUnread(document, std::move(unit), text));
}

Step withReviewedUnits(const Job &job, Step step, std::span<const ReviewUnit> units)
{
    if (!answersByUnit(job, step.id))
        return withWholeAnswer(job, step, units.back());

    for (Segment &segment : step.segments) {
        std::vector<ReviewUnit> own =
            segment.findings.empty() ? std::vector<ReviewUnit>() : unitsOfSegment(job, step.id, segment);
        pinFindings(segment.findings, own);
    }
    // Units that follow one another in the text are placed together, which keeps a large batch linear.
    std::vector<UnitAnswer> placed;
    std::vector<Finding> findings;
    const auto place = [&] { placeUnits(job, step, std::exchange(placed, {}), std::exchange(findings, {})); };
    for (const ReviewUnit &unit : units) {
        if (!unit.answer || (!placed.empty() && unit.source.begin < placed.back().source.end))
            place();
        if (!unit.answer) {
            removeUnits(job, step, [&unit](const UnitAnswer &old) { return old.source == unit.source; });
            continue;
        }
        if (unit.replacesDraft)
            forgetDraft(step, unit);
        placed.emplace_back(*unit.answer).others.clear();
        findings.insert(findings.end(), unit.findings.begin(), unit.findings.end());
    }
    place();
    return step;
}

} // namespace cw

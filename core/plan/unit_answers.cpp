#include "core/plan/unit_answers.h"

#include "core/base/text.h"
#include "core/marking/markers.h"
#include "core/marking/tags.h"
#include "core/marking/written_units.h"
#include "core/plan/sent_text.h"

namespace cw {
namespace {

/// A person's answer can be a version only of one that is as wide, as an edit of a line of Markdown is wider
/// than its words.
void widenToDecisions(const Document &document, std::vector<UnitAnswer> &placed,
                      std::span<const UnitAnswer> old)
{
    for (const UnitAnswer &decided : old) {
        const auto inside = answersReaching(placed, decided.source);
        if (!decided.isDecided() || inside.empty()
            || !decided.source.covers({inside.front().source.begin, inside.back().source.end}))
            continue;
        const auto first = placed.begin() + (inside.data() - placed.data());
        *first = unitedAnswer(document, decided.source, inside);
        placed.erase(first + 1, first + std::ssize(inside));
    }
}

/// Findings about the ranges that have changed are dropped.
void rebuild(const Job &job, Step &step, std::span<const UnitAnswer> units,
             std::span<const UnitAnswer> changed, std::vector<Finding> findings)
{
    const std::vector<Segment> before =
        std::exchange(step.segments, segmentsFor(job, step.id, {.source = step.source()}, units));
    const auto segmentAt = [&step](ByteOffset offset) -> Segment & {
        return *std::ranges::partition_point(
            step.segments.begin(), step.segments.end() - 1,
            [offset](const Segment &segment) { return segment.source.end <= offset; });
    };
    for (const Segment &old : before) {
        const ByteRange words = trimmedIn(job.documentOf(step.id).text, old.source);
        for (const Finding &finding : old.findings) {
            const ByteRange concerned = finding.source.value_or(words);
            if (answersReaching(changed, concerned).empty())
                segmentAt(concerned.begin).findings.push_back(finding);
        }
        if (old.usualLengthRatio)
            segmentAt(words.begin).usualLengthRatio = old.usualLengthRatio;
    }
    for (Finding &finding : findings)
        segmentAt(finding.source.value_or(changed.front().source).begin)
            .findings.push_back(std::move(finding));
    step.origin = AnswerOrigin::Model;
    step.isReviewed = !units.empty() && std::ranges::all_of(units, &UnitAnswer::isReviewed);
    step.deriveState();
}

} // namespace

bool answersByUnit(const Job &job, StepId id)
{
    return id.stage == Stage::Chunk && job.task->traits().result == ResultForm::Rewrite
           && !job.prompting.overlapIsContent;
}

UnitAnswer taggedAnswer(const Document &document, const UnitPart &part, std::string_view block,
                        AnswerOrigin origin)
{
    const std::string text = plainText(document.text, part, readTags(document.text, part, block).content);
    return {part.cut, {toByteArray(text), toByteArray(block), origin}};
}

std::vector<UnitAnswer> writtenAnswers(const Document &document, ByteRange range, std::string_view answer)
{
    std::vector<UnitAnswer> units;
    std::optional<UnitPair> before;
    for (const UnitPair pair : pairUnits(document, range, answer)) {
        UnitAnswer &unit = units.emplace_back(UnitAnswer{pair.source, {toByteArray(pair.answer.of(answer))}});
        if (before) {
            const std::string space =
                withLineEndsOf({}, ByteRange{before->answer.end, pair.answer.begin}.of(answer), LineEnd::Lf);
            if (space
                != withLineEndsOf({}, ByteRange{before->source.end, pair.source.begin}.of(document.text),
                                  LineEnd::Lf))
                unit.spaceBefore = toByteArray(space);
        }
        before = pair;
    }
    return units;
}

std::optional<UnitAnswer> movedAnswer(const Document &document, UnitAnswer unit, ByteRange range)
{
    unit.source = range;
    if (!unit.chosen.tagged)
        return unit;
    const std::vector<UnitPart> parts = allPartsIn(document, range);
    if (parts.size() != 1)
        return std::nullopt;

    // What a tag stands for, such as a link's address, may have changed.
    unit.source = parts.front().cut;
    unit.chosen =
        taggedAnswer(document, parts.front(), viewOf(*unit.chosen.tagged), unit.chosen.origin).chosen;
    return unit;
}

std::span<const UnitAnswer> answersReaching(std::span<const UnitAnswer> units, ByteRange range)
{
    const auto first = std::ranges::partition_point(
        units, [range](const UnitAnswer &unit) { return unit.source.end <= range.begin; });
    return {first, std::ranges::partition_point(first, units.end(), [range](const UnitAnswer &unit) {
                return unit.source.begin < range.end;
            })};
}

std::string joinedUnits(const Document &document, ByteRange range, std::span<const UnitAnswer> units,
                        std::vector<ByteRange> *places)
{
    range = trimmedIn(document.text, range);
    std::string joined;
    ByteOffset reached = range.begin;
    for (const UnitAnswer &unit : units) {
        const ByteRange words = trimmedIn(document.text, unit.source);
        const std::string_view between = ByteRange{reached, words.begin}.of(document.text);
        if (unit.spaceBefore && words.begin > range.begin)
            joined.append(between.substr(0, isBlank(between) ? 0 : trimmedRange(between).end))
                .append(viewOf(*unit.spaceBefore));
        else
            joined += between;
        if (places)
            places->push_back(ByteRange{0, viewOf(unit.chosen.text).size()}.shifted(joined.size()));
        joined += viewOf(unit.chosen.text);
        reached = words.end;
    }
    return joined.append(ByteRange{reached, range.end}.of(document.text));
}

void keepAsVersion(UnitAnswer &unit, const AnswerVersion &version)
{
    const auto isSame = [&version](const AnswerVersion &other) { return other.hasSameWords(version); };
    if (!isSame(unit.chosen) && std::ranges::none_of(unit.others, isSame))
        unit.others.push_back(version);
}

UnitAnswer unitedAnswer(const Document &document, ByteRange range, std::span<const UnitAnswer> units)
{
    if (units.size() == 1 && units.front().source == range)
        return units.front();
    const auto origin =
        std::ranges::max(units, {}, [](const UnitAnswer &unit) { return unit.chosen.origin; }).chosen.origin;
    return {range, {.text = toByteArray(joinedUnits(document, range, units)), .origin = origin}};
}

std::string markedUnits(std::span<const UnitAnswer> units)
{
    std::vector<std::string> blocks;
    for (const UnitAnswer &unit : units)
        blocks.push_back(unit.chosen.tagged.value_or(unit.chosen.text).toStdString());
    return withMarkers(blocks);
}

void settleWithUnits(const Job &job, StepId id, Segment &segment)
{
    segment.answer = toByteArray(trimmed(joinedUnits(job.documentOf(id), segment.source, segment.units)));
}

std::vector<Segment> segmentsFor(const Job &job, StepId id, const Segment &whole,
                                 std::span<const UnitAnswer> units)
{
    std::vector<Segment> runs;
    ByteOffset reached = whole.source.begin;
    const auto openUpTo = [&](ByteOffset end) {
        const bool hasWords = hasWordsToSend(job, id, {reached, end});
        if (hasWords)
            runs.push_back({.id = whole.id, .source = {std::exchange(reached, end), end}});
        return hasWords;
    };
    for (const UnitAnswer &unit : units) {
        if (openUpTo(unit.source.begin) || runs.empty())
            runs.push_back({.id = whole.id, .source = {reached, reached}});
        runs.back().units.push_back(unit);
        reached = runs.back().source.end = unit.source.end;
    }
    if (!openUpTo(whole.source.end) && runs.empty())
        runs.push_back({.id = whole.id, .source = whole.source});
    runs.back().source.end = whole.source.end;
    for (Segment &run : runs) {
        if (run.units.empty())
            settleIfWordless(job, id, run);
        else
            settleWithUnits(job, id, run);
    }
    return runs;
}

void placeUnits(const Job &job, Step &step, std::vector<UnitAnswer> placed, std::vector<Finding> findings)
{
    if (placed.empty())
        return;
    const Document &document = job.documentOf(step.id);
    std::vector<UnitAnswer> units = step.units();
    widenToDecisions(document, placed, units);
    for (UnitAnswer &unit : placed) {
        const auto old = answersReaching(units, unit.source);
        if (old.empty() || !unit.source.covers({old.front().source.begin, old.back().source.end}))
            continue;
        const UnitAnswer replaced = unitedAnswer(document, unit.source, old);
        for (const AnswerVersion &version : replaced.others)
            keepAsVersion(unit, version);
        keepAsVersion(unit, replaced.chosen);
    }
    std::erase_if(
        units, [&placed](const UnitAnswer &unit) { return !answersReaching(placed, unit.source).empty(); });
    units.insert(units.end(), placed.begin(), placed.end());
    std::ranges::sort(units, {}, [](const UnitAnswer &unit) { return unit.source.begin; });
    rebuild(job, step, units, placed, std::move(findings));
}

void removeUnits(const Job &job, Step &step, const std::function<bool(const UnitAnswer &)> &isRemoved)
{
    std::vector<UnitAnswer> kept;
    std::vector<UnitAnswer> removed;
    std::ranges::partition_copy(step.units(), std::back_inserter(removed), std::back_inserter(kept),
                                isRemoved);
    if (!removed.empty())
        rebuild(job, step, kept, removed, {});
}

} // namespace cw

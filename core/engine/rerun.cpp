#include "core/engine/rerun.h"

#include "core/plan/unit_answers.h"

#include <functional>

namespace cw {

namespace {

Step withUnitOpen(const Job &job, Step step, ByteRange range)
{
    const std::vector<UnitAnswer> units = step.units();
    const auto old = answersReaching(units, range);
    removeUnits(job, step, [range](const UnitAnswer &unit) { return unit.source.overlaps(range); });
    if (Segment *open = step.openSegment(); open && !old.empty())
        open->draft = old.front().chosen.tagged.value_or(old.front().chosen.text);
    return step;
}

/// The person has asked for it, so even an edit gives way, and stays as a version.
Step withUnitFrom(const Job &job, Step earlier, const Step &fresh, ByteRange range)
{
    std::vector<UnitAnswer> placed = fresh.units();
    std::erase_if(placed, [range](const UnitAnswer &unit) { return !unit.source.overlaps(range); });
    for (UnitAnswer &unit : placed)
        unit.chosen.origin = AnswerOrigin::Picked;
    std::vector<Finding> findings;
    for (const Segment &segment : fresh.segments) {
        std::ranges::copy_if(segment.findings, std::back_inserter(findings), [&](const Finding &finding) {
            return finding.source.value_or(segment.source).overlaps(range);
        });
    }
    placeUnits(job, earlier, std::move(placed), std::move(findings));
    return earlier;
}

} // namespace

Step stepForRerun(const Job &job, const Step &step, const RunScope &scope)
{
    if (step.isAnswered() && scope.unit && answersByUnit(job, step.id))
        return withUnitOpen(job, step, *scope.unit);
    if (step.isAnswered() && !scope.field.empty())
        return job.task->withoutColumn(job, step, scope.field);
    if (step.isAnswered() || !step.hasDecisions())
        return unanswered(job, step);
    Step kept = step;
    if (answersByUnit(job, step.id))
        removeUnits(job, kept, std::not_fn(&UnitAnswer::isDecided));
    return kept;
}

std::optional<Step> afterRerun(const Job &job, const Step &earlier, Step fresh, const RunScope &scope)
{
    if (scope.unit && answersByUnit(job, earlier.id))
        return withUnitFrom(job, earlier, fresh, *scope.unit);
    const bool isChoice = scope.mode == RunScope::Mode::AgainByChoice;
    const auto stays = [isChoice](AnswerOrigin origin) {
        return isChoice ? origin == AnswerOrigin::Edited : isDecision(origin);
    };
    if (isChoice)
        fresh.setOrigin(AnswerOrigin::Picked);
    if (!answersByUnit(job, earlier.id))
        return stays(earlier.origin) ? std::nullopt : std::optional(fresh);

    Step merged = earlier;
    bool hasNewVersion = false;
    std::vector<UnitAnswer> placed = fresh.units();
    std::vector<Finding> findings = fresh.findings();
    for (Segment &segment : merged.segments) {
        for (UnitAnswer &unit : segment.units) {
            const auto offered = answersReaching(placed, unit.source);
            if (!stays(unit.chosen.origin) || offered.empty())
                continue;
            if (unit.source.covers({offered.front().source.begin, offered.back().source.end})) {
                keepAsVersion(unit, unitedAnswer(job.documentOf(earlier.id), unit.source, offered).chosen);
                hasNewVersion = true;
            }
            const auto isThere = [&unit](ByteRange range) { return range.overlaps(unit.source); };
            std::erase_if(placed, [&](const UnitAnswer &other) { return isThere(other.source); });
            std::erase_if(findings,
                          [&](const Finding &finding) { return finding.source && isThere(*finding.source); });
        }
    }
    if (placed.empty() && !hasNewVersion)
        return std::nullopt;
    placeUnits(job, merged, std::move(placed), std::move(findings));
    return merged.isAnswered() ? std::optional(merged) : std::nullopt;
}

} // namespace cw

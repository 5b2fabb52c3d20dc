#include "core/engine/rerun.h"

#include "core/plan/unit_answers.h"

#include <functional>

namespace cw {

Step stepForRerun(const Job &job, const Step &step)
{
    if (step.isAnswered() || !step.hasDecisions())
        return unanswered(job, step);
    Step kept = step;
    if (answersByUnit(job, step.id))
        removeUnits(job, kept, std::not_fn(&UnitAnswer::isDecided));
    return kept;
}

std::optional<Step> afterRerun(const Job &job, const Step &earlier, Step fresh, bool isChoice)
{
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

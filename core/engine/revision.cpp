#include "core/engine/revision.h"

#include "core/base/clock.h"
#include "core/engine/endings.h"
#include "core/engine/reuse.h"
#include "core/plan/unit_answers.h"

namespace cw {

namespace {

void reviseCell(std::vector<CellDecision> &decisions, const CellRevision &revision, const QString &documentId)
{
    std::erase_if(decisions, [&revision](const CellDecision &old) {
        return (revision.before && old.concernsSameCell(*revision.before))
               || (revision.after && old.concernsSameCell(*revision.after));
    });
    if (revision.after && decisions.emplace_back(*revision.after).documentId.isEmpty())
        decisions.back().documentId = documentId;
}

} // namespace

Commit revisionCommit(const SessionState &state, const Revisions &revisions, TimePoint now)
{
    std::map<StepId, std::vector<ReviewUnit>> units;
    std::map<int, std::vector<CellDecision>> cells;
    RevisionsStored receipt;
    for (const auto &[number, revision] : revisions) {
        receipt.numbers.push_back(number);
        if (const auto *unit = std::get_if<ReviewUnit>(&revision)) {
            units[unit->step].push_back(*unit);
            continue;
        }
        const auto &cell = std::get<CellRevision>(revision);
        reviseCell(cells.try_emplace(cell.document, state.plan.cellDecisions(cell.document)).first->second,
                   cell, state.documentIds[cell.document]);
    }

    Commit commit;
    for (const auto &[id, own] : units)
        addReviewedStep(commit, state, withReviewedUnits(*state.job, state.plan.at(id), own), now);
    for (auto &[document, decisions] : cells)
        commit.events.push_back(
            {now, CellsDecided{document, cellDecisionKey(*state.job, document), std::move(decisions)}});
    commit.events.push_back({now, std::move(receipt)});
    return commit;
}

void addReviewedStep(Commit &commit, const SessionState &state, Step step, TimePoint now)
{
    step.deriveState();
    if (step.isReviewed || !answersByUnit(*state.job, step.id))
        state.job->task->keyUnits(*state.job, state.plan, step);
    addStepChange(commit, state, state.plan.at(step.id), step, answerKeysOf(*state.job, state.plan, step),
                  now);
    std::get<StepChanged>(commit.events.back().what).isByPerson = true;
}

Commit withRestingStatus(Commit commit, const SessionState &state, TimePoint now)
{
    SessionState after{.job = state.job, .plan = state.plan};
    for (const RunEvent &event : commit.events)
        after.apply(event);
    if (after.isAnswered() != state.isAnswered())
        commit.events.push_back({now, restingStatus(after)});
    return commit;
}

Commit restingRevisionCommit(const SessionState &state, const Revisions &revisions)
{
    return withRestingStatus(revisionCommit(state, revisions, wallTime()), state, wallTime());
}

} // namespace cw

#include "core/tasks/notes/merge_tree.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/plan/notes.h"
#include "core/plan/prompt.h"

#include <ranges>

namespace cw {
namespace {

/// Each round shrinks the number of notes, so this is reached only if final merges keep being split.
constexpr int mostRounds = 24;

/// The steps of the latest round that gave notes.
std::vector<const Step *> lastRoundOf(std::span<const Step> merges)
{
    std::vector<const Step *> notes;
    for (const Step &step : merges) {
        if (step.round == merges.back().round)
            notes.push_back(&step);
    }
    return notes;
}

std::vector<std::vector<StepId>> groupNotes(const Job &job, std::span<const Step *const> notes,
                                            Tokens capacity)
{
    const Tokens referenceLine(job.isJoint() ? 30 : 10);
    std::vector<Tokens> sizes;
    Tokens total;
    for (const Step *note : notes)
        total += sizes.emplace_back(job.tokenizer->count(note->joinedAnswer()) + referenceLine);

    // Groups of like size give each part of the document a like share of the summary.

    const Tokens evenShare = total / ((total.count() + capacity.count() - 1) / capacity.count());
    std::vector<std::vector<StepId>> groups;
    Tokens filled;
    for (std::size_t index = 0; index < notes.size(); ++index) {
        if (groups.empty() || filled + sizes[index] > capacity
            || (filled >= evenShare && groups.back().size() > 1)) {
            groups.emplace_back();
            filled = {};
        }
        groups.back().push_back(notes[index]->id);
        filled += sizes[index];
    }
    return groups;
}

QByteArray notesAsTheyAre(const Job &job, const Plan &plan, StepId id, const std::vector<StepId> &notes)
{
    return toByteArray(sourceTextOf(job, plan, {.id = id}, {.notes = notes}));
}

Step unmergedNotes(const Job &job, const Plan &plan, StepId id, int round, std::span<const Step *const> notes)
{
    Segment segment;
    for (const Step *note : notes)
        segment.notes.push_back(note->id);
    segment.answer = notesAsTheyAre(job, plan, id, segment.notes);
    segment.findings = {
        {FindingKind::NotMerged, Severity::Doubt,
         Tr::tr("The notes did not get short enough to merge, so they stand one after another; "
                "try another model or smaller chunks.")}};
    return {.id = id, .state = StepState::Flagged, .segments = {segment}, .round = round, .isFinal = true};
}

/// The round that follows on those notes, whose first step has that id.
std::vector<Step> mergesOf(const Job &job, const Plan &plan, StepId id, std::vector<const Step *> notes,
                           Tokens capacity)
{
    if (!std::ranges::all_of(notes, &Step::isAnswered))
        return {};

    const int round = id.index > 0 ? notes.front()->round + 1 : 1;
    if (job.task->traits().mayFindNothing)
        std::erase_if(notes, [](const Step *note) { return note->joinedAnswer().empty(); });
    if (notes.empty())
        return {{.id = id,
                 .state = StepState::Skipped,
                 .segments = {{.answer = QByteArray()}},
                 .round = round,
                 .isFinal = true}};
    const auto groups = groupNotes(job, notes, std::max(capacity, Tokens(1)));
    const bool stuck = notes.size() > 1 ? groups.size() == notes.size()
                                        : round > 1 && notes.front()->segments.front().notes.size() == 1;
    if (stuck || round > mostRounds)
        return {unmergedNotes(job, plan, id, round, notes)};

    std::vector<Step> merges;
    for (const auto &group : groups) {
        Step merge{.id = id, .segments = {{.notes = group}}, .round = round, .isFinal = groups.size() == 1};
        if (group.size() == 1 && !merge.isFinal) {
            merge.state = StepState::Skipped;
            merge.segments.front().answer = notesAsTheyAre(job, plan, id, group);
        }
        merges.push_back(std::move(merge));
        ++id.index;
    }
    return merges;
}

} // namespace

std::vector<Step> nextMerges(const Job &job, const Plan &plan, int document, Tokens capacity)
{
    const auto merges = plan.steps(document, Stage::Merge);
    std::vector<const Step *> notes =
        lastRoundOf(merges.empty() ? plan.steps(document, Stage::Chunk) : merges);
    if (merges.empty())
        std::erase_if(notes, [](const Step *chunk) { return chunk->state == StepState::Skipped; });
    return mergesOf(job, plan, {document, Stage::Merge, static_cast<int>(merges.size())}, std::move(notes),
                    capacity);
}

std::vector<Step> nextJointMerges(const Job &job, const Plan &plan, Tokens capacity)
{
    const auto merges = plan.steps(job.lastDocument(), Stage::Joint);
    const StepId id{job.lastDocument(), Stage::Joint, static_cast<int>(merges.size())};
    if (!merges.empty())
        return mergesOf(job, plan, id, lastRoundOf(merges), capacity);

    std::vector<const Step *> notes;
    for (int document = 0; document < plan.documentCount(); ++document) {
        const Step *own = finalSummary(plan, document);
        if (!own)
            return {};
        if (!own->joinedAnswer().empty())
            notes.push_back(own);
    }
    if (notes.size() != 1 || job.task->traits().joining == Joining::Always
        || !givesFinalText(job, *notes.front()))
        return mergesOf(job, plan, id, std::move(notes), capacity);

    Step only{.id = id,
              .state = StepState::Skipped,
              .segments = {{.notes = {notes.front()->id}}},
              .round = 1,
              .isFinal = true};
    only.segments.front().answer =
        toByteArray(job.task->passages(job, plan, only, only.segments.front()).front().text);
    return {only};
}

const Step *finalJointMerge(const Plan &plan)
{
    const auto merges = plan.steps(plan.documentCount() - 1, Stage::Joint);
    const Step *last = merges.empty() ? nullptr : &merges.back();
    return last && last->isFinal && last->isAnswered() && last->segments.size() == 1 ? last : nullptr;
}

const Step *finalSummary(const Plan &plan, int document)
{
    const auto chunks = plan.steps(document, Stage::Chunk);
    const auto merges = plan.steps(document, Stage::Merge);
    const Step *last = nullptr;
    if (!merges.empty() && merges.back().isFinal)
        last = &merges.back();
    else if (merges.empty() && chunks.size() == 1)
        last = &chunks.front();
    // The parts of a split step are notes again.
    return last && last->isAnswered() && last->segments.size() == 1 ? last : nullptr;
}

} // namespace cw

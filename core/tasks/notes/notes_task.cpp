#include "core/tasks/notes/notes_task.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/task_settings.h"
#include "core/plan/estimate.h"
#include "core/plan/notes.h"
#include "core/plan/prompt.h"
#include "core/plan/sizing.h"
#include "core/tasks/notes/citations.h"
#include "core/tasks/notes/merge_tree.h"
#include "core/tasks/notes/note_check.h"
#include "core/tasks/notes/references.h"

namespace cw {
namespace {

constexpr Tokens shortestNote{40};
constexpr Tokens longestNote{600};
constexpr Tokens shortestSummary{80};

TaskTraits withMergedText(TaskTraits traits)
{
    traits.result = ResultForm::MergedText;
    return traits;
}

/// The longest that a summary may be asked to be, so that it fits the model even at twice the length.
Tokens summaryCeiling(const Recipe &recipe)
{
    const ModelProfile &model = recipe.model;
    Tokens room = assumedWindow(model) / 4;
    if (model.maxOutput)
        room = std::min(room, *model.maxOutput - reasoningRoom(model));
    return std::max(room / 2, Tokens(1));
}

std::vector<int> chunksWithNotes(const Plan &plan, int document)
{
    std::vector<int> chunks;
    for (const Step &step : plan.steps(document, Stage::Chunk)) {
        if (!isBlank(step.joinedAnswer()))
            chunks.push_back(step.id.index);
    }
    return chunks;
}

} // namespace

NotesTask::NotesTask(TaskTraits traits, const Settings &settings, Tokens longestUsualText)
    : Task(withMergedText(traits))
    , m_longestUsualText(longestUsualText)
{
    if (const auto words = settings.get(keys::targetWords))
        m_targetLength = tokensForWords(*words);
}

QStringList NotesTask::notices(const Recipe &recipe) const
{
    if (!m_targetLength || finalLength(recipe, {}) >= *m_targetLength)
        return {};
    return {Tr::tr("The length was lowered to %1 words to fit the model.")
                .arg(formatNumber(wordsForTokens(finalLength(recipe, {}))))};
}

std::vector<Step> NotesTask::nextSteps(const Job &job, const Plan &plan, int document) const
{
    return finalSummary(plan, document) ? std::vector<Step>()
                                        : nextMerges(job, plan, document, mergeCapacity(job));
}

bool NotesTask::isAnswered(const Job &job, const Plan &plan, int document) const
{
    return Task::isAnswered(job, plan, document) && finalSummary(plan, document) != nullptr;
}

Tokens NotesTask::expectedAnswer(const Job &job, const Step &step, Tokens source) const
{
    const Tokens document = job.documents[step.id.document].tokens;
    if (givesFinalText(job, step))
        return finalLength(job, document);
    return step.id.stage == Stage::Merge ? mergedNoteLength(job)
                                         : noteLength(source, document, mergedNoteLength(job));
}

void NotesTask::estimate(Tally &tally, const Job &job, int document) const
{
    const JobDocument &entry = job.documents[document];
    if (entry.chunks.size() == 1) {
        Task::estimate(tally, job, document);
        return;
    }
    const Tally::Chunks chunks =
        tally.addChunks(document, [&, longest = mergedNoteLength(job)](Tokens source) {
            return noteLength(source, entry.tokens, longest);
        });
    tally.addChain(chunks.seconds + tallyMerges(tally, job, chunks.answers, entry.tokens));
}

Question NotesTask::question(const Job &job, const Plan &plan, const Step &step) const
{
    const bool isFinal = givesFinalText(job, step);
    const bool minds = m_targetLength && (isFinal || lengthensNotes());
    Question asked = Task::question(job, plan, step);
    asked.demands = (isFinal ? "final" : "") + (minds ? std::to_string(m_targetLength->count()) : "");
    return asked;
}

std::optional<StepId> NotesTask::finalStep(const Plan &plan, int document) const
{
    const Step *summary = finalSummary(plan, document);
    return summary ? std::optional(summary->id) : std::nullopt;
}

std::string NotesTask::editableAnswer(const Step &step) const
{
    return withoutQuotes(step.joinedAnswer()).text;
}

Assembly NotesTask::assemble(const Job &job, const Plan &plan, int document) const
{
    if (const Step *summary = finalSummary(plan, document)) {
        auto [text, references, statements, unsupported] =
            withReferences(job.documents[document], summary->joinedAnswer(), chunksWithNotes(plan, document),
                           summary->origin == AnswerOrigin::Edited || summary->isReviewed);
        return {.text = std::move(text),
                .references = std::move(references),
                .checked = statements,
                .doubted = static_cast<int>(unsupported.size()),
                .unsupported = unsupported};
    }
    AnswerJoiner joiner(job, document);
    joiner.append(Tr::tr("[Missing: the notes below have not been merged into a summary]").toStdString());
    for (const Step &step : plan.parts(document)) {
        if (const CitedText note = noteOf(step); !note.text.empty())
            joiner.append(joinedNotes({&note, 1}), "\n\n");
        if (!step.isAnswered())
            joiner.append(gapMarker(step), "\n\n");
    }
    Assembly notes = joiner.take();
    notes.lack = Tr::tr("The notes have not been merged.");
    return notes;
}

void NotesTask::checkNote(Verdict &verdict, const Job &job, const Step &step, std::string_view sent,
                          Tokens source) const
{
    if (step.id.stage == Stage::Merge)
        checkCitations(verdict, sent);
    if (m_targetLength && givesFinalText(job, step) && step.segments.size() == 1)
        checkTargetLength(verdict, job.tokenizer->count(withoutQuotes(verdict.answer).text),
                          finalLength(job, {}), source);
}

/// Whether the target length is more than the usual notes could fill.
bool NotesTask::lengthensNotes() const
{
    return m_targetLength > longestNote;
}

Tokens NotesTask::noteLength(Tokens source, Tokens document, Tokens longest) const
{
    Tokens length = std::max(source / 8, shortestNote);
    if (lengthensNotes() && document > Tokens(0)) {
        // The notes together are half as long again as the text that is made of them.
        const Tokens share = m_targetLength->scaled(1.5 * source.toDouble() / document.toDouble());
        length = std::max(length, std::min(share, source / 2));
    }
    return std::min(length, longest);
}

Tokens NotesTask::finalLength(const Recipe &recipe, Tokens document) const
{
    return std::min(m_targetLength.value_or(std::clamp(document / 12, shortestSummary, m_longestUsualText)),
                    summaryCeiling(recipe));
}

Tokens NotesTask::mergedNoteLength(const Recipe &recipe) const
{
    // Four notes then fit into a merge, so each round leaves far fewer than it found.
    return std::min({lengthensNotes() ? *m_targetLength : longestNote, summaryCeiling(recipe),
                     std::max(mergeCapacity(recipe) / 4, Tokens(1))});
}

/// The most tokens of notes that go into one merge.
Tokens NotesTask::mergeCapacity(const Recipe &recipe) const
{
    // Models skim a longer prompt, whatever their window.
    constexpr Tokens readWithCare{16'000};
    const Tokens longest = std::max(longestSummary, m_targetLength.value_or(Tokens()));
    const Tokens answer = std::min(longest, summaryCeiling(recipe)) * 2 + reasoningRoom(recipe.model);
    const Tokens room = assumedWindow(recipe.model) - answer - promptOverhead(recipe, Stage::Merge);
    return std::clamp(room, Tokens(0), std::max(readWithCare, longest * 2));
}

/// Returns the seconds that the rounds take, one after another.
double NotesTask::tallyMerges(Tally &tally, const Job &job, Tokens notes, Tokens document) const
{
    const Tokens capacity = std::max(mergeCapacity(job), Tokens(4));
    const Tokens merged = mergedNoteLength(job);
    double seconds = 0;
    while (notes > capacity) {
        const std::int64_t groups = (notes.count() + capacity.count() - 1) / capacity.count();
        double round = 0;
        for (std::int64_t group = 0; group < groups; ++group)
            round = tally.addRequest(Stage::Merge, notes / groups, merged);
        seconds += round;
        notes = merged * groups;
    }
    return seconds + tally.addRequest(Stage::Merge, notes, finalLength(job, document));
}

} // namespace cw

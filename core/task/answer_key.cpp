#include "core/task/answer_key.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/task/context.h"
#include "core/task/long_answer.h"
#include "core/task/marked_steps.h"
#include "core/task/merge_tree.h"
#include "core/task/prompt.h"
#include "core/task/sizing.h"

namespace cw {
namespace {

QByteArray ownTextDigest(const Job &job, const Plan &plan, const Step &step)
{
    const std::string_view text = job.documents[step.id.document].document->text;
    if (sendsMarkers(job, step.id))
        return digestOf(
            {"marked", step.source().of(text), sentText(job, step.id, {.source = step.source()})});
    if (step.id.kind == StepKind::Section)
        return digestOf({text, outlineOf(plan, step.id.document).at(step.id.index).line()});
    if (step.id.kind != StepKind::Merge) {
        const ByteRange own = step.source();
        const ByteOffset sentFrom = std::min(own.begin, sentRange(job, step.id, step.segments.front()).begin);
        return digestOf({ByteRange{sentFrom, own.begin}.of(text), own.of(text)});
    }
    std::vector<CitedText> notes;
    for (const Segment &segment : step.segments) {
        for (const StepId note : segment.notes)
            notes.push_back(noteOf(plan.at(note)));
    }
    return sha256(joinedNotes(notes));
}

/// What the kind of task asks of this step, besides the instruction.
std::string demandsOn(const Job &job, const Step &step)
{
    const TaskOptions &task = job.task;
    if (task.schema)
        return (task.hasRowPerRecord ? "records " : "record ") + task.schema->text();
    if (isOutline(job, step.id))
        return "outline " + std::to_string(task.longAnswer.mostSections);
    const bool givesSummary = givesFinalText(job, step);
    const bool minds = task.targetLength && (givesSummary || lengthensNotes(task));
    return (givesSummary ? "final" : "") + (minds ? std::to_string(task.targetLength->count()) : "");
}

QByteArray taskDigest(const Job &job, const Step &step)
{
    const std::string_view kind = nameIn(stepKindNames, step.id.kind);
    if (step.id.kind == StepKind::Summary)
        return digestOf({kind});
    return digestOf({kind, nameIn(taskKindNames, job.task.kind), job.task.instruction,
                     step.id.kind == StepKind::Chunk ? job.task.promptTemplate : "", demandsOn(job, step)});
}

/// Of a section: the outline, and all that was written before it.
QByteArray sectionContextDigest(const Job &job, const Plan &plan, StepId id)
{
    std::string before = plan.at({id.document, StepKind::Chunk, 0}).joinedAnswer();
    for (const Step &section : plan.steps(id.document, StepKind::Section).first(id.index))
        before.append("\n\n").append(section.joinedAnswer());
    return digestOf({before, std::to_string(job.task.longAnswer.sectionLimit.count())});
}

/// How context is made, with the glossary's terms and any whole history.
QByteArray briefingDigest(const Job &job, const Plan &plan, const Step &step)
{
    const TaskOptions &task = job.task;
    if (step.id.kind == StepKind::Section)
        return sectionContextDigest(job, plan, step.id);
    if (step.id.kind != StepKind::Chunk)
        return {};
    std::string history;
    if (task.context == ContextMode::FullHistory) {
        const Step whole = unanswered(job, step);
        history = buildContext(job, plan, whole, whole.segments.front(),
                               {.room = assumedWindow(job.model), .statesPosition = false});
    }
    return digestOf({nameIn(contextModeNames, task.context), std::to_string(task.lookBack),
                     task.summaryWriter, task.sendsPreviousAnswer ? "previous" : "", history,
                     termsFor(job, step.id, {.source = step.source()}).text()});
}

} // namespace

AnswerKeys answerKeysOf(const Job &job, const Plan &plan, const Step &step)
{
    const QByteArray edit = digestOf({viewOf(ownTextDigest(job, plan, step)), viewOf(taskDigest(job, step))});
    const QByteArray model = digestOf(
        {viewOf(edit), job.modelFor(step.id.kind).answerIdentity(), viewOf(briefingDigest(job, plan, step))});
    return {{edit, contextKeyOf(job, plan, step.id, AnswerOrigin::Edited)},
            {model, contextKeyOf(job, plan, step.id, AnswerOrigin::Model)}};
}

QByteArray contextKeyOf(const Job &job, const Plan &plan, StepId id, AnswerOrigin origin)
{
    const TaskOptions &task = job.task;
    if (id.kind != StepKind::Chunk || task.kind == TaskKind::Write)
        return sha256({});
    if (origin == AnswerOrigin::Edited)
        return placeDigest(job, id);
    if (!task.sendsContext())
        return sha256({});
    // A rewrite says what its own text says, so the parts before its overlap guide only its style. A whole
    // history is in the question already.
    const Step whole{.id = id, .segments = {{.source = job.documents[id.document].chunks[id.index].owned()}}};
    return contextDigest(
        job, plan, whole, whole.segments.front(),
        {.room = contextRoomOf(job, whole),
         .statesPosition = false,
         .tellsEarlierParts = task.kind != TaskKind::Rewrite && task.context != ContextMode::FullHistory});
}

Step adoptAnswer(const Step &step, Step filed)
{
    // Unsigned arithmetic wraps, so this moves ranges backwards too.
    const ByteOffset shift = step.source().begin - filed.source().begin;
    const auto move = [shift](ByteRange &range) { range = {range.begin + shift, range.end + shift}; };
    std::vector<StepId> notes;
    for (const Segment &segment : step.segments)
        notes.insert(notes.end(), segment.notes.begin(), segment.notes.end());

    std::size_t nextNote = 0;
    for (Segment &segment : filed.segments) {
        move(segment.source);
        for (StepId &note : segment.notes)
            note = notes[std::min(nextNote++, notes.size() - 1)];
        if (!segment.answer)
            segment.findings.clear();
        for (Finding &finding : segment.findings) {
            if (finding.source)
                move(*finding.source);
        }
    }
    filed.id = step.id;
    filed.round = step.round;
    if (filed.origin != AnswerOrigin::Edited)
        filed.origin = AnswerOrigin::Reused;
    filed.deriveState();
    return filed;
}

} // namespace cw

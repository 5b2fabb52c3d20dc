#include "core/plan/answer_key.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/config/task_settings.h"
#include "core/plan/context.h"
#include "core/plan/marked_steps.h"
#include "core/plan/notes.h"
#include "core/plan/prompt.h"
#include "core/plan/sizing.h"

namespace cw {

QByteArray ownTextDigest(const Job &job, const Plan &plan, const Step &step)
{
    const std::string_view text = job.documents[step.id.document].document->text;
    if (sendsMarkers(job, step.id))
        return digestOf(
            {"marked", step.source().of(text), sentText(job, step.id, {.source = step.source()})});

    if (step.id.kind != StepKind::Merge) {
        const ByteRange own = step.source();
        const ByteOffset sentFrom = std::min(own.begin, sentRange(job, step.id, step.segments.front()).begin);
        return digestOf({ByteRange{sentFrom, own.begin}.of(text), own.of(text)});
    }
    std::vector<CitedText> notes;
    for (const Segment &segment : step.segments)
        std::ranges::move(notesOf(plan, segment.notes), std::back_inserter(notes));
    return sha256(joinedNotes(notes));
}

/// How context is made, with the glossary's terms and any whole history.
QByteArray briefingDigest(const Job &job, const Plan &plan, const Step &step)
{
    const Prompting &prompting = job.prompting;

    if (step.id.kind != StepKind::Chunk)
        return {};
    std::string history;
    if (prompting.context == ContextMode::FullHistory) {
        const Step whole = unanswered(job, step);
        history = buildContext(job, plan, whole, whole.segments.front(),
                               {.room = assumedWindow(job.model), .statesPosition = false});
    }
    return digestOf({nameIn(contextModeNames, prompting.context), std::to_string(prompting.lookBack),
                     prompting.summaryWriter, prompting.sendsPreviousAnswer ? "previous" : "", history,
                     termsFor(job, step.id, {.source = step.source()}).text()});
}

AnswerKeys answerKeysOf(const Job &job, const Plan &plan, const Step &step)
{
    const Question question = job.task->question(job, plan, step);
    const std::string_view kind = nameIn(stepKindNames, step.id.kind);
    const QByteArray task =
        step.id.kind == StepKind::Summary
            ? digestOf({kind})
            : digestOf({kind, job.settings.get(keys::taskKind).toStdString(), job.prompting.instruction,
                        step.id.kind == StepKind::Chunk ? job.prompting.promptTemplate : "",
                        question.demands});
    const QByteArray edit = digestOf({viewOf(question.text), viewOf(task)});
    const QByteArray model =
        digestOf({viewOf(edit), job.modelFor(step.id.kind).answerIdentity(), viewOf(question.briefing)});
    return {{edit, contextKeyOf(job, plan, step.id, AnswerOrigin::Edited)},
            {model, contextKeyOf(job, plan, step.id, AnswerOrigin::Model)}};
}

QByteArray contextKeyOf(const Job &job, const Plan &plan, StepId id, AnswerOrigin origin)
{
    const Prompting &prompting = job.prompting;
    if (id.kind != StepKind::Chunk || job.task->traits().takesRequest)
        return sha256({});
    if (origin == AnswerOrigin::Edited)
        return placeDigest(job, id);
    if (!prompting.sendsContext())
        return sha256({});
    // A whole history is in the question already.
    const Step whole{.id = id, .segments = {{.source = job.documents[id.document].chunks[id.index].owned()}}};
    return contextDigest(job, plan, whole, whole.segments.front(),
                         {.room = contextRoomOf(job, whole),
                          .statesPosition = false,
                          .tellsEarlierParts = prompting.context != ContextMode::FullHistory});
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

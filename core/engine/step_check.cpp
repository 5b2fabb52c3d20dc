#include "core/engine/step_check.h"

#include "core/base/text.h"
#include "core/document/csv.h"
#include "core/quality/fidelity_check.h"
#include "core/quality/long_answer_check.h"
#include "core/quality/marker_check.h"
#include "core/quality/note_check.h"
#include "core/quality/quote_finder.h"
#include "core/quality/record_check.h"
#include "core/task/long_answer.h"
#include "core/task/marked_steps.h"
#include "core/task/merge_tree.h"
#include "core/task/prompt.h"
#include "core/task/sizing.h"

#include <QRegularExpression>

namespace cw {
namespace {

/// What was sent under markers is not the document's own text, so places in it are found again by their
/// words.
void checkMarkedFidelity(Verdict &verdict, std::string_view marked, std::string_view sent,
                         const TaskOptions &task)
{
    static const QRegularExpression blankedMark(u" {3,}"_s);
    const std::size_t earlier = verdict.findings.size();
    const std::string words = withMarksBlanked(marked);
    std::string answer = std::exchange(verdict.answer, withMarksBlanked(verdict.answer));
    checkFidelity(verdict, words, task);
    verdict.answer = std::move(answer);
    if (verdict.findings.size() == earlier)
        return;
    const QuoteFinder finder(sent);
    for (Finding &finding : std::span(verdict.findings).subspan(earlier)) {
        if (finding.source)
            finding.source =
                finder.find(toQString(finding.source->of(words)).replace(blankedMark, u"…"_s).toStdString());
    }
}

Verdict checkRewrite(const Job &job, StepId id, const Segment &segment, AnswerUnderTest subject,
                     const QualityOptions &options)
{
    const Document &document = *job.documents[id.document].document;
    const ByteRange sent = sentRange(job, id, segment);
    subject.hasRecordPerLine = hasRecordPerLine(document);
    const bool isMarked = sendsMarkers(job, id);
    Verdict verdict = isMarked
                          ? checkMarkedAnswer(subject, options,
                                              {document.text, piecesIn(document, segment.source), sent.begin})
                          : checkAnswer(subject, options);
    if (options.enabled && isMarked)
        checkMarkedFidelity(verdict, subject.source, sent.of(document.text), job.task);
    else if (options.enabled)
        checkFidelity(verdict, subject.source, job.task);
    return verdict;
}

Verdict checkNotes(const Job &job, const Step &step, const AnswerUnderTest &subject,
                   const QualityOptions &options)
{
    Verdict verdict = checkAnswer(subject, options);
    if (job.task.kind == TaskKind::Ask && subject.stop == StopReason::Finished
        && saysNothingWasFound(verdict.answer, subject.source)) {
        // A model that read only a part of the text cannot say what is not in it.
        std::erase_if(verdict.findings,
                      [](const Finding &finding) { return finding.kind != FindingKind::PromptCut; });
        return {.findings = std::move(verdict.findings)};
    }
    if (!options.enabled || !verdict.isUsable())
        return verdict;
    if (step.id.kind == StepKind::Merge)
        checkCitations(verdict, subject.source);
    if (job.task.targetLength && givesFinalText(job, step) && step.segments.size() == 1) {
        // A question may have a short answer, whatever was hoped for.
        const Tokens source =
            job.task.kind == TaskKind::Ask ? Tokens() : job.tokenizer->count(subject.source);
        checkTargetLength(verdict, job.tokenizer->count(verdict.answer), finalSummaryLength(job, {}), source);
    }
    return verdict;
}

Verdict checkLongAnswer(const Job &job, const Plan &plan, StepId id, const Segment &segment,
                        const AnswerUnderTest &subject, QualityOptions options)
{
    if (isOutline(job, id))
        return checkOutline(subject, job.task.longAnswer.mostSections);
    // In a plain answer, a greeting or a refusal is the answer.
    options.enabled = options.enabled && id.kind == StepKind::Section;
    Verdict verdict = checkWriting(subject, options, viewOf(segment.draft));
    for (const Step &other : plan.steps(id.document, StepKind::Section)) {
        if (options.enabled && verdict.isUsable() && other.id != id)
            checkRepeats(verdict, other.joinedAnswer(), other.id.index);
    }
    return verdict;
}

} // namespace

Verdict checkSegment(const Job &job, const Plan &plan, const Step &step, const Segment &segment,
                     AnswerUnderTest subject, const QualityOptions &options)
{
    subject.kind = step.id.kind == StepKind::Summary ? TaskKind::Summarize : job.task.kind;
    subject.instruction = job.task.instruction;
    switch (step.id.kind == StepKind::Summary ? TaskKind::Map : job.task.kind) {
    case TaskKind::Rewrite:
        return checkRewrite(job, step.id, segment, subject, options);
    case TaskKind::Summarize:
    case TaskKind::Ask:
        return checkNotes(job, step, subject, options);
    case TaskKind::Extract:
        subject.hasCommasBetweenCells = hasCommasBetweenCells(*job.documents[step.id.document].document);
        return checkRecords(subject, *job.task.schema);
    case TaskKind::Write:
        return checkLongAnswer(job, plan, step.id, segment, subject, options);
    case TaskKind::Map:
        break;
    }
    return checkAnswer(subject, options);
}

void fillSegment(const Job &job, StepId id, Segment &segment, const Verdict &verdict)
{
    if (sendsMarkers(job, id)) {
        std::vector<std::string> blocks;
        blocks.reserve(verdict.blocks.size());
        for (const std::optional<std::string> &block : verdict.blocks)
            blocks.push_back(*block);
        putBlocks(job, id, segment, blocks);
    } else {
        segment.answer = toByteArray(trimmed(verdict.answer));
    }
    segment.findings = placedInDocument(verdict.findings, sentRange(job, id, segment));
    segment.coherence = verdict.coherence;
    segment.usualLengthRatio = verdict.usualLengthRatio;
    if (!isOutline(job, id))
        segment.draft.clear();
}

void keepCheckedBlocks(const Job &job, Step &step, const Verdict &verdict, const QualityOptions &options)
{
    const ByteRange open = step.openSegment()->source;
    keepBlocks(job, step, verdict.blocks);
    for (Segment &run : step.segments) {
        if (!options.enabled || !run.answer || !open.contains(run.source.begin))
            continue;
        const ByteRange sent = sentRange(job, step.id, run);
        Verdict kept{.answer = run.markedAnswer.toStdString()};
        checkMarkedFidelity(kept, sentText(job, step.id, run),
                            sent.of(job.documents[step.id.document].document->text), job.task);
        run.findings = placedInDocument(std::move(kept.findings), sent);
        run.usualLengthRatio = verdict.usualLengthRatio;
    }
}

void reopenDoubtfulSegments(const Job &job, const Plan &plan, Step &step, const QualityOptions &options)
{
    const auto isDoubt = [](const Finding &finding) {
        return finding.severity != Severity::Note || finding.kind == FindingKind::PromptCut;
    };
    const auto holdsUp = [&](Segment &segment) {
        if (std::ranges::any_of(segment.findings, isDoubt))
            return false;
        // Nothing was found, or there were no words to send.
        const QByteArray answer = sendsMarkers(job, step.id) ? segment.markedAnswer : *segment.answer;
        if (answer.isEmpty())
            return true;
        const std::string source = sourceTextOf(job, plan, step, segment);
        const std::vector<std::string> fenceTags = fenceTagsFor(job, step.id.kind, source);
        const Verdict verdict = checkSegment(job, plan, step, segment,
                                             {.source = source,
                                              .answer = viewOf(answer),
                                              .usualLengthRatio = segment.usualLengthRatio,
                                              .fenceTags = fenceTags},
                                             options);
        if (std::ranges::any_of(verdict.findings, isDoubt))
            return false;
        // One that was stored with the checks off has not been cleaned.
        if (!verdict.findings.empty())
            fillSegment(job, step.id, segment, verdict);
        return true;
    };
    for (Segment &segment : step.segments) {
        if (segment.answer && !holdsUp(segment))
            segment = {.id = segment.id, .source = segment.source, .notes = segment.notes};
    }
    step.deriveState();
}

std::vector<Finding> placedInDocument(std::vector<Finding> findings, ByteRange sent)
{
    for (Finding &finding : findings) {
        if (finding.source && !sent.empty())
            finding.source = {sent.begin + finding.source->begin, sent.begin + finding.source->end};
        else
            finding.source.reset();
    }
    return findings;
}

} // namespace cw

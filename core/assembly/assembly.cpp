#include "core/assembly/assembly.h"

#include "core/assembly/overlap.h"
#include "core/assembly/table_export.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/document/text_form.h"
#include "core/task/long_answer.h"
#include "core/task/merge_tree.h"
#include "core/task/unread.h"

namespace cw {
namespace {

/// Records take a line each; prose and code take a paragraph.
std::string_view separatorFor(std::span<const Step> steps)
{
    const auto isRecord = [](const Segment &segment) {
        const std::string_view answer = segment.answer ? viewOf(*segment.answer) : "";
        return answer.empty() || (answer.starts_with('{') && answer.ends_with('}'))
               || (answer.starts_with('[') && answer.ends_with(']'))
               || (answer.starts_with('<') && answer.ends_with('>'));
    };
    const auto holdsRecords = [&](const Step &step) { return std::ranges::all_of(step.segments, isRecord); };
    return std::ranges::all_of(steps, holdsRecords) ? "\n" : "\n\n";
}

class Assembler
{
public:
    Assembler(const Job &job, int document)
        : m_job(job)
        , m_document(*job.documents[document].document)
    {}

    /// What lies between the chunks was left out by the user, and stays as it is.
    void joinRewrite(std::span<const Step> steps)
    {
        const std::string_view source = m_document.text;
        m_result.text.reserve(source.size());
        ByteOffset copiedTo = 0;
        for (const Step &step : steps) {
            for (const Segment &segment : step.segments) {
                const ByteRange words = trimmedRange(segment.source.of(source));
                if (words.empty())
                    continue;
                const std::string answer = ownAnswer(step, segment);
                m_result.text += ByteRange{copiedTo, segment.source.begin + words.begin}.of(source);
                m_result.text += answer;
                copiedTo = segment.source.begin + words.end;
            }
        }
        m_result.text += source.substr(copiedTo);
    }

    void joinAnswers(std::span<const Step> steps)
    {
        const std::string_view separator = separatorFor(steps);
        for (const Step &step : steps) {
            for (const Segment &segment : step.segments)
                append(ownAnswer(step, segment), separator);
        }
    }

    void joinNotes(std::span<const Step> steps)
    {
        append(Tr::tr("[Missing: the notes below have not been merged into a summary]").toStdString(), "");
        for (const Step &step : steps) {
            const CitedText note = noteOf(step);
            if (!note.text.empty())
                append(joinedNotes({&note, 1}), "\n\n");
            if (!step.isAnswered())
                append(gapMarker(step), "\n\n");
        }
    }

    void joinSections(std::span<const Step> steps)
    {
        if (steps.empty())
            append(Tr::tr("[Missing: no section has been written]").toStdString(), "");
        for (const Step &step : steps) {
            const Segment &whole = step.segments.front();
            append(trimmed(viewOf(whole.answer.value_or(whole.draft))), "\n\n");
            if (!step.isAnswered())
                append(gapMarker(step), "\n\n");
        }
    }

    void takeSummary(ReferencedText summary, bool wasAllRead)
    {
        m_result.text = std::move(summary.text);
        if (m_result.text.empty() && m_job.task.kind == TaskKind::Ask)
            m_result.text =
                (wasAllRead ? Tr::tr("Not in the document.") : Tr::tr("Not in the parts that could be read."))
                    .toStdString();
        m_result.references = std::move(summary.references);
    }

    void append(std::string_view text, std::string_view separator)
    {
        if (!text.empty())
            m_result.text.append(m_result.text.empty() ? "" : separator).append(text);
    }

    Assembly take() { return std::move(m_result); }

private:
    std::string ownAnswer(const Step &step, const Segment &segment)
    {
        if (!segment.answer) {
            const bool startsGap = &segment == step.segments.data() || std::prev(&segment)->answer;
            return startsGap ? gapMarker(step) : std::string();
        }
        const ByteRange sent = sentRange(m_job, step.id, segment);
        std::string answer(viewOf(*segment.answer));
        if (m_job.task.kind == TaskKind::Rewrite)
            answer = withLineEndsOf(sent.of(m_document.text), answer, m_document.form.lineEnd);
        if (sent.begin >= segment.source.begin || answer.empty())
            return answer;

        const SentOverlap overlap{trimmed(ByteRange{sent.begin, segment.source.begin}.of(m_document.text)),
                                  static_cast<double>(answer.size()) / static_cast<double>(sent.size())};
        if (const auto repeated = repeatedOverlap(m_result.text, answer, overlap))
            return std::string(trimmed(std::string_view(answer).substr(*repeated)));
        if (m_job.task.kind == TaskKind::Rewrite && step.origin != AnswerOrigin::Edited) {
            m_result.seamFindings[step.id.index] = {
                FindingKind::OverlapKept, Severity::Doubt,
                Tr::tr("The overlap was not found in the answer, so its start may repeat the chunk before."),
                ByteRange{sent.begin, segment.source.begin}};
        }
        return answer;
    }

    const Job &m_job;
    const Document &m_document;
    Assembly m_result;
};

std::vector<int> chunksWithNotes(const Plan &plan, int document)
{
    std::vector<int> chunks;
    for (const Step &step : plan.steps(document, StepKind::Chunk)) {
        if (!isBlank(step.joinedAnswer()))
            chunks.push_back(step.id.index);
    }
    return chunks;
}

} // namespace

std::string gapMarker(const Step &step)
{
    const QString number = formatNumber(step.id.index + 1);
    if (step.id.kind == StepKind::Section)
        return Tr::tr("[Missing: section %1 is not finished]").arg(number).toStdString();
    const bool hasSomeAnswer =
        std::ranges::any_of(step.segments, [](const Segment &part) { return part.answer.has_value(); });
    const QString text = hasSomeAnswer ? Tr::tr("[Missing: a part of chunk %1 has no answer]")
                                       : Tr::tr("[Missing: chunk %1 has no answer]");
    return text.arg(number).toStdString();
}

std::string unreadMarker(const QStringList &sentences)
{
    QString marker;
    for (const QString &sentence : sentences)
        marker += Tr::tr("[Missing: %1]").arg(sentence) + "\n\n"_L1;
    return marker.toStdString();
}

Assembly assemble(const Job &job, const Plan &plan, int document)
{
    const QStringList unread = unreadPartsOf(job.documents[document]);
    const auto steps = plan.parts(document);
    Assembler assembler(job, document);
    const Step *summary = finalSummary(plan, document);
    if (job.task.kind == TaskKind::Rewrite)
        assembler.joinRewrite(steps);
    else if (job.task.kind == TaskKind::Map)
        assembler.joinAnswers(steps);
    else if (job.task.kind == TaskKind::Extract)
        assembler.append(tableAsMarkdown(recordTable(job, plan, document)), "");
    else if (job.task.kind == TaskKind::Write)
        assembler.joinSections(writtenSteps(job, plan, document));
    else if (summary)
        assembler.takeSummary(
            withReferences(job.documents[document], summary->joinedAnswer(), chunksWithNotes(plan, document)),
            unread.isEmpty());
    else
        assembler.joinNotes(steps);

    Assembly result = assembler.take();
    if (job.task.kind != TaskKind::Rewrite)
        result.text += '\n';
    for (const Step &step : steps) {
        if (!step.isAnswered())
            result.gaps.push_back(step.id.index);
    }
    result.isComplete = isAnswered(job, plan, document) && unread.isEmpty();
    // A table names its gaps in its rows.
    if (!unread.isEmpty() && job.task.kind != TaskKind::Extract) {
        const std::string marker = unreadMarker(unread);
        result.text.insert(0, marker);
        for (Reference &reference : result.references)
            reference.label = {reference.label.begin + marker.size(), reference.label.end + marker.size()};
    }
    return result;
}

std::string chunkResult(const Job &job, const Step &step)
{
    if (job.task.kind != TaskKind::Rewrite || step.id.kind != StepKind::Chunk)
        return step.joinedAnswer();
    const std::string_view source = job.documents[step.id.document].document->text;
    std::string text;
    std::optional<ByteOffset> wordsEnd;
    for (const Segment &segment : step.segments) {
        if (!segment.answer)
            break;
        const ByteRange sent = sentRange(job, step.id, segment);
        if (wordsEnd)
            text += ByteRange{*wordsEnd, sent.begin}.of(source);
        text += viewOf(*segment.answer);
        wordsEnd = sent.end;
    }
    return text;
}

} // namespace cw

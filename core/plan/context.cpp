#include "core/plan/context.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/formats/plain_text/plain_text_blocks.h"
#include "core/plan/block_roles.h"
#include "core/plan/memory_matches.h"
#include "core/plan/quick_summary.h"
#include "core/plan/sent_text.h"
#include "core/plan/unit_answers.h"
#include "core/text/lines.h"

#include <QFileInfo>

#include <deque>

namespace cw {
namespace {

/// Only this much of a chunk's start or end is searched for sentences.
constexpr std::size_t edgeBytes = 600;

/// Parts are offered newest first, and none is taken after the first that does not fit.
class ContextParts
{
public:
    ContextParts(const Tokenizer &tokenizer, Tokens room)
        : m_tokenizer(tokenizer)
        , m_room(room)
    {}

    bool isFull() const { return m_room < Tokens(0); }

    void offer(std::string_view label, std::string_view body)
    {
        constexpr Tokens separator{2};
        body = trimmed(body);
        if (body.empty() || isFull())
            return;
        std::string part = std::string(label).append(body);
        m_room -= m_tokenizer.count(part) + separator;
        if (!isFull())
            m_parts.push_front({std::move(part), label.size()});
    }

    /// All that fit, but not so many that nothing else does.
    void offerFirstLines(std::string_view lines)
    {
        const Tokens share = m_room.scaled(0.75);
        std::size_t end = std::min(lines.find('\n'), lines.size());
        for (Tokens used = m_tokenizer.count(lines.substr(0, end)); end + 1 < lines.size();) {
            const std::size_t next = std::min(lines.find('\n', end + 1), lines.size());
            used += m_tokenizer.count(ByteRange{end, next}.of(lines));
            if (used > share)
                break;
            end = next;
        }
        offer({}, lines.substr(0, end));
    }

    QByteArray digest() const
    {
        std::string all;
        for (const auto &[text, labelSize] : m_parts) {
            std::ranges::remove_copy_if(std::string_view(text).substr(0, labelSize), std::back_inserter(all),
                                        isAsciiDigit);
            all.append(text, labelSize).push_back('\0');
        }
        return sha256(all);
    }

    std::string joined() const
    {
        std::string text;
        for (const Part &part : m_parts)
            text.append(text.empty() ? "" : "\n\n").append(part.text);
        return text;
    }

private:
    struct Part
    {
        std::string text;
        std::size_t labelSize = 0;
    };

    const Tokenizer &m_tokenizer;
    Tokens m_room;
    std::deque<Part> m_parts;
};

std::string_view firstSentence(std::string_view text)
{
    text = trimmed(text);
    const std::string_view head = text.substr(0, codePointStart(text, edgeBytes));
    const auto sentences = splitSentences(head);
    return sentences.empty() ? head : sentences.front().of(head);
}

std::string_view lastSentences(std::string_view text, std::size_t count)
{
    text = trimmed(text);
    const std::size_t reach = std::min(text.size(), edgeBytes * count);
    const std::string_view tail = text.substr(codePointStart(text, text.size() - reach));
    const auto sentences = splitSentences(tail);
    return sentences.size() > count ? tail.substr(sentences[sentences.size() - count].begin) : tail;
}

std::string headingLine(const Document &document, ByteOffset offset)
{
    constexpr qsizetype longestTitle = 100;
    std::string line;
    for (const std::string &title : document.headingPathAt(offset))
        line.append(line.empty() ? "" : " > ").append(excerpt(title, longestTitle).toStdString());
    return line;
}

/// The overlap, or for a later part of a split chunk the end of the part before.
std::string_view sourceBefore(const Job &job, const Step &step, const Segment &segment)
{
    const JobDocument &entry = job.documents[step.id.document];
    const Chunk &chunk = entry.chunks[step.id.index];
    if (segment.source.begin > chunk.ownedBegin)
        return lastSentences(ByteRange{chunk.ownedBegin, segment.source.begin}.of(entry.document->text), 1);
    return job.prompting.overlapIsContent ? std::string_view() : chunk.overlap().of(entry.document->text);
}

void offerHistory(ContextParts &parts, const Job &job, const Plan &plan, StepId id)
{
    const std::string_view text = job.documents[id.document].document->text;
    const auto chunks = plan.steps(id.document, Stage::Chunk);
    for (int index = id.index - 1; index >= 0 && !parts.isFull(); --index) {
        const std::string number = std::to_string(index + 1);
        if (chunks[index].isAnswered())
            parts.offer("Your answer to part " + number + ":\n", chunks[index].joinedAnswer());
        parts.offer("The text of part " + number + ":\n", chunks[index].source().of(text));
    }
}

void offerCircumstances(ContextParts &parts, const Job &job, StepId id, const Segment &segment)
{
    constexpr qsizetype longestName = 100;
    const JobDocument &entry = job.documents[id.document];
    const bool keepsState = job.prompting.context != ContextMode::Stateless;
    if (sendsMarkers(job, id))
        parts.offerFirstLines(blockRoles(*entry.document, segment.source));
    if (keepsState && entry.chunks.size() > 1) {
        parts.offer("This is part ",
                    std::to_string(id.index + 1) + " of " + std::to_string(entry.chunks.size())
                        + (id.index + 1 == std::ssize(entry.chunks) ? " of the document, and the last."
                                                                    : " of the document."));
    }
    if (keepsState)
        parts.offer(
            "Document: ",
            excerpt(QFileInfo(entry.document->path).fileName().toStdString(), longestName).toStdString());
    if (answersByUnit(job, id))
        parts.offer("Your earlier answer to this text, which the reviewer wants changed:\n",
                    viewOf(segment.draft));
    parts.offer("Approved translations of like sentences, whose wording you should follow:\n",
                memoryExamples(job, id, segment));
}

/// Whether the rest of the chunk was there before this run, so that the segment has to fit in with it.
bool fillsGap(const Step &step)
{
    return std::ranges::any_of(step.segments, [](const Segment &segment) {
        return segment.answer && !segment.units.empty()
               && segment.units.front().chosen.origin != AnswerOrigin::Model;
    });
}

ContextParts gatherContext(const Job &job, const Plan &plan, const Step &step, const Segment &segment,
                           const ContextRequest &request)
{
    const JobDocument &entry = job.documents[step.id.document];
    const Document &document = *entry.document;
    const Prompting &prompting = job.prompting;
    const bool keepsState = prompting.context != ContextMode::Stateless;
    ContextParts parts(*job.tokenizer, request.room);

    parts.offer("Your last answer to this text could not be used. ", request.advice);
    if (const auto header = entry.chunks[step.id.index].tableHeader)
        parts.offer("The text continues a table with this header:\n", header->of(document.text));
    parts.offer("Section: ", headingLine(document, segment.source.begin));
    if (request.tellsCircumstances)
        offerCircumstances(parts, job, step.id, segment);

    const bool isGap =
        !segment.answer
        && (fillsGap(step)
            || (answersByUnit(job, step.id) && (!segment.units.empty() || !segment.draft.isEmpty())));
    const AnsweredText before = textBefore(job, plan, step, segment);
    const std::size_t sentences = request.more ? 5 : 2;
    if (keepsState && request.tellsEarlierParts && (prompting.sendsPreviousAnswer || request.more || isGap))
        parts.offer("Your answer to the text before ended with:\n", lastSentences(before.answer, sentences));
    std::string_view leadIn = sourceBefore(job, step, segment);
    if (const auto wider = request.more || isGap ? lastSentences(before.source, sentences) : leadIn;
        wider.size() > leadIn.size())
        leadIn = wider;
    parts.offer("The document just before this text:\n", leadIn);

    if (isGap)
        parts.offer("The document just after this text:\n",
                    firstSentence(std::string_view(document.text).substr(segment.source.end)));
    if (!request.tellsEarlierParts)
        return parts;
    if (prompting.context == ContextMode::FullHistory)
        offerHistory(parts, job, plan, step.id);
    const auto summaries = isGap ? std::vector<std::string>() : rollingSummaries(job, plan, step.id);
    for (int back = 1; back <= std::ssize(summaries); ++back)
        parts.offer("Summary of part " + std::to_string(step.id.index + 1 - back) + ": ",
                    *(summaries.end() - back));
    return parts;
}

} // namespace

std::string buildContext(const Job &job, const Plan &plan, const Step &step, const Segment &segment,
                         const ContextRequest &request)
{
    return gatherContext(job, plan, step, segment, request).joined();
}

QByteArray contextDigest(const Job &job, const Plan &plan, const Step &step, const Segment &segment,
                         const ContextRequest &request)
{
    return gatherContext(job, plan, step, segment, request).digest();
}

QByteArray placeDigest(const Job &job, StepId chunk)
{
    const JobDocument &entry = job.documents[chunk.document];
    const Chunk &own = entry.chunks[chunk.index];
    return digestOf({own.tableHeader.value_or(ByteRange()).of(entry.document->text),
                     headingLine(*entry.document, own.ownedBegin)});
}

std::vector<std::string> rollingSummaries(const Job &job, const Plan &plan, StepId chunk)
{
    std::vector<std::string> summaries;
    if (job.prompting.context != ContextMode::RollingSummary)
        return summaries;
    const JobDocument &entry = job.documents[chunk.document];
    for (int index = std::max(0, chunk.index - job.prompting.lookBack); index < chunk.index; ++index) {
        const Step *written = plan.find({chunk.document, Stage::Summary, index});
        summaries.push_back(written && written->isAnswered()
                                ? written->joinedAnswer()
                                : quickSummary(*entry.document, entry.chunks[index].owned()));
    }
    return summaries;
}

AnsweredText textBefore(const Job &job, const Plan &plan, const Step &step, const Segment &segment)
{
    if (step.id.stage != Stage::Chunk)
        return {};
    StepId owner = step.id;
    const Segment *before = nullptr;
    if (&segment != &step.segments.front()) {
        before = std::prev(&segment);
    } else if (const auto previous = previousChunkWithText(job, step.id)) {
        owner = *previous;
        before = &plan.at(owner).segments.back();
    }
    if (!before || !before->answer)
        return {};
    return {sentRange(job, owner, *before).of(job.documents[owner.document].document->text),
            viewOf(*before->answer)};
}

std::string SentTerms::text() const
{
    std::string lines;
    for (const Term *term : named)
        lines.append(lines.empty() ? "" : "\n").append(term->promptLine());
    if (!carried.empty())
        lines.append(lines.empty() ? "" : "\n")
            .append("Named just before this text, which may refer to them:");
    for (const Term *term : carried)
        lines.append("\n").append(term->promptLine());
    return lines;
}

SentTerms termsNamedIn(const Job &job, std::string_view text)
{
    return job.prompting.glossary ? SentTerms{job.prompting.glossary->termsIn(withMarksBlanked(text))}
                                  : SentTerms();
}

SentTerms termsFor(const Job &job, StepId id, const Segment &segment)
{
    if (!job.prompting.glossary || id.stage != Stage::Chunk)
        return {};
    const JobDocument &entry = job.documents[id.document];
    const ByteOffset reach = entry.chunks[std::max(0, id.index - 1)].ownedBegin;
    SentTerms terms{
        termsNamedIn(job, sentText(job, id, segment)).named,
        job.prompting.glossary->termsIn(ByteRange{reach, segment.source.begin}.of(entry.document->text))};
    std::erase_if(terms.carried, [&terms](const Term *term) {
        return term->note.isEmpty() || std::ranges::find(terms.named, term) != terms.named.end();
    });
    return terms;
}

} // namespace cw
